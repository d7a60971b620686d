#include "core/experiments/experiment_results.h"

#include "core/output/text.h"
#include "core/settings/options.h"

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

/// Table I of Sovilj, Raiko and Oja, and the RMSE of the factors under it.
struct PublishedRow {
    const char* size;
    double som;
    double psom;
};
constexpr std::array<PublishedRow, 5> publishedRmse{{{"10x10", 0.9302, 0.9216},
                                                     {"15x15", 0.9199, 0.9089},
                                                     {"20x20", 0.9123, 0.9013},
                                                     {"25x25", 0.9040, 0.8977},
                                                     {"30x30", 0.8995, 0.8992}}};
constexpr double publishedFactorRmse = 0.8878;

std::pair<QString, QString> namesOf(Score score, Abilities data) {
    const bool rows = data.testFlag(Ability::Columns);
    switch (score) {
    case Score::MapRmse:
        return {"test_rmse", CoreText::tr("Map RMSE")};
    case Score::FactorRmse:
        return {"factor_rmse", CoreText::tr("Factor RMSE")};
    case Score::RmseLoss:
        return {"rmse_loss", CoreText::tr("RMSE lost to the map")};
    case Score::UserQuantization:
        return {rows ? "quantization_error" : "user_quantization_error",
                rows ? CoreText::tr("Quantization error") : CoreText::tr("Quantization error, users")};
    case Score::ItemQuantization:
        return {"item_quantization_error", CoreText::tr("Quantization error, items")};
    case Score::UserTopographic:
        return {rows ? "topographic_error" : "user_topographic_error",
                rows ? CoreText::tr("Topographic error") : CoreText::tr("Topographic error, users")};
    case Score::ItemTopographic:
        return {"item_topographic_error", CoreText::tr("Topographic error, items")};
    case Score::UserEmpty:
        return {rows ? "empty_neurons" : "user_empty_neurons",
                rows ? CoreText::tr("Empty neurons") : CoreText::tr("Empty neurons, users")};
    case Score::ItemEmpty:
        return {"item_empty_neurons", CoreText::tr("Empty neurons, items")};
    case Score::TestQuantization:
        return {"test_quantization_error", CoreText::tr("Test quantization error")};
    case Score::LogLikelihood:
        return {"test_log_likelihood", CoreText::tr("Test log likelihood")};
    case Score::Perplexity:
        return {"test_perplexity", CoreText::tr("Test perplexity")};
    case Score::GlobalLogLikelihood:
        return {"global_log_likelihood", CoreText::tr("Global log likelihood")};
    case Score::GlobalPerplexity:
        return {"global_perplexity", CoreText::tr("Global perplexity")};
    case Score::Ndcg:
        return {"ndcg", CoreText::tr("NDCG@10")};
    case Score::Recall:
        return {"recall", CoreText::tr("Recall@10")};
    case Score::Coverage:
        return {"coverage", CoreText::tr("Catalogue coverage")};
    case Score::PopularNdcg:
        return {"popular_ndcg", CoreText::tr("NDCG@10 of popularity")};
    case Score::Seconds:
        break;
    }
    return {"seconds", CoreText::tr("Seconds")};
}

double cellCount(const ExperimentResults& results, const RunSpec& run) {
    const Options options = results.plan.settingsOf(run, results.abilities()).resolve(results.abilities());
    if (results.abilities().testFlag(Ability::Neurons)) {
        return options.somOptions(Method::Som, Side::Users, rowsOf(results.input->data).size()).lattice.size();
    }
    const GtmSize aspects = options.gtm.aspects;
    return aspects.rows * aspects.cols;
}

/// The values of each point, by x and size.
using PointValues = std::map<std::pair<double, QString>, std::vector<double>>;

SpreadSeries spreadOf(const QString& variant, bool published, const PointValues& points) {
    SpreadSeries series{variant, published};
    for (const auto& [place, values] : points) {
        const auto count = static_cast<double>(values.size());
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
        double squares = 0;
        for (const double value : values) {
            squares += (value - mean) * (value - mean);
        }
        series.points.push_back({place.first, place.second, mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0,
                                 static_cast<int>(count)});
    }
    return series;
}

} // namespace

std::vector<Score> scoresFor(Abilities data) {
    using enum Score;
    if (data.testFlag(Ability::Stars)) {
        return {MapRmse,
                FactorRmse,
                RmseLoss,
                UserQuantization,
                ItemQuantization,
                UserTopographic,
                ItemTopographic,
                UserEmpty,
                ItemEmpty,
                Seconds,
                Ndcg,
                Recall,
                Coverage,
                PopularNdcg};
    }
    if (data.testFlag(Ability::Ranks)) {
        return {Ndcg,
                Recall,
                Coverage,
                PopularNdcg,
                UserQuantization,
                ItemQuantization,
                UserTopographic,
                ItemTopographic,
                UserEmpty,
                ItemEmpty,
                Seconds};
    }
    if (data.testFlag(Ability::Columns)) {
        return {UserQuantization, UserTopographic, UserEmpty, TestQuantization, Seconds};
    }
    return {LogLikelihood, Perplexity, GlobalLogLikelihood, GlobalPerplexity, Seconds};
}

