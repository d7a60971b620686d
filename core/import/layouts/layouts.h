#pragma once

#include "core/import/plan.h"

namespace hazemap::input {

/// The reader for columns of this kind and layout, whatever source they come from.
LayoutReader readerFor(DataKind kind, std::optional<Layout> layout);

/// Makes a plan for ratings or sequences give choices instead.
void viewAsChoices(Plan& plan);

RatingRows readLongRatings(Reading& reading, const Plan& plan);
RatingRows readLongChoices(Reading& reading, const Plan& plan);
RatingRows readWideRatings(Reading& reading, const Plan& plan);
Sequences readEventLog(Reading& reading, const Plan& plan);
/// A column of joined steps, or a wide table of states.
Sequences readSequenceRows(Reading& reading, const Plan& plan);
Documents readTextRows(Reading& reading, const Plan& plan);
Table readNumericTable(Reading& reading, const Plan& plan);

/// Gives the symbols of a record to `symbols`; false if the line is not a row at all.
using StepReader = std::function<bool(const Record& record, BlockIds& symbols)>;
/// Reads a sequence from each row. `names` are the labels that the file gives to its symbols. Unless the format says
/// whether they are `ordered`, the data does.
Sequences readSteps(Reading& reading, const Plan& plan, const Sheet& sheet, const StepReader& stepsOf,
                    const Entities& names, std::optional<bool> ordered);

} // namespace hazemap::input
