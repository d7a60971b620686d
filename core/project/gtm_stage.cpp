#include "core/gtm/gtm_trainer.h"
#include "core/project/model_options.h"
#include "core/project/stage_runner.h"

namespace hazemap {
namespace {

class GtmStage final : public StageRunner {
public:
    explicit GtmStage(const StageInput& input)
        : input_(input), rows_(input.data),
          trainer_(rows_, input.soFar.holdout->rows, gtmOptions(input.soFar.settings, kindOf(input.data))) {}

    bool step(const std::stop_token& stop) override {
        if (!trainer_.step(stop)) {
            return false;
        }
        steps_.push_back(trainer_.likelihoods());
        return true;
    }

    Progress progress() const override { return trainer_.progress(); }

    void report(Snapshot& snapshot, History& history, bool exact) const override {
        if (steps_.empty()) {
            return;
        }
        history.add(curveOf(Measure::TrainLikelihood, steps_, &GtmLikelihoods::training));
        history.add(curveOf(Measure::TestLikelihood, steps_, &GtmLikelihoods::heldOut));
        history.add(curveOf(Measure::GlobalTrainLikelihood, steps_, &GtmLikelihoods::globalTraining));
        history.add(curveOf(Measure::GlobalTestLikelihood, steps_, &GtmLikelihoods::globalHeldOut));
        snapshot.gtm = trainer_.model();
        snapshot.placement = std::make_shared<const GtmPlacement>(trainer_.placement());
        snapshot.gtmIterations = static_cast<int>(steps_.size());
        if (exact) {
            snapshot.gtmScores = input_.test != nullptr ? scoreRows(*snapshot.gtm, *input_.test)
                                                        : scoreRows(*snapshot.gtm, rows_, snapshot.holdout->rows);
        }
    }

private:
    StageInput input_;
    SymbolRows rows_;
    GtmTrainer trainer_;
    std::vector<GtmLikelihoods> steps_;
};

} // namespace

std::unique_ptr<StageRunner> gtmStage(const StageInput& input) {
    return std::make_unique<GtmStage>(input);
}

} // namespace hazemap