QString scoreKey(Score score, Abilities data) {
    return namesOf(score, data).first;
}

QString scoreLabel(Score score, Abilities data) {
    return namesOf(score, data).second;
}

bool hasPublishedValues(const ExperimentResults& results) {
    const auto* ratings = pairsOf(results.input->data);
    const bool isMovieLens100k = ratings != nullptr && ratings->users.size() == 943 && ratings->items.size() == 1682 &&
                                 ratings->byUser.entryCount() == 100'000;
    return results.plan.kind == ExperimentKind::Paper && isMovieLens100k;
}

std::optional<double> publishedScore(const ExperimentResults& results, const RunSpec& run, Score score) {
    const auto* row = std::ranges::find(publishedRmse, run.size, &PublishedRow::size);
    if (!hasPublishedValues(results) || row == publishedRmse.end() || run.trainSize != 0 ||
        (run.variant != u"som" && run.variant != u"psom")) {
        return std::nullopt;
    }
    const double rmse = run.variant == u"som" ? row->som : row->psom;
    return score == Score::MapRmse    ? std::optional(rmse)
           : score == Score::RmseLoss ? std::optional(rmse - publishedFactorRmse)
                                      : std::nullopt;
}

void writeResultHeader(CsvWriter& csv, const ExperimentResults& results) {
    const Abilities data = results.abilities();
    csv.cells(variantKey(data) == u"model" ? "model" : "method", "size", "train_size", "preset", "seed");
    for (const Score score : scoresFor(data)) {
        csv.cell(scoreKey(score, data));
    }
    if (hasPublishedValues(results)) {
        csv.cell("published_test_rmse");
    }
    csv.endRow();
}

void writeResultRow(CsvWriter& csv, const ExperimentResults& results, const RunResult& row) {
    const Abilities data = results.abilities();
    csv.cells(row.spec.variant, row.spec.size, row.trainSize,
              choiceOf(results.plan.settings.resolve(data).preset).value, row.spec.seed);
    for (const Score score : scoresFor(data)) {
        csv.cell(row.scores.contains(score) ? row.scores.at(score) : unmeasured);
    }
    if (hasPublishedValues(results)) {
        csv.cell(publishedScore(results, row.spec, Score::MapRmse).value_or(unmeasured));
    }
    csv.endRow();
}

void writeResults(CsvWriter& csv, const ExperimentResults& results) {
    writeResultHeader(csv, results);
    for (const RunResult& row : results.rows) {
        writeResultRow(csv, results, row);
    }
}

std::vector<SweepAxis> axesOf(const ExperimentPlan& plan) {
    if (plan.trainSizes.size() < 2) {
        return {SweepAxis::Size};
    }
    return plan.sizes.size() < 2 ? std::vector{SweepAxis::TrainSize}
                                 : std::vector{SweepAxis::Size, SweepAxis::TrainSize};
}

std::vector<const RunResult*> rowsAlong(const ExperimentResults& results, SweepAxis axis) {
    const std::size_t perSeed = results.queue.size() / static_cast<std::size_t>(results.plan.seeds);
    const RunSpec& last = results.queue[std::clamp<std::size_t>(results.rows.size(), 1, perSeed) - 1];
    std::vector<const RunResult*> rows;
    for (const RunResult& row : results.rows) {
        if (axis == SweepAxis::Size ? row.spec.trainSize == last.trainSize : row.spec.size == last.size) {
            rows.push_back(&row);
        }
    }
    return rows;
}

std::vector<SpreadSeries> seriesOf(const ExperimentResults& results, Score score, SweepAxis axis) {
    QStringList variants;
    std::map<QString, PointValues> measured;
    std::map<QString, PointValues> published;
    std::map<std::size_t, double> trainSizes; // Seeds that come out a little apart still share a point.
    for (const RunResult* row : rowsAlong(results, axis)) {
        const RunSpec& run = row->spec;
        const double x = axis == SweepAxis::Size ? cellCount(results, run)
                                                 : trainSizes.try_emplace(run.trainSize, row->trainSize).first->second;
        if (row->scores.contains(score)) {
            variants << run.variant;
            measured[run.variant][{x, run.size}].push_back(row->scores.at(score));
        }
        if (const auto value = publishedScore(results, run, score)) {
            published[run.variant][{x, run.size}] = {*value};
        }
    }
    variants.removeDuplicates();
    std::vector<SpreadSeries> series;
    for (const QString& variant : variants) {
        series.push_back(spreadOf(variant, false, measured[variant]));
    }
    for (const QString& variant : variants) {
        if (published.contains(variant)) {
            series.push_back(spreadOf(variant, true, published[variant]));
        }
    }
    return series;
}

} // namespace hazemap
