#pragma once

#include "core/data/groups.h"
#include "core/explore/trait_scores.h"

#include <functional>

namespace hazemap {

/// Things that each row has or lacks, such as genres, pages or words. A view: what it points at must outlive it.
struct Marks {
    std::span<const Offset> offsets;
    std::span<const Index> entries;
    std::size_t count = 0;
    const Groups* implied = nullptr; ///< Per entry, the marks that it stands for, such as a page and its folders.
};

/// "Most of these rows have at least one of these marks, and the others much more rarely."
struct Claim {
    std::vector<Index> marks;
    double inside = 0; ///< The share of the rows for which it holds.
    double score = 0;  ///< As of a Trait.
};

/// The score of a property as a name: 0 unless it holds for at least half of the rows, and sets them apart.
double claimScore(Share inside, Share outside);

struct Description {
    std::vector<Claim> claims;    ///< The best first. Only the first can have several marks.
    std::vector<Index> landmarks; ///< The most telling marks, however few have them.
};

/// Counts all rows once, so that a question costs only the rows that it names.
class ClaimFinder {
public:
    /// `mayName` gets a mark, and the share of the other rows that have it.
    ClaimFinder(const Marks& marks, std::function<bool(Index, double)> mayName);

    Description describe(std::span<const Index> rows) const;

private:
    void forEachMark(Index row, auto&& visit) const;
    std::vector<Index> countRows(std::span<const Index> rows) const;

    Marks marks_;
    std::function<bool(Index, double)> mayName_;
    std::vector<Index> totals_;
};

} // namespace hazemap
