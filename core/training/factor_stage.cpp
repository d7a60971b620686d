#include "core/settings/options.h"
#include "core/training/stage.h"

namespace hazemap {
namespace {

class FactorStage final : public StageRunner {
public:
    explicit FactorStage(const StageInput& input)
        : trainer_({std::get<Ratings>(input.data).byUser, input.soFar.holdout->ratings, input.soFar.holdout->scored},
                   factorOptions(input.soFar.settings)) {}

    bool step(const std::stop_token& stop) override { return trainer_.step(stop); }
    Progress progress() const override { return trainer_.progress(); }

    void report(Model& snapshot, History& history, bool exact) const override {
        const std::vector<FactorStep>& steps = trainer_.history();
        history.add(curveOf(Measure::TrainRmse, steps, &FactorStep::trainRmse));
        history.add(curveOf(Measure::TestRmse, steps, &FactorStep::testRmse));
        history.add(curveOf(Measure::Components, steps, &FactorStep::components));
        if (exact && !steps.empty()) {
            snapshot.factors = std::make_shared<const Factors>(trainer_.model());
            snapshot.factorScores = trainer_.summary();
            const auto baseline = static_cast<float>(snapshot.factorScores.biasRmse);
            history.add({.measure = Measure::BaselineRmse, .values = std::vector(steps.size(), baseline)});
        }
    }

private:
    FactorTrainer trainer_;
};

} // namespace

std::unique_ptr<StageRunner> factorStage(const StageInput& input) {
    return std::make_unique<FactorStage>(input);
}

} // namespace hazemap
