#include "core/factors/preparation.h"

#include "core/factors/passes.h"

#include <oneapi/tbb/parallel_invoke.h>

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
    const RatingRows byUser(data_.byUser, data_.heldOut);
    problem_.scale = scaleOf(byUser, stop);
    byItem_ = transposeInBands(byUser, stop);
    training_.byUser = {{byUser}};
    for (const ItemBand& band : byItem_) {
        training_.byItem.bands.emplace_back(band.byItem);
    }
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
    skippedByItem_.resize(byItem_.size());
    forBlocks(byItem_.size(), stop,
              [&](std::size_t band) { skippedByItem_[band] = byItem_[band].entriesOf(validation_, stop); });
    withoutValidation_.byUser = {{RatingRows(data_.byUser, skippedByUser_)}};
    for (std::size_t band = 0; band < byItem_.size(); ++band) {
        withoutValidation_.byItem.bands.emplace_back(byItem_[band].byItem, skippedByItem_[band]);
    }
}

// The features know that the validation ratings exist, though not their values. Of held-out ones they know nothing.
void Preparation::findFeatures(const std::stop_token& stop) {
    if (options_.form == FactorForm::Paper) {
        return;
    }
    const Bands& byUser = training_.byUser;
    const Bands& byItem = training_.byItem;
    const std::uint64_t seed = seedFor(options_.seed, Draw::Patterns);
    tbb::parallel_invoke(
        [&] {
            problem_.patterns = findPatterns(byUser, byItem, Features::patternCount, seed, stop);
            problem_.users = featuresOf(byUser, problem_.patterns, stop);
        },
        [&] {
            problem_.items = featuresOf(byItem, findPatterns(byItem, byUser, Features::patternCount, seed, stop), stop);
        });
}

} // namespace hazemap::vb
