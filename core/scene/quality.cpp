#include "core/scene/quality.h"

#include "core/model/new_rows.h"
#include "core/output/text.h"
#include "core/som/noise_check.h"

#include <QLocale>

#include <cmath>

namespace hazemap {
namespace {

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
    const QString error = errors.join(QStringLiteral("\u00a0·\u00a0"));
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
    // Unsure values are noise by their own account, so such a table cannot be judged against noise.
    constexpr double leastExplained = 0.25;
    const Samples samples = samplesOf(project.data(), *project.trained);
    const double explained = varianceExplained(samples, map);
    quality.doubtful = samples.hasVariances() ? explained < leastExplained : resemblesNoise(samples);
    quality.verdict = (quality.doubtful ? CoreText::tr("This table holds too little structure to map: the neurons "
                                                       "explain %1 of its variance, as they might of random numbers.")
                                        : CoreText::tr("The neurons explain %1 of the table's variance."))
                          .arg(percentText(explained));
    quality.lines.push_back({CoreText::tr("Quantization error"), decimals(map.quantizationError),
                             CoreText::tr("The mean distance from a row to its neuron.")});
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
            quality.verdict = CoreText::tr("On unseen data, the map is %1 less surprised than one model for everyone.")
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
    if (map != nullptr && model.part<ColumnScaling>()) {
        judgeTable(quality, project, *map->som());
    }
    if (map != nullptr && map->gtm() != nullptr) {
        judgeGtm(quality, *map->gtm());
    } else if (map != nullptr) {
        judgeOrder(quality, project, map->id.method);
    }
    quality.warnings = shown(model.warnings);
    return quality;
}

} // namespace hazemap
