#include "core/explore/regions.h"

#include "core/data/indices.h"
#include "core/lattice/u_matrix.h"

#include <map>
#include <optional>
#include <queue>
#include <ranges>
#include <set>
#include <utility>

namespace hazemap {
namespace {

/// Two things that may be joined.
struct Link {
    bool crosses = false; ///< From one territory into another.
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
                                   std::span<const float> weights, std::span<const Index> segmentOf) {
    std::vector<Index> ownerOf(lattice.size(), noIndex);
    CheapestFirst shore;
    const auto claim = [&](Index cell, Index owner) {
        ownerOf[cell] = owner;
        for (const Index other : lattice.neighbours(cell)) {
            if (ownerOf[other] == noIndex && weights[other] <= 0) {
                shore.push(
                    {segmentOf[owner] != segmentOf[other], squaredDistance(features, cell, other), 0, cell, other});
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
              std::span<const Index> ownerOf, std::span<const Index> segmentOf)
        : segmentOf_(segmentOf), centres_(std::move(features)), weights_(weights.begin(), weights.end()),
          touching_(lattice.size()) {
        for (Index cell = 0; cell < lattice.size(); ++cell) {
            for (const Index other : lattice.neighbours(cell)) {
                if (ownerOf[cell] < ownerOf[other] && connect(ownerOf[cell], ownerOf[other])) {
                    offer(ownerOf[cell], ownerOf[other]);
                }
            }
        }
    }

    /// Merges `to` into `from` for the cheapest link; gives nothing when there is none.
    std::optional<Link> mergeCheapest(bool mayCross) {
        while (!links_.empty() && (mayCross || !links_.top().crosses)) {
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

    bool isGroup(Index cell) const { return weights_[cell] > 0; }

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
        links_.push({segmentOf_[a] != segmentOf_[b], weights_[a] * weights_[b] / both * squaredDistance(centres_, a, b),
                     both, a, b});
    }

    std::span<const Index> segmentOf_;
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

std::vector<Index> Regions::regionsOf(std::vector<Index> cells) const {
    for (Index& cell : cells) {
        cell = cell == noIndex ? noIndex : regionOfCell[cell];
    }
    return cells;
}

RegionTree::RegionTree(const Lattice& lattice, const Matrix<float>& features, std::span<const float> weights,
                       std::span<const Index> segmentOfCell)
    : weights_(weights.begin(), weights.end()), segmentOfCell_(segmentOfCell.begin(), segmentOfCell.end()) {
    segmentOfCell_.resize(lattice.size());
    const std::vector<Index> ownerOf = floodEmptyCells(lattice, features, weights, segmentOfCell_);
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        if (ownerOf[cell] != cell) {
            merges_.push_back({ownerOf[cell], cell});
        }
    }
    WardGraph graph(lattice, features, weights, ownerOf, segmentOfCell_);
    while (const auto link = graph.mergeCheapest(false)) {
        merges_.push_back({link->from, link->to});
    }

    // A territory may lie in pieces that do not touch.
    std::map<Index, Index> groupOfSegment;
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        if (const Index group =
                graph.isGroup(cell) ? groupOfSegment.emplace(segmentOfCell_[cell], cell).first->second : cell;
            group != cell) {
            graph.merge(group, cell);
            merges_.push_back({group, cell});
        }
    }
    usualCount_ = segmentOfCell.empty() ? defaultRegionCount : static_cast<Index>(groupOfSegment.size());
    while (const auto link = graph.mergeCheapest(true)) {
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
    for (std::size_t merge = weights_.size() - std::clamp(count == 0 ? usualCount_ : count, 1U, maxCount());
         merge-- > 0;) {
        groupOf[merges_[merge].absorbed] = groupOf[merges_[merge].kept];
    }
    std::vector<double> weightOf(weights_.size());
    std::vector<Index> firstSegmentOf(weights_.size(), noIndex);
    std::vector<Index> groups;
    for (Index cell = 0; cell < groupOf.size(); ++cell) {
        weightOf[groupOf[cell]] += weights_[cell];
        if (weights_[cell] > 0) {
            firstSegmentOf[groupOf[cell]] = std::min(firstSegmentOf[groupOf[cell]], segmentOfCell_[cell]);
        }
        if (groupOf[cell] == cell) {
            groups.push_back(cell);
        }
    }
    std::ranges::sort(groups, {}, [&](Index group) { return std::pair(-weightOf[group], group); });

    // The heaviest piece of a segment keeps its place, and with that its number and colour.
    std::set<Index> placed;
    std::vector<Index> rankOf(weights_.size());
    Index next = std::ranges::max(segmentOfCell_) + 1;
    for (const Index group : groups) {
        const Index segment = firstSegmentOf[group];
        rankOf[group] = segment != noIndex && placed.insert(segment).second ? segment : next++;
    }
    std::ranges::transform(groupOf, groupOf.begin(), [&rankOf](Index group) { return rankOf[group]; });
    return drawn(groupOf);
}

Regions RegionTree::drawn(std::span<const Index> regionOfCell) const {
    std::vector<Index> numbers(regionOfCell.begin(), regionOfCell.end());
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    Regions regions{.weights = std::vector<double>(numbers.size())};
    for (Index cell = 0; cell < regionOfCell.size(); ++cell) {
        regions.regionOfCell.push_back(
            static_cast<Index>(std::ranges::lower_bound(numbers, regionOfCell[cell]) - numbers.begin()));
        regions.weights[regions.regionOfCell.back()] += weights_[cell];
    }
    return regions;
}

Regions RegionTree::merged(const Regions& regions, std::span<const Index> some) const {
    std::vector<Index> regionOfCell = regions.regionOfCell;
    for (const Index region : some) {
        std::ranges::replace(regionOfCell, region, std::ranges::min(some));
    }
    return drawn(regionOfCell);
}

Regions RegionTree::split(const Regions& regions, Index region) const {
    const auto isInside = [&](Index cell) { return regions.regionOfCell[cell] == region; };
    std::vector<Merge> inside;
    std::ranges::copy_if(merges_, std::back_inserter(inside),
                         [&](Merge merge) { return isInside(merge.kept) && isInside(merge.absorbed); });
    const std::vector<Index> cells = regions.cellsOf(region);
    if (inside.size() + 1 == cells.size() && !inside.empty()) { // else it was merged by hand, and is in pieces already
        inside.pop_back();
    }
    std::vector<Index> groupOf = firstIndices(weights_.size());
    for (const Merge merge : inside | std::views::reverse) {
        groupOf[merge.absorbed] = groupOf[merge.kept];
    }

    std::map<Index, double> weightOf;
    for (const Index cell : cells) {
        if (weights_[cell] > 0) {
            weightOf[groupOf[cell]] += weights_[cell];
        }
    }
    std::vector<Index> regionOfCell = regions.regionOfCell;
    if (weightOf.size() > 1) {
        const Index lightest =
            std::ranges::min_element(weightOf, {}, [](const auto& group) { return group.second; })->first;
        for (const Index cell : cells) {
            regionOfCell[cell] = groupOf[cell] == lightest ? regions.size() : region;
        }
    }
    return drawn(regionOfCell);
}

} // namespace hazemap
