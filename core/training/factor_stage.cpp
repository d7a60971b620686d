#include "core/training/stages.h"

namespace hazemap {
namespace {

class FactorStage final : public StageRunner {
public:
    explicit FactorStage(const StageInput& input)
        : earlier_(input.earlier != nullptr && input.earlier->stage > Stage::Factors && input.earlier->part<Factors>()
                       ? input.earlier
                       : nullptr),
          trainer_({pairsOf(input.data)->byUser, input.soFar.holdout->ratings, input.soFar.holdout->scored},
                   input.options.factors) {}

    bool step(const std::stop_token& stop) override { return trainer_.step(stop); }
    Progress progress() const override { return earlier_ != nullptr ? Progress() : trainer_.progress(); }

    void report(Model& model, History& history, bool exact) const override {
        if (earlier_ != nullptr) {
            keep<Factors, FactorSummary>(*earlier_, model.parts);
            model.seconds[Stage::Factors] = earlier_->secondsOf(Stage::Factors);
            std::ranges::copy_if(earlier_->history->curves, std::back_inserter(history.curves),
                                 [](const Curve& curve) { return stageOf(curve.measure) == Stage::Factors; });
            return;
        }
        const std::vector<FactorStep>& steps = trainer_.history();
        history.add(curveOf(Measure::TrainRmse, steps, &FactorStep::trainRmse));
        history.add(curveOf(Measure::TestRmse, steps, &FactorStep::testRmse));
        history.add(curveOf(Measure::Components, steps, &FactorStep::components));
        if (exact && !steps.empty()) {
            model.add(trainer_.model());
            model.add(trainer_.summary());
            const auto baseline = static_cast<float>(model.part<FactorSummary>()->biasRmse);
            history.add({.measure = Measure::BaselineRmse, .values = std::vector(steps.size(), baseline)});
        }
    }

private:
    const Model* earlier_; ///< Null unless its factors are kept.
    FactorTrainer trainer_;
};

} // namespace

StagePlan factorStage(const Dataset& data, const Options& options) {
    return {Stage::Factors, {SettingGroup::Factors}, factorMemory(data, options), startStage<FactorStage>};
}

} // namespace hazemap
