#include "core/gtm/gtm_trainer.h"
#include "core/settings/options.h"
#include "core/training/stage.h"

namespace hazemap {
namespace {

class GtmStage final : public StageRunner {
public:
    explicit GtmStage(const StageInput& input)
        : input_(input), rows_(input.data),
          trainer_(rows_, input.soFar.holdout->rows, gtmOptions(input.soFar.settings, kindOf(input.data))) {}

    bool step(const std::stop_token& stop) override { return trainer_.step(stop); }

    Progress progress() const override { return trainer_.progress(); }

    void report(Model& snapshot, History& history, bool exact) const override {
        const std::span steps = trainer_.history();
        if (steps.empty()) {
            return;
        }
        history.add(curveOf(Measure::TrainLikelihood, steps, &GtmLikelihoods::training));
        history.add(curveOf(Measure::TestLikelihood, steps, &GtmLikelihoods::heldOut));
        history.add(curveOf(Measure::GlobalTrainLikelihood, steps, &GtmLikelihoods::globalTraining));
        history.add(curveOf(Measure::GlobalTestLikelihood, steps, &GtmLikelihoods::globalHeldOut));
        snapshot.gtm = trainer_.model();
        snapshot.placement = std::make_shared<const GtmPlacement>(trainer_.placement());
        snapshot.gtmIterations = static_cast<int>(steps.size());
        if (exact) {
            snapshot.gtmScores = input_.test != nullptr ? scoreRows(*snapshot.gtm, *input_.test)
                                                        : scoreRows(*snapshot.gtm, rows_, snapshot.holdout->rows);
        }
    }

private:
    StageInput input_;
    SymbolRows rows_;
    GtmTrainer trainer_;
};

} // namespace

std::unique_ptr<StageRunner> gtmStage(const StageInput& input) {
    return std::make_unique<GtmStage>(input);
}

} // namespace hazemap
