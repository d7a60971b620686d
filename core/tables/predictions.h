#pragma once

#include "core/output/csv_writer.h"
#include "core/project/project.h"

// Each of these writes a table with its header, and throws UserError if the project lacks the model.

namespace hazemap {

/// user, item, mean, sd, low, high, known: a line per pair. With a method, its neurons stand in for the factors.
void writePredictions(CsvWriter& csv, const Project& project, const RatingPairs& pairs,
                      std::optional<Method> fromMap = {});

/// id, symbol, probability: the `top` likeliest next symbols of each sequence, or all for 0.
void writeForecasts(CsvWriter& csv, const Project& project, const Dataset& prefixes, std::size_t top);

} // namespace hazemap
