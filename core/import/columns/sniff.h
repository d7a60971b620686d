#pragma once

#include "core/import/columns/sheet.h"
#include "core/import/reading.h"

namespace hazemap::input {

/// Recognises JSON Lines, an access log or a delimited table from the head of the sheet's first file, and fills in the
/// sheet. False when the lines have no columns in common.
bool sniffTable(const Reading& reading, const TextBlock& head, Sheet& sheet);

/// Makes the sheet one of lines with any number of fields.
void sniffLines(const Reading& reading, const TextBlock& head, Sheet& sheet);

bool isAccessLog(const TextBlock& head);

/// Between ReadOptions::delimiter and the characters themselves.
std::string delimiterFromOption(const QString& option);
QString optionFromDelimiter(const std::string& delimiter);

} // namespace hazemap::input
