#pragma once

#include "core/experiments/experiment.h"
#include "core/output/csv_writer.h"

namespace hazemap {

/// The scores that an experiment on this kind of data can have, the most telling first.
std::vector<Score> scoresFor(Abilities data);
/// The name of its column.
QString scoreKey(Score score, Abilities data);
/// Translated.
QString scoreLabel(Score score, Abilities data);

/// Whether this is the paper's experiment on MovieLens 100k.
bool hasPublishedValues(const ExperimentResults& results);
/// The published map RMSE of such a run, or its loss; nothing for any other run or score.
std::optional<double> publishedScore(const ExperimentResults& results, const RunSpec& run, Score score);

void writeResultHeader(CsvWriter& csv, const ExperimentResults& results);
void writeResultRow(CsvWriter& csv, const ExperimentResults& results, const RunResult& row);
/// The header, and a line per finished run.
void writeResults(CsvWriter& csv, const ExperimentResults& results);

enum class SweepAxis { Size, TrainSize };

/// A score over the seeds of one configuration.
struct SpreadPoint {
    double x = 0; ///< Neurons per map, aspects, or the training size.
    QString size;
    double mean = 0;
    double sd = 0; ///< The sample standard deviation; 0 for one seed.
    int seeds = 0;
};

struct SpreadSeries {
    QString variant;
    bool published = false;
    std::vector<SpreadPoint> points; ///< By ascending x.
};

/// The axes along which a plan varies; Size if it has none.
std::vector<SweepAxis> axesOf(const ExperimentPlan& plan);

/// The finished runs that differ only along `axis`. The other axis is held at its last value that has results.
std::vector<const RunResult*> rowsAlong(const ExperimentResults& results, SweepAxis axis);

/// Of those runs: a series per variant, and one more for each that has published values.
std::vector<SpreadSeries> seriesOf(const ExperimentResults& results, Score score, SweepAxis axis);

} // namespace hazemap
