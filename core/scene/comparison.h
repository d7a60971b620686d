#pragma once

#include "core/explore/population.h"
#include "core/scene/scene.h"

namespace hazemap {

/// A share, and half the width of its 95% interval. Both are NaN where there is nothing to count.
struct Estimate {
    double value = 0;
    double margin = 0;
};

/// Some rows on one map.
class Population {
public:
    static Population ofRows(const Scene& scene, MapId map, std::span<const Index> rows);
    /// The rows of other data, placed on the frozen map.
    static Population ofData(const Scene& scene, MapId map, const Dataset& other);

    double size() const { return static_cast<double>(members_.size()); }
    bool hasGoal() const { return hasGoal_; }
    /// Per cell.
    const std::vector<float>& hits() const { return hits_; }

    struct Figures {
        Estimate share;
        Estimate conversion;
        double judgedShare = 0; ///< Of the visits as conversion places them.
    };
    /// Per group of cells, and then for all. The intervals count a visitor once, since their visits are not
    /// independent.
    std::vector<Figures> figures(std::span<const Index> groupOfCell, Index groups) const;

private:
    Population(const Dataset& data, const Lattice& lattice, std::span<const Index> rows,
               std::span<const Index> cellOfRow, const Conversion& conversion);

    struct Member {
        Index visitor; ///< noIndex for one who stands alone.
        Index cell;
        Index cellBeforeGoal;
        bool reached;
    };

    std::vector<Member> members_; ///< By visitor.
    std::vector<float> hits_;
    bool hasGoal_;
};

/// How one group of cells differs between two populations.
struct Difference {
    Population::Figures subject;
    Population::Figures baseline;
    double certainty =
        0; ///< Of the difference in share: from 0 where chance explains it, to 1 at three standard errors.
    /// Its parts of the overall change in conversion: from its share having moved, and from its own conversion.
    double fromMix = 0;
    double fromRate = 0;
};

/// Two populations on one map: A, which is looked at, and B, which it is measured against.
struct Comparison {
    Population subject;
    Population baseline;

    /// A period against the rest of the time, among the rows that the filter keeps.
    static Comparison ofPeriod(const Scene& scene, MapId map, Period period);
    /// Another file against those rows.
    static Comparison ofData(const Scene& scene, MapId map, const Dataset& other);
    /// Those rows against the ones that another filter keeps; for an empty one, against all the others.
    static Comparison ofFilters(const Scene& scene, MapId map, std::span<const Chip> against);

    /// Per group of cells, and then for all.
    std::vector<Difference> differences(std::span<const Index> groupOfCell, Index groups) const;
};

} // namespace hazemap
