#pragma once

#include "core/import/columns/profile.h"
#include "core/import/reading.h"
#include "core/import/text/dates.h"

namespace hazemap::input {

/// Which column plays which part; noIndex for none.
struct Roles {
    Index user = noIndex;
    Index session = noIndex;
    Index item = noIndex; ///< Also the column of joined steps.
    Index rating = noIndex;
    Index time = noIndex;
    Index clock = noIndex; ///< The time of day, where `time` has only the date.
    Index rank = noIndex;  ///< Orders events of equal time.
    Index text = noIndex;
    Index id = noIndex;
    Index label = noIndex; ///< Names the row; or the item, where rows are ratings or events.
    std::vector<Index> values;
    std::vector<Index> attributes;
};

/// What a web server's log says of each request, for its filters; noIndex where it is silent.
struct RequestColumns {
    Index status = noIndex;
    Index agent = noIndex;
};

/// Each has its file in layouts/.
enum class Format {
    LongRatings,
    WideRatings,
    MatrixMarket,
    Netflix,
    EventLog,
    SequenceLines,
    SequenceRows,
    NumericTable,
    TextRows,
    TextFiles
};

/// How a source will be read, worked out from the options and the start of the content.
struct Plan {
    std::optional<DataKind> kind;
    std::optional<Layout> layout;
    Format format = Format::LongRatings;
    Sheet sheet;
    std::vector<Profile> profiles; ///< Per column.
    Roles roles;
    std::optional<RequestColumns> requests; ///< Only in a web server's log.
    TimeFormat time;
    std::string stepSeparator; ///< Within a column of joined steps.

    /// Empty for noIndex.
    std::string nameOf(Index column) const { return column == noIndex ? std::string() : sheet.names[column]; }
    /// The time of a record, with its time of day if that has a column of its own.
    std::optional<double> timeOf(const Record& record) const;
};

/// Fills in `plan` step by step, so that after an error or a question it holds what was known until then.
void makePlan(Reading& reading, Plan& plan);

/// The options with the plan's guesses filled in.
ReadOptions recipeOf(const Reading& reading, const Plan& plan);

/// The plan in words.
QString describe(const Plan& plan);

} // namespace hazemap::input
