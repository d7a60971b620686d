#include "core/experiments/experiment.h"

#include "core/model/ranking_scores.h"
#include "core/output/text.h"

#include <cmath>

namespace hazemap {
namespace {

std::map<Score, double> scoresOf(const Model& trained) {
    using enum Score;
    std::map<Score, double> scores;
    if (const auto factors = trained.part<FactorSummary>()) {
        scores[FactorRmse] = factors->testRmse;
        scores[Seconds] = trained.secondsOf(Stage::Factors);
    }
    if (const auto trial = trained.part<RankingTrial>()) {
        const RankingScores ours = scoreTrial(*trial, trial->ours).front();
        scores.insert({{Ndcg, ours.ndcg},
                       {Recall, ours.recall},
                       {Coverage, ours.coverage},
                       {PopularNdcg, scoreTrial(*trial, trial->popular).front().ndcg}});
    }
    for (const TrainedMap& map : trained.maps) {
        if (const GtmFit* gtm = map.gtm()) {
            scores[LogLikelihood] = gtm->scores.logLikelihood;
            scores[Perplexity] = gtm->scores.perplexity;
            scores[GlobalLogLikelihood] = gtm->scores.globalLogLikelihood;
            scores[GlobalPerplexity] = gtm->scores.globalPerplexity;
            scores[Seconds] = trained.secondsOf(Stage::Gtm);
            continue;
        }
        const bool ofUsers = map.id.side == Side::Users;
        scores[ofUsers ? UserQuantization : ItemQuantization] = map.som()->quantizationError;
        scores[ofUsers ? UserTopographic : ItemTopographic] = map.som()->topographicError;
        scores[ofUsers ? UserEmpty : ItemEmpty] = map.som()->emptyNeurons;
        scores[scores.contains(FactorRmse) ? MapRmse : TestQuantization] = map.testError;
        scores[RmseLoss] = scores.contains(FactorRmse) ? map.testError - scores[FactorRmse] : unmeasured;
        scores[Seconds] = trained.secondsOf(Stage::Maps);
    }
    std::erase_if(scores, [](const auto& entry) { return std::isnan(entry.second); });
    return scores;
}

} // namespace

Experiment::Experiment(std::shared_ptr<const Imported> input, ExperimentPlan plan)
    : results_{std::move(input), std::move(plan)} {
    results_.queue = results_.plan.runs(results_.input->data);
}

bool Experiment::step(const std::stop_token& stop) {
    if (finished()) {
        return true;
    }
    try {
        if (!run_) {
            startRun(stop);
        }
    } catch (const Cancelled&) {
        return false;
    }
    if (!run_->step(stop)) {
        return false;
    }
    if (run_->finished()) {
        finishRun();
    }
    return true;
}

void Experiment::startRun(const std::stop_token& stop) {
    const std::vector<RunResult>& rows = results_.rows;
    const RunSpec& spec = results_.queue[rows.size()];
    const Settings settings = results_.plan.settingsOf(spec, results_.abilities());
    if (rows.empty() || rows.back().spec.seed != spec.seed || rows.back().spec.trainSize != spec.trainSize) {
        previous_.reset();
        data_ = thinned(results_.input, splitData(*results_.input, settings.resolve(results_.abilities()), stop),
                        spec.trainSize, spec.seed);
    }
    run_ = std::make_unique<TrainingRun>(Project{data_.input, settings, previous_}, data_.split);
}

void Experiment::finishRun() {
    previous_ = run_->result();
    run_.reset();
    const RunSpec& spec = results_.queue[results_.rows.size()];
    const bool shown = results_.plan.kind == ExperimentKind::Paper && spec.seed == results_.queue.front().seed;
    results_.rows.push_back({spec, data_.trainSize, scoresOf(*previous_), shown ? previous_ : nullptr});
}

double Experiment::fraction() const {
    const double current = run_ && run_->stage() != Stage::Factors ? run_->progress().fraction() : 0;
    return (static_cast<double>(results_.rows.size()) + current) / static_cast<double>(results_.queue.size());
}

QString Experiment::status() const {
    if (finished()) {
        return CoreText::tr("Finished");
    }
    const RunSpec& spec = results_.queue[results_.rows.size()];
    return CoreText::tr("Run %L1 of %L2: %3, %4, seed %5")
        .arg(results_.rows.size() + 1)
        .arg(results_.queue.size())
        .arg(variantLabel(spec.variant), spec.size, QString::number(spec.seed));
}

} // namespace hazemap
