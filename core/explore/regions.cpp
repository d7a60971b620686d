#include "core/explore/regions.h"

#include "core/data/indices.h"
#include "core/lattice/u_matrix.h"

#include <optional>
#include <queue>
#include <utility>

namespace hazemap {
namespace {

/// Two things that may be joined.
struct Link {
    double cost = 0;
    double weight = 0; ///< Of both. Among equal costs the light go first, or one group would swallow a plain.
    Index from = 0;
    Index to = 0;

    auto operator<=>(const Link&) const = default;
};

using CheapestFirst = std::priority_queue<Link, std::vector<Link>, std::greater<>>;

/// For each cell, the occupied cell that it goes with. Occupied cells flood the empty ones by the smallest steps
/// first, so that two floods meet on a ridge of the U-matrix.
std::vector<Index> floodEmptyCells(const Lattice& lattice, const Matrix<float>& features,
                                   std::span<const float> weights) {
    std::vector<Index> ownerOf(lattice.size(), noIndex);
    CheapestFirst shore;
    const auto claim = [&](Index cell, Index owner) {
        ownerOf[cell] = owner;
        for (const Index other : lattice.neighbours(cell)) {
            if (ownerOf[other] == noIndex && weights[other] <= 0) {
                shore.push({squaredDistance(features, cell, other), 0, cell, other});
            }
        }
    };
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        if (weights[cell] > 0) {
            claim(cell, cell);
        }
    }
    if (std::ranges::none_of(weights, [](float weight) { return weight > 0; })) {
        claim(0, 0);
    }
    while (!shore.empty()) {
        const Link link = shore.top();
        shore.pop();
        if (ownerOf[link.to] == noIndex) {
            claim(link.to, ownerOf[link.from]);
        }
    }
    return ownerOf;
}

/// Groups of cells that touch, and what it would cost to merge them: the rise in the weighted sum of squares.
class WardGraph {
public:
    WardGraph(const Lattice& lattice, Matrix<float> features, std::span<const float> weights,
              std::span<const Index> ownerOf)
        : centres_(std::move(features)), weights_(weights.begin(), weights.end()), touching_(lattice.size()) {
        for (Index cell = 0; cell < lattice.size(); ++cell) {
            for (const Index other : lattice.neighbours(cell)) {
                if (ownerOf[cell] < ownerOf[other] && connect(ownerOf[cell], ownerOf[other])) {
                    offer(ownerOf[cell], ownerOf[other]);
                }
            }
        }
    }

    /// Merges `to` into `from` for the cheapest link; gives nothing when one group is left.
    std::optional<Link> mergeCheapest() {
        while (!links_.empty()) {
            const Link link = links_.top();
            links_.pop();
            // A group's weight changes with each merge, which marks its older links as stale.
            if (weights_[link.from] > 0 && weights_[link.to] > 0 &&
                weights_[link.from] + weights_[link.to] == link.weight) {
                merge(link.from, link.to);
                return link;
            }
        }
        return std::nullopt;
    }

private:
    bool connect(Index a, Index b) {
        if (a == b || std::ranges::find(touching_[a], b) != touching_[a].end()) {
            return false;
        }
        touching_[a].push_back(b);
        touching_[b].push_back(a);
        return true;
    }

    void offer(Index a, Index b) {
        const double both = weights_[a] + weights_[b];
        links_.push({weights_[a] * weights_[b] / both * squaredDistance(centres_, a, b), both, a, b});
    }

    void merge(Index kept, Index absorbed) {
        weights_[kept] += weights_[absorbed];
        const auto share = static_cast<float>(std::exchange(weights_[absorbed], 0) / weights_[kept]);
        std::ranges::transform(centres_.row(kept), centres_.row(absorbed), centres_.row(kept).begin(),
                               [share](float own, float other) { return own + share * (other - own); });
        for (const Index other : std::exchange(touching_[absorbed], {})) {
            std::erase(touching_[other], absorbed);
            connect(other, kept);
        }
        for (const Index other : touching_[kept]) {
            offer(kept, other);
        }
    }

    Matrix<float> centres_;
    std::vector<double> weights_;
    std::vector<std::vector<Index>> touching_;
    CheapestFirst links_;
};

} // namespace

std::vector<Index> Regions::cellsOf(Index region) const {
    std::vector<Index> cells;
    for (Index cell = 0; cell < regionOfCell.size(); ++cell) {
        if (regionOfCell[cell] == region) {
            cells.push_back(cell);
        }
    }
    return cells;
}

RegionTree::RegionTree(const Lattice& lattice, const Matrix<float>& features, std::span<const float> weights)
    : weights_(weights.begin(), weights.end()) {
    const std::vector<Index> ownerOf = floodEmptyCells(lattice, features, weights);
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        if (ownerOf[cell] != cell) {
            merges_.push_back({ownerOf[cell], cell});
        }
    }
    WardGraph graph(lattice, features, weights, ownerOf);
    while (const auto link = graph.mergeCheapest()) {
        merges_.push_back({link->from, link->to});
    }
}

Index RegionTree::maxCount() const {
    return std::max(1U, static_cast<Index>(std::ranges::count_if(weights_, [](float weight) { return weight > 0; })));
}

Regions RegionTree::cut(Index count) const {
    if (weights_.empty()) {
        return {};
    }
    std::vector<Index> groupOf = firstIndices(weights_.size());
    // Backwards, so that the keeper of each merge already knows its final group.
    for (std::size_t merge = weights_.size() - std::clamp(count, 1U, maxCount()); merge-- > 0;) {
        groupOf[merges_[merge].absorbed] = groupOf[merges_[merge].kept];
    }
    std::vector<double> weightOf(weights_.size());
    std::vector<Index> groups;
    for (Index cell = 0; cell < groupOf.size(); ++cell) {
        weightOf[groupOf[cell]] += weights_[cell];
        if (groupOf[cell] == cell) {
            groups.push_back(cell);
        }
    }
    std::ranges::sort(groups, {}, [&](Index group) { return std::pair(-weightOf[group], group); });

    Regions regions;
    std::vector<Index> numberOf(weights_.size());
    for (const Index group : groups) {
        numberOf[group] = regions.size();
        regions.weights.push_back(weightOf[group]);
    }
    for (const Index group : groupOf) {
        regions.regionOfCell.push_back(numberOf[group]);
    }
    return regions;
}

} // namespace hazemap
