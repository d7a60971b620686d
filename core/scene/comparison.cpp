#include "core/scene/comparison.h"
#include "core/data/indices.h"
#include "core/output/text.h"

namespace hazemap {

namespace {

constexpr double z95 = 1.96;

/// A ratio of sums over visitors. Its variance comes from how far each visitor's own sums lie from it.
struct ClusteredShare {
    void add(double hits, double total) {
        sum = {sum.hits + hits, sum.total + total};
        hitSquares += hits * hits;
        products += hits * total;
        totalSquares += total * total;
    }

    /// The margin reaches the farther end of Wilson's interval, for as many independent rows as the visitors are worth.
    Estimate estimate() const {
        const double share = rateOf(sum);
        const double squares = hitSquares - 2 * share * products + share * share * totalSquares;
        const double spread = share * (1 - share);
        const double worth =
            std::min(sum.total, sum.total * sum.total * (squares > 1e-9 ? spread / squares : 1 / totalSquares));
        const double pull = z95 * z95 / worth;
        return {share, (pull * std::abs(0.5 - share) + std::sqrt(pull * spread + pull * pull / 4)) / (1 + pull)};
    }

    Share sum;
    double hitSquares = 0;
    double products = 0;
    double totalSquares = 0;
};

} // namespace

Population::Population(const Dataset& data, const Lattice& lattice, std::span<const Index> rows,
                       std::span<const Index> cellOfRow, const Conversion& conversion)
    : hits_(lattice.size()), hasGoal_(!conversion.empty()) {
    const bool hasVisitors = pathsOf(data) != nullptr && !pathsOf(data)->visitorOf.empty();
    for (const Index row : rows) {
        if (cellOfRow[row] != noIndex) {
            members_.push_back({hasVisitors ? pathsOf(data)->visitorOf[row] : noIndex, cellOfRow[row],
                                hasGoal_ ? conversion.cells[row] : noIndex, hasGoal_ && conversion.reached[row]});
            ++hits_[cellOfRow[row]];
        }
    }
    if (hasVisitors) {
        std::ranges::stable_sort(members_, {}, &Member::visitor);
    }
}

Population Population::ofRows(const Scene& scene, MapId map, std::span<const Index> rows) {
    return {scene.data(), scene.wholeAtlas(map).lattice(), rows, scene.wholeAtlas(map).cells().cellOfRow,
            scene.conversion()};
}

Population Population::ofData(const Scene& scene, MapId map, const Dataset& other) {
    const std::vector<Index> cells = scene.atlas(map).place(other).cells;
    return {other, scene.atlas(map).lattice(), firstIndices(cells.size()), cells,
            scene.conversion().empty() ? Conversion()
                                       : Conversion::of(scene.chains(), other, scene.project().options().visitCut())};
}

std::vector<Population::Figures> Population::figures(std::span<const Index> groupOfCell, Index groups) const {
    std::vector<ClusteredShare> shares(groups + 1);
    std::vector<ClusteredShare> conversions(groups + 1);
    struct Own {
        double members = 0;
        Share conversion;
    };
    std::vector<Own> own(groups + 1);
    std::vector<Index> touched;
    const auto at = [&](Index group) -> Own& {
        if (own[group].members + own[group].conversion.total == 0) {
            touched.push_back(group);
        }
        return own[group];
    };
    for (std::size_t index = 0; index < members_.size(); ++index) {
        const Member& member = members_[index];
        ++at(groupOfCell[member.cell]).members;
        ++at(groups).members;
        for (const Index group :
             {member.cellBeforeGoal == noIndex ? noIndex : groupOfCell[member.cellBeforeGoal], groups}) {
            if (member.cellBeforeGoal != noIndex) {
                Share& share = at(group).conversion;
                share = {share.hits + (member.reached ? 1 : 0), share.total + 1};
            }
        }
        if (member.visitor == noIndex || index + 1 == members_.size() ||
            members_[index + 1].visitor != member.visitor) {
            const double visits = own[groups].members;
            for (const Index group : touched) {
                shares[group].add(own[group].members, visits);
                conversions[group].add(own[group].conversion.hits, own[group].conversion.total);
                own[group] = {};
            }
            touched.clear();
        }
    }
    std::vector<Figures> all;
    for (Index group = 0; group <= groups; ++group) {
        // Every visitor counts towards the whole, in whichever groups they were.
        shares[group].sum.total = shares[groups].sum.total;
        shares[group].totalSquares = shares[groups].totalSquares;
        all.push_back({shares[group].estimate(), conversions[group].estimate(),
                       Share{conversions[group].sum.total, conversions[groups].sum.total}.value()});
    }
    return all;
}

Comparison Comparison::ofPeriod(const Scene& scene, MapId map, Period period) {
    const auto population = [&](bool inside) {
        std::vector<Index> rows;
        std::ranges::set_intersection(
            rowsActiveIn(scene.data(), map.side, period, inside, scene.hidden(opposite(map.side))),
            scene.shown(map.side).rows, std::back_inserter(rows));
        return Population::ofRows(scene, map, rows);
    };
    return {population(true), population(false)};
}

Comparison Comparison::ofData(const Scene& scene, MapId map, const Dataset& other) {
    return {Population::ofData(scene, map, other), Population::ofRows(scene, map, scene.shown(map.side).rows)};
}

Comparison Comparison::ofFilters(const Scene& scene, MapId map, std::span<const Chip> against) {
    const std::size_t count = rowsOf(scene.data(), map.side).size();
    const KeptRows others =
        against.empty() ? KeptRows{otherRows(count, scene.shown(map.side).rows)} : keptRows(against, map.side, count);
    if (!others.emptiedBy.isEmpty()) {
        throw UserError(emptiedText(others));
    }
    return {Population::ofRows(scene, map, scene.shown(map.side).rows), Population::ofRows(scene, map, others.rows)};
}

std::vector<Difference> Comparison::differences(std::span<const Index> groupOfCell, Index groups) const {
    const std::vector<Population::Figures> a = subject.figures(groupOfCell, groups);
    const std::vector<Population::Figures> b = baseline.figures(groupOfCell, groups);
    std::vector<Difference> all(groups + 1);
    for (Index group = 0; group <= groups; ++group) {
        Difference& line = all[group];
        line.subject = a[group];
        line.baseline = b[group];
        // A sample in which nobody is here has no spread of its own, so the spread of both together is the least.
        const double pooled = (a[group].share.value * subject.size() + b[group].share.value * baseline.size()) /
                              (subject.size() + baseline.size());
        const double error = std::max(std::hypot(a[group].share.margin, b[group].share.margin) / z95,
                                      std::sqrt(pooled * (1 - pooled) * (1 / subject.size() + 1 / baseline.size())));
        line.certainty =
            error > 0 ? std::min(std::abs(a[group].share.value - b[group].share.value) / (3 * error), 1.0) : 0;
        // Where one side has no visits, it takes the other's conversion, and all of the change is the mix's.
        const double rateA =
            std::isnan(a[group].conversion.value) ? b[group].conversion.value : a[group].conversion.value;
        const double rateB = std::isnan(b[group].conversion.value) ? rateA : b[group].conversion.value;
        if (group < groups && !std::isnan(rateA)) {
            line.fromMix = (a[group].judgedShare - b[group].judgedShare) * (rateA + rateB) / 2;
            line.fromRate = (rateA - rateB) * (a[group].judgedShare + b[group].judgedShare) / 2;
            all.back().fromMix += line.fromMix;
            all.back().fromRate += line.fromRate;
        }
    }
    return all;
}

} // namespace hazemap
