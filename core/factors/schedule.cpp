#include "core/factors/schedule.h"

#include <array>

namespace hazemap::vb {
namespace {

constexpr std::array<std::size_t, 5> candidates{2, 5, 10, 20, 40};
constexpr int biasIterations = 8;
constexpr int defaultIterations = 30;

/// A tenth of the ratings, but no more than are needed to tell the trials apart.
double sliceOf(std::size_t ratings) {
    constexpr double enough = 200'000;
    constexpr std::size_t tooFew = 50;
    return ratings < tooFew ? 0 : std::min(0.1, enough / static_cast<double>(ratings));
}

} // namespace

Schedule::Schedule(const FactorData& data, const FactorOptions& options) {
    using Role = FitPhase::Role;
    const std::size_t rank = std::min<std::size_t>(data.byUser.rowCount(), data.byUser.columnCount);
    if (options.components == 0 && rank > candidates.front()) {
        validationFraction_ = sliceOf(data.byUser.entryCount() - data.heldOut.size());
    }
    const bool paper = options.form == FactorForm::Paper;
    if (validationFraction_ > 0) {
        const int trialIterations = paper ? 30 : 10;
        phases_.push_back({Role::Trial, 0, biasIterations});
        for (const std::size_t components : candidates) {
            if (components <= rank) {
                phases_.push_back({Role::Trial, components, trialIterations});
            }
        }
    }
    const int usual = paper ? FactorOptions::paper().iterations : defaultIterations;
    phases_.push_back({Role::Final, options.components > 0 ? options.components : candidates.front(),
                       options.iterations > 0 ? options.iterations : usual});
    if (!data.test.empty()) {
        phases_.push_back({Role::Baseline, 0, biasIterations});
    }
}

int Schedule::iterationsAhead() const {
    int iterations = 0;
    for (const FitPhase& ahead : std::span(phases_).subspan(next_)) {
        iterations += ahead.iterations;
    }
    return iterations;
}

bool Schedule::endTrial(double validationRmse) {
    const std::size_t components = phases_[next_++].components;
    if (components == 0) {
        biasRmse_ = validationRmse;
        return false;
    }
    const auto finalPhase = std::ranges::find(phases_, FitPhase::Role::Final, &FitPhase::role);
    if (!bestRmse_ || validationRmse < *bestRmse_) {
        bestRmse_ = validationRmse;
        finalPhase->components = components;
        misses_ = 0;
        return true;
    }
    // One miss may be chance. After two, the larger and costlier trials are not worth running.
    if (++misses_ == 2) {
        next_ = finalPhase - phases_.begin();
    }
    return false;
}

std::optional<bool> Schedule::trialsBeatBiases() const {
    return bestRmse_ ? std::optional(clearlyBelow(*bestRmse_, biasRmse_)) : std::nullopt;
}

bool clearlyBelow(double rmse, double baseline) {
    constexpr double margin = 0.002;
    return rmse < (1 - margin) * baseline;
}

} // namespace hazemap::vb
