#pragma once

#include "core/explore/visit_cut.h"

namespace hazemap {

/// How many go from each node of one column to each of the next.
struct Flow {
    // The nodes that are no symbol or region. Nothing goes on from `ended`, and nothing comes to `unbegun`.
    static constexpr Index other = noIndex - 1;
    static constexpr Index ended = noIndex - 2;
    static constexpr Index unbegun = noIndex - 3;

    struct Node {
        Index what = 0;
        Index count = 0;
    };

    std::vector<std::vector<Node>> columns; ///< Each the commonest first, and then those three.
    std::vector<Matrix<Index>> links;       ///< From each column to the next.

    /// `steps` has a line per path and a column per step, with noIndex where the path takes no part. The rarest of a
    /// column are gathered as `other`, to leave `mostNodes`.
    static Flow of(Matrix<Index> steps, std::size_t mostNodes);
};

/// The real paths of some visits: from their start, or from two steps before they first come to `around`.
Flow flowOfVisits(const Sequences& visits, std::span<const Index> rows, const std::string& around,
                  std::size_t mostNodes);

/// Each visitor's visits, in order of time.
Groups visitsByVisitor(const Sequences& visits);

/// From the region of each of some visits to that of its visitor's next one, or to `ended` if there is none.
Flow flowOfReturns(const Sequences& visits, std::span<const Index> rows, std::span<const Index> regionOfVisit);

/// A row per visitor, with all their events in order and the attributes of their first visit.
Sequences visitorsOf(const Sequences& visits);

} // namespace hazemap
