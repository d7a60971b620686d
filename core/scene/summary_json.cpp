#include "core/model/ranking_scores.h"
#include "core/output/text.h"
#include "core/scene/summary.h"

#include <QJsonArray>

#include <cmath>

namespace hazemap {
namespace {

QJsonValue count(std::uint64_t number) {
    return static_cast<qint64>(number);
}

QJsonObject factorsJson(const FactorSummary& scores) {
    return {{"train_rmse", scores.trainRmse}, {"test_rmse", scores.testRmse},    {"bias_rmse", scores.biasRmse},
            {"coverage90", scores.coverage},  {"components", scores.components}, {"iterations", scores.iterations}};
}

QJsonObject mapJson(const SomMap& map) {
    QJsonArray variances;
    for (const float variance : map.priorVariance) {
        variances.append(shortestDouble(variance));
    }
    return {{"size", QJsonArray{count(map.lattice.rows), count(map.lattice.cols)}},
            {"quantization_error", map.quantizationError},
            {"topographic_error", map.topographicError},
            {"empty_neurons", count(map.emptyNeurons)},
            {"prior_variance", variances}};
}

QJsonObject methodJson(const Project& project, Method method) {
    const TrainedMap& users = project.map({Side::Users, method});
    const QString& name = choiceOf(method).value;
    if (!project.can(Ability::Pairs)) {
        return {{"method", name}, {"rows", mapJson(*users.som())}, {"test_quantization_error", users.testError}};
    }
    return {{"method", name},
            {"test_rmse", users.testError},
            {"users", mapJson(*users.som())},
            {"items", mapJson(*project.map({Side::Items, method}).som())}};
}

QJsonObject segmentsJson(const SideSegments& side) {
    QJsonObject json{{"count", count(side.segments.size())}, {"agreement", shortestDouble(side.segments.agreement)}};
    if (!side.earlier.empty()) {
        json["moved"] = count(movesBetween(side.earlier, side.membership.segments, side.segments.size()).moved.size());
    }
    return json;
}

QJsonObject rankingJson(const Project& project, const RankingTrial& trial) {
    const auto scoresJson = [&trial](std::span<const Index> groupOf, std::size_t groups) {
        const std::vector<RankingScores> ours = scoreTrial(trial, trial.ours, groupOf, groups);
        const std::vector<RankingScores> popular = scoreTrial(trial, trial.popular, groupOf, groups);
        QJsonArray list;
        for (std::size_t group = 0; group < groups; ++group) {
            list.append(QJsonObject{{"users", count(ours[group].users)},
                                    {"ndcg", ours[group].ndcg},
                                    {"recall", ours[group].recall},
                                    {"coverage", ours[group].coverage},
                                    {"popular_ndcg", popular[group].ndcg},
                                    {"popular_recall", popular[group].recall},
                                    {"popular_coverage", popular[group].coverage}});
        }
        return list;
    };
    QJsonObject json = scoresJson({}, 1).first().toObject();
    if (const auto found = project.part<Segmentation>()) {
        json["segments"] = scoresJson(found->sides[0].membership.segments, found->sides[0].segments.size());
    }
    return json;
}

QJsonObject gtmJson(const TrainedMap& map) {
    const GtmScores& scores = map.gtm()->scores;
    return {{"model", choiceOf(map.id.method).value},
            {"test_log_likelihood", scores.logLikelihood},
            {"test_perplexity", scores.perplexity},
            {"global_log_likelihood", scores.globalLogLikelihood},
            {"global_perplexity", scores.globalPerplexity},
            {"iterations", map.steps},
            {"pooled_share", map.gtm()->model->vocabulary().pooledShare}};
}

} // namespace

QJsonObject inputJson(const Imported& input) {
    const ReadSummary& summary = input.summary;
    const Kind& kind = kindFor(input.data);
    QJsonObject json = kind.counts(input.data);
    json["kind"] = kind.key();
    json["format"] = summary.format;
    json["synthetic"] = input.synthetic;
    json["rows_read"] = count(summary.rowsRead);
    json["skipped"] = count(summary.rowsSkipped());
    if (kind.abilities.testFlag(Ability::Stars)) {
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
    if (const auto scores = trained.part<FactorSummary>()) {
        json["factors"] = factorsJson(*scores);
    }
    if (const auto found = trained.part<Segmentation>()) {
        QJsonObject sides{{project.can(Ability::Pairs) ? "users" : "rows", segmentsJson(found->sides.front())}};
        if (project.can(Ability::Pairs)) {
            sides["items"] = segmentsJson(found->sides.back());
        }
        json["segments"] = sides;
    }
    if (const auto trial = trained.part<RankingTrial>()) {
        json["ranking"] = rankingJson(project, *trial);
    }
    QJsonArray soms;
    for (const Method method : project.methods()) {
        if (const TrainedMap& map = project.map({Side::Users, method}); map.gtm() != nullptr) {
            json["gtm"] = gtmJson(map);
        } else {
            soms.append(methodJson(project, method));
            json["maps"] = soms;
        }
    }
    QJsonObject seconds{{"load", 0}, {"total", trained.totalSeconds()}};
    for (const auto& [stage, spent] : trained.seconds) {
        seconds[stageKey(stage)] = spent;
    }
    json["seconds"] = seconds;
    json["warnings"] = QJsonArray::fromStringList(shown(trained.warnings));
    return json;
}

} // namespace hazemap
