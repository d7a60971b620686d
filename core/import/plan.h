#pragma once

#include "core/import/columns/known_exports.h"
#include "core/import/columns/profile.h"
#include "core/import/preview.h"
#include "core/import/rating_rows.h"
#include "core/import/reading.h"
#include "core/import/text/dates.h"

namespace hazemap::input {

/// Which column plays which part; noIndex for none.
struct Roles {
    Index user = noIndex;
    Index session = noIndex;
    Index item = noIndex; ///< Also the column of joined steps.
    Index rating = noIndex;
    Index amount = noIndex;
    Index type = noIndex; ///< Of an event.
    Index time = noIndex;
    Index clock = noIndex; ///< The time of day, where `time` has only the date.
    Index rank = noIndex;  ///< Orders events of equal time.
    Index text = noIndex;
    Index id = noIndex;
    Index label = noIndex;         ///< Names the row; or the item, where rows are ratings or events.
    std::vector<Index> timeParts;  ///< Where `time` is a year: the month, the day, and perhaps more.
    std::vector<Index> clients;    ///< The first of these that holds an IP address names the user.
    std::vector<Index> otherUsers; ///< These stand in, in order, on a row that lacks the user,
    std::vector<Index> otherItems; ///< or the item.
    std::vector<Index> values;
    std::vector<Index> attributes;
};

/// What a web server's log says of each request, for its filters; noIndex where it is silent.
struct RequestColumns {
    Index status = noIndex;
    Index agent = noIndex;
    bool stripsQueries = true;
};

struct Plan;

/// Turns the rows of one layout into data.
struct LayoutReader {
    QString title; ///< Such as "ratings (%1)". %1 stands for the format and the roles, unless `isFixed`.
    std::function<RatingRows(Reading&, const Plan&)> readRatings; ///< Either this,
    std::function<Dataset(Reading&, const Plan&)> readOther;      ///< or this.
    std::vector<ColumnRole> choices;                              ///< The roles that the user can give a column.
    bool isFixed = false;    ///< The format says what everything means, so there are no guesses to record.
    bool labelsRows = false; ///< It joins the labels of the users itself.
    bool findsDates = false; ///< It has dates, though no column has the role of time.
};

/// How a source will be read, worked out from the options and the start of the content.
struct Plan {
    std::optional<DataKind> kind;
    std::optional<Layout> layout;
    std::optional<LayoutReader> reader;
    std::optional<SourceFile> file; ///< The first file of rows, beside which labels may lie.
    QStringList sheets;             ///< Of a spreadsheet, or the tables of a database.
    QString chosenSheet;
    bool isDatabase = false;
    Sheet sheet;
    std::vector<Profile> profiles; ///< Per column.
    KnownExport known;
    bool filesAreTypes = false; ///< The files have names such as views.csv and purchases.csv.
    Roles roles;
    std::optional<RequestColumns> requests; ///< Only in a web server's log.
    TimeFormat time;
    std::string stepSeparator; ///< Within a column of joined steps.

    /// Empty for noIndex.
    std::string nameOf(Index column) const { return column == noIndex ? std::string() : sheet.names[column]; }
    /// Why a web server's filters leave a record out, if they do.
    std::optional<Skip> filterOf(const Record& record, const ReadOptions& options) const {
        return requests ? filterOfRequest(record, options) : std::nullopt;
    }
    std::string_view userOf(const Record& record) const {
        return roles.clients.empty() && roles.otherUsers.empty() ? record[roles.user] : bestUserOf(record);
    }
    /// The item in that column of a record; in a web server's log, without its query.
    std::string_view itemOf(const Record& record, Index column) const {
        return column == roles.item && (requests || !roles.otherItems.empty()) ? pageOf(record) : record[column];
    }
    /// The time of a record, with its time of day if that has a column of its own.
    std::optional<double> timeOf(const Record& record) const {
        return roles.clock == noIndex && roles.timeParts.empty() ? time.seconds(record[roles.time])
                                                                 : timeInParts(record);
    }

private:
    std::optional<double> timeInParts(const Record& record) const;
    std::optional<Skip> filterOfRequest(const Record& record, const ReadOptions& options) const;
    std::string_view bestUserOf(const Record& record) const;
    std::string_view pageOf(const Record& record) const;
};

/// Opens the source and finds what its columns mean. After an error or a question, `plan` holds what was known by then.
void makePlan(Reading& reading, Plan& plan);

/// Samples the sheet, and finds its decimal mark and the profile of each column. A second call does nothing.
void profileColumns(const Reading& reading, Plan& plan);
/// Finds the kind, layout, reader and roles of a plan that has only its sheet.
void interpretColumns(Reading& reading, Plan& plan);

Dataset readDataset(Reading& reading, const Plan& plan);
RatingPairs readPairs(Reading& reading, const Plan& plan);

/// The options with the plan's guesses filled in.
ReadOptions recipeOf(const Reading& reading, const Plan& plan);

/// The plan in words.
QString describe(const Plan& plan);

} // namespace hazemap::input
