#include "core/gtm/gtm_trainer.h"
#include "core/training/stages.h"

namespace hazemap {
namespace {

class GtmStage final : public StageRunner {
public:
    explicit GtmStage(const StageInput& input)
        : input_(input), rows_(input.data), trainer_(rows_, input.soFar.holdout->rows, input.options.gtmOptions()) {}

    bool step(const std::stop_token& stop) override { return trainer_.step(stop); }
    Progress progress() const override { return trainer_.progress(); }

    void report(Model& model, History& history, bool exact) const override {
        const std::span steps = trainer_.history();
        if (steps.empty()) {
            return;
        }
        history.add(curveOf(Measure::TrainLikelihood, steps, &GtmLikelihoods::training));
        history.add(curveOf(Measure::TestLikelihood, steps, &GtmLikelihoods::heldOut));
        history.add(curveOf(Measure::GlobalTrainLikelihood, steps, &GtmLikelihoods::globalTraining));
        history.add(curveOf(Measure::GlobalTestLikelihood, steps, &GtmLikelihoods::globalHeldOut));
        GtmFit fit{trainer_.model(), std::make_shared<const GtmPlacement>(trainer_.placement())};
        if (exact && input_.test != nullptr) {
            fit.scores = scoreRows(*fit.model, *input_.test);
        }
        if (const Vocabulary& vocabulary = fit.model->vocabulary();
            exact && vocabulary.pools && vocabulary.pooledSymbols > 0) {
            model.warnings.push_back(
                StoredText::tr("Rare symbols pooled as (other): %L1, with %L2% of the events.")
                    .arg(vocabulary.pooledSymbols, std::round(1000 * vocabulary.pooledShare) / 10));
        }
        model.maps.push_back({{Side::Users, input_.options.model},
                              std::move(fit),
                              static_cast<int>(steps.size()),
                              progress().finished()});
    }

private:
    StageInput input_;
    SymbolRows rows_;
    GtmTrainer trainer_;
};

} // namespace

StagePlan gtmStage(const Dataset& data, const Options& options) {
    const GtmOptions gtm = options.gtmOptions();
    const auto symbols = static_cast<double>(std::min<std::size_t>(SymbolRows(data).symbols().size(), gtm.maxSymbols));
    const double aspects = gtm.aspectLattice().size();
    const double bytes = 4 * sizeof(float) * (symbols + aspects) * (gtm.pointLattice().size() + aspects);
    return {Stage::Gtm, SettingGroup::Gtm, bytes, startStage<GtmStage>};
}

} // namespace hazemap
