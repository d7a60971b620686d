#pragma once

#include "core/data/index.h"

#include <vector>

namespace hazemap {

struct ScoredItem {
    Index item = noIndex;
    float score = 0;

    bool operator==(const ScoredItem&) const = default;
};

/// Keeps the `count` highest scores that it is offered, in any order. Of equal scores, the lower item wins.
class BestItems {
public:
    explicit BestItems(std::size_t count) : count_(count) {}

    /// −∞ and NaN are never kept.
    void offer(Index item, float score) {
        if (score >= bar_) {
            kept_.push_back({item, score});
            if (kept_.size() / 2 > count_) {
                prune();
            }
        }
    }

    /// In no particular order.
    std::vector<ScoredItem> unsorted() && {
        prune();
        kept_.shrink_to_fit();
        return std::move(kept_);
    }

    /// The best first.
    std::vector<ScoredItem> sorted() && {
        std::vector<ScoredItem> best = std::move(*this).unsorted();
        std::ranges::sort(best, better);
        return best;
    }

private:
    static constexpr auto better = [](ScoredItem a, ScoredItem b) {
        return a.score > b.score || (a.score == b.score && a.item < b.item);
    };

    void prune() {
        if (kept_.size() > count_) {
            std::ranges::nth_element(kept_, kept_.begin() + static_cast<std::ptrdiff_t>(count_), better);
            bar_ = kept_[count_].score;
            kept_.resize(count_);
        }
    }

    std::size_t count_;
    float bar_ = std::numeric_limits<float>::lowest();
    std::vector<ScoredItem> kept_;
};

} // namespace hazemap
