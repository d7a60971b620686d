#pragma once

#include "core/data/trainer.h"
#include "core/ranking/ranking_model.h"

#include <memory>
#include <optional>

namespace hazemap {

struct RankerOptions {
    /// Unset: it is chosen on a slice of the data. Pass a trained model's to fit again, on more data, without tuning.
    std::optional<RankerBlend> blend;
    /// Whether to fit again after tuning, with the slice taken back in. A model that is only to be scored can do
    /// without: that saves 40% of the time, and the score comes out a little low.
    bool refit = true;
    std::uint64_t seed = 1;
};

/// Trains a ranker in two to five steps: axes, links, the blend, and axes and links again.
class RankerTrainer final : public Trainer {
public:
    /// `amounts` is users by items (see amounts.h), of any size.
    explicit RankerTrainer(std::shared_ptr<const SparseRows> amounts, RankerOptions options = {});
    ~RankerTrainer() override;

    bool step(const std::stop_token& stop) override;
    Progress progress() const override;

    /// The best model so far; null before the second step has finished.
    std::shared_ptr<const RankingModel> model() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Takes all steps. Null after a stop request.
std::shared_ptr<const RankingModel> trainRanker(std::shared_ptr<const SparseRows> amounts, RankerOptions options = {},
                                                const std::stop_token& stop = {});

/// The most bytes that training holds at once, beside the amounts.
std::uint64_t rankerPeakMemory(std::uint64_t users, std::uint64_t items, std::uint64_t pairs);

} // namespace hazemap
