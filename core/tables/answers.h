#pragma once

#include "core/output/csv_writer.h"
#include "core/scene/comparison.h"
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

/// rank, count, share, path: the whole paths that most of these visits take.
void writePaths(CsvWriter& csv, const Scene& scene, std::span<const Index> rows);
/// rank, id, label, distance: the rows nearest to one in the map's space.
void writeNeighbours(CsvWriter& csv, const Scene& scene, MapId map, Index row);
/// region, name, size, conversion. The visits that start at the goal have a line without a region.
void writeConversion(CsvWriter& csv, const Scene& scene);

/// region, name, share, new_share, certainty, conversion, new_conversion, the margins of those four shares, from_mix
/// and from_rate. The subject is the "new" one.
void writeChange(CsvWriter& csv, const Scene& scene, MapId map, const Comparison& comparison);

/// region, name, old_share, share, stayed, holds: what became of each segment of the project that was continued.
void writeUpdate(CsvWriter& csv, const Scene& scene, MapId map);
/// id, label, from, to: who changed their segment since then.
void writeMoved(CsvWriter& csv, const Scene& scene, MapId map);

} // namespace hazemap
