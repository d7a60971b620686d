#include "core/scene/quality.h"

#include "core/model/new_rows.h"
#include "core/model/ranking_scores.h"
#include "core/output/text.h"
#include "core/som/noise_check.h"

#include <QLocale>

#include <cmath>

namespace hazemap {
namespace {

constexpr QStringView sideSeparator = u"\u00a0·\u00a0";

QString decimals(double value) {
    return QLocale().toString(value, 'f', std::abs(value) < 100 ? 3 : 0);
}

QString unjudged() {
    return CoreText::tr("Nothing was held out, so the model could not be tested on unseen data.");
}

void judgeFactors(Quality& quality, const FactorSummary& scores, const TrainedMap* maps) {
    quality.doubtful = !scores.beatsBiases;
    if (quality.doubtful) {
        quality.verdict = CoreText::tr("These ratings hold too little structure to map: tastes predict them no "
                                       "better than each user's and item's average does.");
    }
    if (!std::isfinite(scores.testRmse)) {
        quality.verdict = quality.doubtful ? quality.verdict : unjudged();
        return;
    }
    if (!quality.doubtful) {
        quality.verdict = CoreText::tr("Tastes predict unseen ratings %1 better than averages alone.")
                              .arg(percentText(1 - scores.testRmse / scores.biasRmse));
    }
    quality.lines = {
        {CoreText::tr("Held-out RMSE"), decimals(scores.testRmse),
         CoreText::tr("How far a predicted rating typically is from one that training never saw.")},
        {CoreText::tr("Averages alone"), decimals(scores.biasRmse),
         CoreText::tr("The same error from each user's and item's bias, without any taste.")},
        {CoreText::tr("Interval coverage"), percentText(scores.coverage),
         CoreText::tr("How many unseen ratings fall inside their 90% interval; honest intervals give about 90%.")}};
    if (maps != nullptr && std::isfinite(maps->testError)) {
        quality.lines.push_back({CoreText::tr("Lost by the maps"), decimals(maps->testError - scores.testRmse),
                                 CoreText::tr("How much the RMSE rises when neurons stand in for their members.")});
    }
}

void judgeOrder(Quality& quality, const Project& project, Method method) {
    QStringList errors;
    for (const Side side : project.sides()) {
        errors << percentText(project.map({side, method}).som()->topographicError);
    }
    const QString error = errors.join(sideSeparator);
    quality.lines.push_back({CoreText::tr("Topographic error"), error,
                             CoreText::tr("How many members have their two best neurons apart, on each map. The "
                                          "lower it is, the more closeness on the map can be trusted.")});
}

/// A value counts for less the more its own variance exceeds the spread of a neuron.
double varianceExplained(const Samples& samples, const SomMap& map) {
    double total = 0;
    double left = 0;
    for (Index row = 0; row < samples.size(); ++row) {
        for (Index column = 0; column < samples.components() && map.cellOfRow[row] != noIndex; ++column) {
            if (const double value = samples.means(row, column); !std::isnan(value)) {
                const double doubt = samples.hasVariances() ? samples.variances(row, column) : 0;
                const double weight = doubt > 0 ? 1 / (1 + doubt / map.priorVariance[column]) : 1;
                total += weight * value * value; // the columns are centred
                left += weight * std::pow(value - map.codebook(map.cellOfRow[row], column), 2);
            }
        }
    }
    return total > 0 ? std::max(1 - left / total, 0.0) : 0;
}

void judgeTable(Quality& quality, const Project& project, const SomMap& map) {
    const Samples samples = somRowsOf(project.data(), *project.trained, {}).samples;
    // Unsure values are noise by their own account, so such a table cannot be judged against noise.
    if (samples.hasVariances()) {
        constexpr double leastExplained = 0.25;
        const double explained = varianceExplained(samples, map);
        quality.doubtful = explained < leastExplained;
        quality.verdict = quality.doubtful
                              ? CoreText::tr("This table holds too little structure to map: its values differ by "
                                             "little more than their own uncertainty.")
                              : CoreText::tr("The rows differ by clearly more than their own uncertainty.");
    } else {
        const NoiseCheck check = checkForNoise(samples);
        quality.doubtful = check.structure == TableStructure::Noise;
        const std::map<TableStructure, QString> verdicts{
            {TableStructure::Unknown, CoreText::tr("There are too few rows to tell structure from chance.")},
            {TableStructure::Noise, CoreText::tr("This table holds too little structure to map: it fits a map no "
                                                 "better than with each column shuffled.")},
            {TableStructure::RelatedColumns,
             CoreText::tr(
                 "The columns are related: the table has clearly more structure than with each column shuffled.")},
            {TableStructure::GroupedColumn,
             CoreText::tr("The columns look unrelated, but the values of one fall into separate groups.")}};
        quality.verdict = verdicts.at(check.structure);
        if (check.structure != TableStructure::Unknown) {
            quality.lines.push_back(
                {CoreText::tr("Explained"),
                 CoreText::tr("%1 vs %2").arg(percentText(check.explained), percentText(check.explainedShuffled)),
                 CoreText::tr(
                     "The share of the variance that a small map explains, and the same with each column shuffled.")});
        }
    }
    quality.lines.push_back({CoreText::tr("Quantization error"), decimals(map.quantizationError),
                             CoreText::tr("The mean distance from a row to its neuron.")});
}

void judgeRanking(Quality& quality, const RankingTrial& trial) {
    const RankingScores ours = scoreTrial(trial, trial.ours).front();
    const RankingScores popular = scoreTrial(trial, trial.popular).front();
    const auto both = [&](double RankingScores::* score, auto text) {
        return CoreText::tr("%1 vs %2").arg(text(ours.*score), text(popular.*score));
    };
    quality.lines.insert(
        quality.lines.end(),
        {{CoreText::tr("NDCG@10"), both(&RankingScores::ndcg, decimals),
          CoreText::tr("How near the top of their first ten recommendations users find their held-out items, and the "
                       "same for the most popular items.")},
         {CoreText::tr("Recall@10"), both(&RankingScores::recall, percentText),
          CoreText::tr("How many held-out items are among the first ten, and the same for the most popular items.")},
         {CoreText::tr("Catalogue coverage"), both(&RankingScores::coverage, percentText),
          CoreText::tr("How many items are among someone's first ten, and the same for the most popular items.")}});
    if (quality.verdict.isEmpty()) {
        quality.verdict = ours.ndcg > popular.ndcg
                              ? CoreText::tr("Recommendations find unseen items better than popularity does.")
                              : CoreText::tr("Recommendations find unseen items no better than popularity does.");
    }
}

/// Segments can repeat without helping to predict. That is no cause for doubt, unless the data resembles noise.
void judgeSegments(Quality& quality, const Segmentation& found, bool predicts) {
    constexpr float repeating = 0.6F;
    QStringList agreements;
    QStringList guesses;
    float lowest = 1;
    for (const SideSegments& side : found.sides) {
        const std::vector<float>& certainties = side.membership.certainties;
        lowest = std::min(lowest, side.segments.agreement);
        agreements << QLocale().toString(side.segments.agreement, 'f', 2);
        guesses << QLocale().toString(
            std::ranges::count_if(certainties, [](float certainty) { return certainty < leastCertainty; }));
    }
    quality.lines.insert(quality.lines.begin(),
                         {{CoreText::tr("Segment agreement"), agreements.join(sideSeparator),
                           CoreText::tr("How alike the segments come out without a random fifth of the data, on each "
                                        "map: 1 is the same, and 0 is chance.")},
                          {CoreText::tr("Mostly guesses"), guesses.join(sideSeparator),
                           CoreText::tr("How many members would more likely than not be in another segment, given "
                                        "other data on them. Lists show them in grey.")}});
    if (found.resemblesNoise) {
        quality.verdict =
            quality.doubtful
                ? quality.verdict
                : CoreText::tr("This data holds too little structure to map: it resembles a shuffled copy of itself.");
    } else {
        quality.verdict =
            (lowest >= repeating
                 ? CoreText::tr("These segments repeat on other samples of the data.")
                 : CoreText::tr(
                       "These segments repeat only in part: other samples of the data draw some borders elsewhere.")) +
            u' ' +
            (quality.doubtful && predicts ? CoreText::tr("Knowing the segment does not help to predict.")
                                          : quality.verdict);
    }
    quality.verdict = quality.verdict.trimmed();
    quality.doubtful = found.resemblesNoise;
}

void judgeGtm(Quality& quality, const GtmFit& fit) {
    constexpr double leastGain = 0.01;
    const GtmScores& scores = fit.scores;
    const Vocabulary& vocabulary = fit.model->vocabulary();
    if (std::isfinite(scores.perplexity)) {
        const double gain = 1 - scores.perplexity / scores.globalPerplexity;
        const bool explainsRows = scores.logLikelihood / scores.globalLogLikelihood < 1 - leastGain;
        quality.doubtful = gain < leastGain && !explainsRows && fit.model->kind != GtmKind::Global;
        if (quality.doubtful) {
            quality.verdict = CoreText::tr("This data holds too little structure to map: the map predicts it no "
                                           "better than one model for everyone.");
        } else if (gain < leastGain && explainsRows) {
            quality.verdict = CoreText::tr("The map explains unseen visits better than one model for everyone, but "
                                           "predicts their last step no better.");
        } else {
            quality.verdict =
                CoreText::tr("On unseen data, its forecast is %1 less surprised than one model for everyone.")
                    .arg(percentText(gain));
        }
        quality.lines = {{CoreText::tr("Held-out perplexity"), decimals(scores.perplexity),
                          CoreText::tr("Among how many equally likely pages or words the model is guessing.")},
                         {CoreText::tr("Global chain"), decimals(scores.globalPerplexity),
                          CoreText::tr("The same for a single model of everyone.")}};
    } else {
        quality.verdict = unjudged();
    }
    if (std::isfinite(scores.logLikelihood)) {
        quality.lines.push_back({CoreText::tr("Log likelihood"), decimals(scores.logLikelihood),
                                 CoreText::tr("Per held-out row, in nats. The global chain has %1.")
                                     .arg(decimals(scores.globalLogLikelihood))});
    }
    if (vocabulary.pools && vocabulary.pooledSymbols > 0) {
        quality.lines.push_back({CoreText::tr("Pooled as (other)"), percentText(vocabulary.pooledShare),
                                 CoreText::tr("The share of the events on pages too rare to model one by one.")});
    }
}

} // namespace

Quality qualityOf(const Project& project, std::optional<Method> method) {
    Quality quality;
    if (!project.trained || !project.trained->exact) {
        return quality;
    }
    const Model& model = *project.trained;
    const TrainedMap* map = method ? model.find({Side::Users, *method}) : nullptr;
    if (map == nullptr && !model.maps.empty()) {
        map = &model.maps.front();
    }
    if (const auto scores = model.part<FactorSummary>()) {
        judgeFactors(quality, *scores, map);
    }
    if (const auto trial = model.part<RankingTrial>()) {
        judgeRanking(quality, *trial);
    }
    if (map != nullptr && model.part<ColumnScaling>()) {
        judgeTable(quality, project, *map->som());
    }
    if (map != nullptr && map->gtm() != nullptr) {
        judgeGtm(quality, *map->gtm());
    } else if (map != nullptr) {
        judgeOrder(quality, project, map->id.method);
    }
    if (map != nullptr && map->id.method == Method::Guided) {
        judgeSegments(quality, *model.part<Segmentation>(), !model.part<ColumnScaling>());
    }
    quality.verdict = quality.verdict.isEmpty() ? unjudged() : quality.verdict;
    quality.warnings = shown(model.warnings);
    return quality;
}

} // namespace hazemap
