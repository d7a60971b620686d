#include "core/factors/preparation.h"

#include "core/factors/passes.h"

#include <array>

namespace hazemap::vb {

Preparation::Preparation(const FactorData& data, const FactorOptions& options, double validationFraction)
    : data_(data), options_(options), validationFraction_(validationFraction) {}

void Preparation::step(const std::stop_token& stop) {
    constexpr std::array<void (Preparation::*)(const std::stop_token&), stepCount> steps{
        &Preparation::transpose, &Preparation::setValidationAside, &Preparation::findFeatures};
    (this->*steps[stepsDone_])(stop);
    ++stepsDone_;
}

void Preparation::transpose(const std::stop_token& stop) {
    RatingRows byUser(data_.byUser, data_.heldOut);
    problem_.scale = scaleOf(byUser, stop);
    byItem_ = byUser.transposed(stop);
    training_ = {std::move(byUser), RatingRows(byItem_)};
}

void Preparation::setValidationAside(const std::stop_token& stop) {
    if (validationFraction_ == 0) {
        return;
    }
    const HoldoutOptions options{.fraction = validationFraction_, .seed = seedFor(options_.seed, Draw::Validation)};
    const std::vector<Offset> slice = holdOutRatings(data_.byUser, {}, options, data_.heldOut, stop);
    throwIfStopped(stop);
    validation_ = ratingsAt(data_.byUser, slice);
    skippedByUser_.resize(slice.size() + data_.heldOut.size());
    std::ranges::merge(slice, data_.heldOut, skippedByUser_.begin());
    skippedByItem_ = entriesOf(byItem_, validation_, stop);
    withoutValidation_ = {RatingRows(data_.byUser, skippedByUser_), RatingRows(byItem_, skippedByItem_)};
}

// The features know that the validation ratings exist, though not their values. Of held-out ones they know nothing.
void Preparation::findFeatures(const std::stop_token& stop) {
    const auto& [byUser, byItem] = *training_;
    const bool informed = options_.form == FactorForm::Default;
    const std::uint64_t seed = seedFor(options_.seed, Draw::Patterns);
    problem_.patternCount = informed ? Features::patternCount : Factors::familiarPatterns;
    problem_.patterns = findPatterns(byUser, byItem, problem_.patternCount, seed, stop);
    if (informed) {
        problem_.users = featuresOf(byUser, problem_.patterns, stop);
        problem_.items = featuresOf(byItem, findPatterns(byItem, byUser, Features::patternCount, seed, stop), stop);
    }
}

} // namespace hazemap::vb
