#pragma once

#include "core/output/csv_writer.h"
#include "core/scene/trend.h"

namespace hazemap {

// Tables on the paths and times of some rows, each with its header. They throw UserError if the data has none.

/// step, name, reached, share, median_seconds. The share is of `rows`.
void writeFunnel(CsvWriter& csv, const Scene& scene, std::span<const Index> rows);
/// step, from, to, count. Steps count from 1, or from −2 to 1 around a page.
void writeFlow(CsvWriter& csv, const Scene& scene, std::span<const Index> rows, const QString& around);
/// from, to, count: from the region of a visit to that of its visitor's next, or to 0 for none.
void writeMoves(CsvWriter& csv, const Scene& scene, std::span<const Index> rows);
/// period, region, name, size, share, conversion
void writeTrend(CsvWriter& csv, const Scene& scene, MapId map, Trend::Unit unit);

} // namespace hazemap
