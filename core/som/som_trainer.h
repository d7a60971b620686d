#pragma once

#include "core/data/trainer.h"
#include "core/som/som_options.h"

#include <memory>

namespace hazemap {

/// The measures of one epoch. They come from its own search, so they describe the codebook before its update.
struct SomMeasures {
    double quantizationError = 0;
    Index emptyNeurons = 0;
    std::vector<float> priorVariance;
};

/// Trains one map, an epoch per step. Any number of trainers may step at once, and share their samples.
class SomTrainer final : public Trainer {
public:
    /// `samples` has a component and `minimumMapRows` observed rows, and variances unless the method is `Som`.
    /// A codebook given as `start` replaces that of `options.start`.
    SomTrainer(std::shared_ptr<const Samples> samples, const SomOptions& options, Matrix<float> start = {});
    ~SomTrainer() override;

    bool step(const std::stop_token& stop) override;
    Progress progress() const override;

    // These describe the last finished step, and cost nothing. Before the first, no row has a cell.
    const SomMeasures& measures() const;
    const Matrix<float>& codebook() const;
    std::span<const Index> cellOfRow() const;

    /// A copy of the above, without a topographic error.
    SomMap liveMap() const;
    /// Searches every row on the current codebook, which costs about one epoch. Also valid after a stop, and before
    /// the first step; training may go on afterwards, with the same result as without it.
    SomMap exactMap() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace hazemap
