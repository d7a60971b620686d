#pragma once

#include "core/output/csv_writer.h"
#include "core/scene/scene.h"

// The tables of a trained project, each with its header. They throw UserError if the project lacks the model.

namespace hazemap {

/// id, label, row, col, x, y; for a GTM also probability, log_likelihood and visitor; unless the map is in training,
/// also region, region_name and certainty. Then for visits
/// start, length, seconds, reached_goal and path, and at last the attributes. `rows` chooses and orders the lines; by
/// default they are those that the filter keeps.
void writeMembers(CsvWriter& csv, const Scene& scene, MapId map, std::optional<std::span<const Index>> rows = {});
/// The same up to certainty, for the rows of other data of the project's kind, placed on the frozen map.
void writePlacement(CsvWriter& csv, const Scene& scene, MapId map, const Dataset& other,
                    const QStringList& conditions = {});
/// row, col, hits, u_value, and for a SOM the weights w1…
void writeNeurons(CsvWriter& csv, const Scene& scene, MapId map);

/// id, bias, mean1…, var1…
void writeFactors(CsvWriter& csv, const Scene& scene, Side side);

/// stage, step, and a column per curve.
void writeHistory(CsvWriter& csv, const Project& project);

/// aspect, context, symbol, probability. In a large alphabet, the transitions that never occurred are summed as (rest).
void writeAspects(CsvWriter& csv, const Project& project);

/// region, name, size, share, stability, and with a goal, conversion
void writeRegions(CsvWriter& csv, const Scene& scene, MapId map);

} // namespace hazemap
