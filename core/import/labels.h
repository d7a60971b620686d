#pragma once

#include "core/import/columns/sheet.h"
#include "core/import/reading.h"

namespace hazemap::input {

/// A table of names and attributes by id, from a file that the user names. Empty for "" and "none".
/// `ids` are those to be labelled, and help to tell which column is the key.
Entities readLabels(Reading& reading, const QString& path, Side side, const StringList& ids);

/// Numbered rows, with the names and attributes that the file of user labels has on as many lines, after a header if
/// any.
Entities readLabelsInOrder(Reading& reading, std::size_t count);

/// Joins the titles in a file beside `data` that is named after its item column, as artists.dat is after artistID.
void addNeighbouringTitles(Reading& reading, const SourceFile& data, std::string_view itemColumn, Entities& items);

/// Calls `visit` with each row of a small side file, and notes the rows that had to be skipped.
void forEachRow(Reading& reading, const Sheet& sheet, const std::function<void(const Record&, Tally&)>& visit);

/// Gives each of `rows` the label and attributes that `table` has for its id, and notes the ids without a match.
/// `origin` names the table in that note.
void joinLabels(Reading& reading, Entities& rows, const Entities& table, const QString& origin);

} // namespace hazemap::input
