#include "core/gtm/aspect_prior.h"

#include "core/gtm/row_sums.h"

#include <tbb/parallel_for.h>

#include <cmath>

namespace hazemap {
namespace {

/// Lets a context without counts take G.
constexpr double leastAlpha = 1e-10;

/// The pseudo-count that holds a preference to 1.
constexpr float preferencePseudoCount = 0.2F;

double perplexityOf(std::span<const float> probabilities) {
    double entropy = 0;
    for (const double probability : probabilities) {
        entropy -= probability > 0 ? probability * std::log(probability) : 0;
    }
    return std::exp(entropy);
}

} // namespace

AspectPrior::AspectPrior(std::shared_ptr<const Chain> chain, const GtmOptions& options) : chain_(std::move(chain)) {
    // The more outcomes a context has in effect, the more data an aspect needs before it may differ from the prior.
    // A GTM needs less than a mixture, since neighbours already smooth each other.
    const double perOutcome = options.smoothing * (options.kind == GtmKind::Gtm ? 1.5 : 4.5);
    for (Index context = 0; context < chain_->contextCount(); ++context) {
        const auto global =
            std::span(chain_->global).subspan(chain_->firstFeature(context), chain_->modelled[context].size() + 1);
        alpha_.push_back(static_cast<float>(std::max(leastAlpha, perOutcome * perplexityOf(global))));
    }
}

SymbolPreferences AspectPrior::evenPreferences(std::size_t aspects) const {
    if (chain_->order == 0) {
        return {};
    }
    return {{chain_->outcomeCount(), aspects, 1}, {chain_->contextCount(), aspects, 1}};
}

Matrix<float> AspectPrior::scalesOf(const Matrix<float>& preferences) const {
    Matrix<float> scales(chain_->contextCount(), preferences.cols());
    tbb::parallel_for(Index{0}, chain_->contextCount(), [&](Index context) {
        const auto row = scales.row(context);
        float plain = 0;
        for (Index feature = chain_->firstFeature(context); feature < chain_->remainder(context); ++feature) {
            plain += chain_->global[feature];
            addScaled(row, preferences.row(chain_->outcomeOf(context, feature)), chain_->global[feature]);
        }
        std::ranges::transform(row, row.begin(),
                               [plain](float preferred) { return preferred > 0 ? plain / preferred : 1; });
    });
    return scales;
}

SymbolPreferences AspectPrior::refit(const SymbolPreferences& preferences, const Matrix<float>& counts) const {
    if (preferences.ofOutcome.empty()) {
        return preferences;
    }
    Matrix<float> observed(chain_->outcomeCount(), counts.cols(), preferencePseudoCount);
    Matrix<float> expected = observed;
    std::vector<float> steps;
    for (Index context = 0; context < chain_->contextCount(); ++context) {
        const Index first = chain_->firstFeature(context);
        const Index remainder = chain_->remainder(context);
        steps.assign(counts.cols(), 0);
        float plain = 0;
        for (Index feature = first; feature < remainder; ++feature) {
            plain += chain_->global[feature];
            addScaled(steps, counts.row(feature));
            addScaled(observed.row(chain_->outcomeOf(context, feature)), counts.row(feature));
        }
        multiplyBy(steps, preferences.scale.row(context));
        for (Index feature = first; feature < remainder; ++feature) {
            addScaled(expected.row(chain_->outcomeOf(context, feature)), steps, chain_->global[feature] / plain);
        }
    }
    std::ranges::transform(observed.values(), expected.values(), observed.values().begin(), std::divides());
    Matrix<float> scale = scalesOf(observed);
    return {std::move(observed), std::move(scale)};
}

void AspectPrior::addTo(std::span<float> counts, Index context, Index feature,
                        const SymbolPreferences& preferences) const {
    const float plain = alpha_[context] * chain_->global[feature];
    if (preferences.ofOutcome.empty() || feature == chain_->remainder(context)) {
        for (float& count : counts) {
            count += plain;
        }
        return;
    }
    const auto preference = preferences.ofOutcome.row(chain_->outcomeOf(context, feature));
    const auto scale = preferences.scale.row(context);
    for (std::size_t aspect = 0; aspect < counts.size(); ++aspect) {
        counts[aspect] += plain * preference[aspect] * scale[aspect];
    }
}

} // namespace hazemap
