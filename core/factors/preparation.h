#pragma once

#include "core/factors/fit.h"
#include "core/factors/transpose.h"

namespace hazemap::vb {

/// Everything that is worked out once before the iterations, in steps that may each be stopped and tried again.
class Preparation {
public:
    static constexpr int stepCount = 3;

    Preparation(const FactorData& data, const FactorOptions& options, double validationFraction);
    Preparation(const Preparation&) = delete;
    Preparation& operator=(const Preparation&) = delete;

    void step(const std::stop_token& stop);
    int stepsDone() const { return stepsDone_; }

    // These need every step done.
    const Problem& problem() const { return problem_; }
    const RatingViews& training() const { return training_; }
    const RatingViews& withoutValidation() const { return withoutValidation_; }
    std::span<const Rating> validation() const { return validation_; }

private:
    void transpose(const std::stop_token& stop);
    void setValidationAside(const std::stop_token& stop);
    void findFeatures(const std::stop_token& stop);

    FactorData data_;
    FactorOptions options_;
    double validationFraction_;
    int stepsDone_ = 0;

    std::vector<ItemBand> byItem_; ///< The training ratings, and the only copy made of them.
    std::vector<Rating> validation_;
    std::vector<Offset> skippedByUser_;
    std::vector<std::vector<Offset>> skippedByItem_; ///< Per band.
    RatingViews training_;
    RatingViews withoutValidation_;
    Problem problem_;
};

} // namespace hazemap::vb
