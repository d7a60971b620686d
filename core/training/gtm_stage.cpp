#include "core/data/indices.h"
#include "core/gtm/gtm_trainer.h"
#include "core/gtm/training_memory.h"
#include "core/model/new_rows.h"
#include "core/training/stages.h"

namespace hazemap {
namespace {

GtmGuidance guidanceOf(const Dataset& data, const Model& model) {
    constexpr std::size_t rowsPerBlock = 1 << 18; // bounds the memory
    const SideSegments& found = model.part<Segmentation>()->of(Side::Users);
    GtmGuidance guidance{found.segments.size(), found.membership.segments};
    const ContentView content(data);
    for (std::size_t first = 0; first < content.rows().size(); first += rowsPerBlock) {
        ContentRows block = content.rows();
        block.offsets = block.offsets.subspan(first, std::min(rowsPerBlock, block.size() - first) + 1);
        std::ranges::copy(found.segments.planePositions(model.part<ContentSpace>()->place(block)),
                          std::back_inserter(guidance.startOfRow));
    }
    return guidance;
}

GtmTrainer trainerFor(const SymbolRows& rows, const StageInput& input) {
    if (input.options.model == Method::Guided) {
        return {rows, input.soFar.holdout->rows, input.options.gtmOptions(), guidanceOf(input.data, input.soFar)};
    }
    return {rows, input.soFar.holdout->rows, input.options.gtmOptions()};
}

class GtmStage final : public StageRunner {
public:
    explicit GtmStage(const StageInput& input) : input_(input), rows_(input.data), trainer_(trainerFor(rows_, input)) {}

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
        fit.blend = trainer_.forecastBlend();
        if (exact && input_.test != nullptr) {
            fit.scores = scoreRows(*fit.model, *input_.test);
        }
        if (exact && input_.test != nullptr && fit.blend) {
            const ForecastScores blended =
                scoreForecast(*fit.model, *fit.blend, *input_.test, firstIndices(rowsOf(*input_.test).size()));
            fit.scores.perplexity = blended.perplexity;
            fit.scores.globalPerplexity = blended.globalPerplexity;
        }
        if (const Vocabulary& vocabulary = fit.model->vocabulary();
            exact && vocabulary.pools && vocabulary.pooledSymbols > 0) {
            model.warnings.push_back(
                StoredText::of(
                    QT_TRANSLATE_NOOP("StoredText", "Rare symbols pooled as (other): %L1, with %L2% of the events."))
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
    const double bytes =
        gtmTrainingBytes(data, options.gtmOptions(), options.model == Method::Guided ? mostSegmentsOf(options) : 0);
    return {Stage::Gtm, {SettingGroup::Segments, SettingGroup::Gtm}, {bytes}, startStage<GtmStage>};
}

} // namespace hazemap
