#pragma once

#include "core/import/plan.h"
#include "core/import/rating_rows.h"

namespace hazemap::input {

// Layouts that a file's name or first lines give away. Each fills in the plan if it recognises its own.
bool planNetflix(Reading& reading, Plan& plan);
bool planMatrixMarket(const Reading& reading, const TextBlock& head, Plan& plan);
/// msnbc's header of names, or SPMF's end marks.
bool declaresSequenceLines(const TextBlock& head);

// Layouts without columns.
void planSequenceLines(const Reading& reading, Plan& plan);
void planTextLines(const Reading& reading, const TextBlock& head, Plan& plan);
void planTextFiles(const Reading& reading, Plan& plan);

RatingRows readLongRatings(Reading& reading, const Plan& plan);
RatingRows readWideRatings(Reading& reading, const Plan& plan);
RatingRows readMatrixMarket(Reading& reading, const Plan& plan);
RatingRows readNetflix(Reading& reading, const Plan& plan);

Sequences readEventLog(Reading& reading, const Plan& plan);
Sequences readSequenceLines(Reading& reading, const Plan& plan);
/// A column of joined steps, or a wide table of states.
Sequences readSequenceRows(Reading& reading, const Plan& plan);

Documents readTextRows(Reading& reading, const Plan& plan);
Documents readTextFiles(Reading& reading, const Plan& plan);

Table readNumericTable(Reading& reading, const Plan& plan);

} // namespace hazemap::input
