#pragma once

#include "core/explore/population.h"
#include "core/output/csv_writer.h"
#include "core/scene/scene.h"

// What the inspector tells, as tables with their headers. Each throws UserError if the project cannot answer.

namespace hazemap {

/// measure, value, meaning: the verdict, then the figures behind it.
void writeQuality(CsvWriter& csv, const Project& project, Method method);

/// rank, trait, inside, outside, score
void writeTraits(CsvWriter& csv, const Atlas& atlas, const Contrast& contrast);

/// id, label, more_by: how much more than others these users like each item, or each user these items.
void writeTaste(CsvWriter& csv, const Project& project, Side side, const Contrast& contrast);

/// id, label, surprise: the most surprising first.
void writeSurprise(CsvWriter& csv, const Scene& scene, std::span<const Index> rows);

/// kind, rank, probability, sequence: the likeliest and some sampled sequences at the busiest of `cells`.
void writeGenerated(CsvWriter& csv, const Scene& scene, std::span<const Index> cells);

/// region, name, size, conversion
void writeConversion(CsvWriter& csv, const Scene& scene);

/// region, name, share, new_share, certainty, for another population with these hits per cell.
void writeChange(CsvWriter& csv, const Scene& scene, MapId map, std::span<const float> newHits);

/// user, rank, item, label: the items whose ratings would tell most about each new user.
void writeQuestions(CsvWriter& csv, const Project& project, const Dataset& newUsers, std::size_t top);

} // namespace hazemap
