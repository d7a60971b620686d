#include "core/scene/summary.h"

#include <QJsonArray>

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

QJsonValue count(std::uint64_t number) {
    return static_cast<qint64>(number);
}

/// The double that prints as the float would: 0.1, not 0.10000000149.
double shortest(float value) {
    std::array<char, 32> digits{};
    double widened = value;
    std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr, widened);
    return widened;
}

QJsonObject countsOf(const Ratings& ratings) {
    const std::vector<float>& values = ratings.byUser.values;
    QJsonObject json{{"users", count(ratings.users.size())},
                     {"items", count(ratings.items.size())},
                     {"ratings", count(values.size())}};
    if (!values.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(values);
        json["min"] = shortest(lowest);
        json["max"] = shortest(highest);
        json["mean"] = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    }
    return json;
}

QJsonObject countsOf(const Sequences& sequences) {
    std::size_t longest = 0;
    for (std::size_t row = 0; row < sequences.events.size(); ++row) {
        longest = std::max(longest, sequences.events[row].size());
    }
    return {{"sequences", count(sequences.rows.size())},
            {"events", count(sequences.events.entries.size())},
            {"symbols", count(sequences.symbols.size())},
            {"longest", count(longest)},
            {"visitors", count(sequences.visitors.size())}};
}

QJsonObject countsOf(const Documents& documents) {
    const std::vector<float>& counts = documents.counts.values;
    return {{"documents", count(documents.rows.size())},
            {"words", count(documents.stems.size())},
            {"tokens", std::accumulate(counts.begin(), counts.end(), 0.0)}};
}

QJsonObject countsOf(const Table& table) {
    const auto gaps = std::ranges::count_if(table.values.values(), [](double value) { return std::isnan(value); });
    return {{"rows", count(table.rows.size())}, {"columns", count(table.columns.size())}, {"missing", count(gaps)}};
}

QJsonObject factorsJson(const FactorSummary& scores) {
    return {{"train_rmse", scores.trainRmse}, {"test_rmse", scores.testRmse},    {"bias_rmse", scores.biasRmse},
            {"coverage90", scores.coverage},  {"components", scores.components}, {"iterations", scores.iterations}};
}

QJsonObject mapJson(const SomMap& map) {
    QJsonArray variances;
    for (const float variance : map.priorVariance) {
        variances.append(shortest(variance));
    }
    return {{"size", QJsonArray{count(map.lattice.rows), count(map.lattice.cols)}},
            {"quantization_error", map.quantizationError},
            {"topographic_error", map.topographicError},
            {"empty_neurons", count(map.emptyNeurons)},
            {"prior_variance", variances}};
}

QJsonObject methodJson(const MethodMaps& maps) {
    const QString method = methodChoice(maps.method).value;
    if (!maps.items) {
        return {{"method", method}, {"rows", mapJson(*maps.users)}, {"test_quantization_error", maps.testError}};
    }
    return {{"method", method},
            {"test_rmse", maps.testError},
            {"users", mapJson(*maps.users)},
            {"items", mapJson(*maps.items)}};
}

QJsonObject gtmJson(const Model& trained) {
    const GtmScores& scores = trained.gtmScores;
    return {{"model", modelChoice(trained.gtm->kind).value},
            {"test_log_likelihood", scores.logLikelihood},
            {"test_perplexity", scores.perplexity},
            {"global_log_likelihood", scores.globalLogLikelihood},
            {"global_perplexity", scores.globalPerplexity},
            {"iterations", trained.gtmIterations},
            {"pooled_share", trained.gtm->vocabulary().pooledShare}};
}

} // namespace

QJsonObject inputJson(const Imported& input) {
    const ReadSummary& summary = input.summary;
    QJsonObject json = std::visit([](const auto& kind) { return countsOf(kind); }, input.data);
    json["kind"] = kindName(kindOf(input.data));
    json["format"] = summary.format;
    json["synthetic"] = input.synthetic;
    json["rows_read"] = count(summary.rowsRead);
    json["skipped"] = count(summary.rowsSkipped());
    if (kindOf(input.data) == DataKind::Ratings) {
        json["duplicates"] = count(summary.duplicates);
    }
    QJsonArray reasons;
    for (const SkippedRows& rows : summary.skipped) {
        QJsonArray lines;
        std::ranges::transform(rows.firstLines, std::back_inserter(lines), count);
        reasons.append(QJsonObject{{"reason", rows.reason}, {"count", count(rows.count)}, {"first_lines", lines}});
    }
    json["skipped_by_reason"] = reasons;
    json["notes"] = QJsonArray::fromStringList({summary.notes.begin(), summary.notes.end()});
    json["options"] = QJsonArray::fromStringList(toSettings(input.recipe).arguments());
    return json;
}

QJsonObject trainingJson(const Project& project) {
    const Model& trained = *project.trained;
    QJsonObject json{{"data", inputJson(*project.input)}};
    QJsonObject seconds{{"load", trained.seconds.load}, {"total", trained.seconds.total}};
    if (trained.factors) {
        json["factors"] = factorsJson(trained.factorScores);
        seconds["factors"] = trained.seconds.factors;
    }
    if (!trained.maps.empty()) {
        QJsonArray maps;
        std::ranges::transform(trained.maps, std::back_inserter(maps), methodJson);
        json["maps"] = maps;
        seconds["maps"] = trained.seconds.maps;
    }
    if (trained.gtm) {
        json["gtm"] = gtmJson(trained);
        seconds["gtm"] = trained.seconds.gtm;
    }
    json["seconds"] = seconds;
    json["warnings"] = QJsonArray::fromStringList({trained.warnings.begin(), trained.warnings.end()});
    return json;
}

} // namespace hazemap
