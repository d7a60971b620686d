#include "core/explore/claims.h"
#include "core/data/indices.h"

#include <bit>

namespace hazemap {

namespace {

/// A mark that is clearly commoner among some rows than elsewhere.
struct Candidate {
    Index mark;
    Share inside;
    Share outside;
    double score;
};

constexpr std::size_t mostCandidates = 12;

/// `rowsWith` counts the rows by the set of candidates that they have, a bit each.
double rowsWithAny(std::span<const Index> rowsWith, unsigned wanted) {
    double rows = 0;
    for (unsigned set = 0; set < rowsWith.size(); ++set) {
        rows += (set & wanted) != 0 ? rowsWith[set] : 0;
    }
    return rows;
}

/// The best claim of up to three marks. Each further one must pay for making the name longer and vaguer.
Claim bestAlternatives(std::span<const Candidate> candidates, std::span<const Index> rowsWith) {
    constexpr int mostMarks = 3;
    constexpr double costPerMark = 0.5;
    constexpr double leastGain = 0.08;
    Claim best;
    for (unsigned set = 1; set < 1U << candidates.size(); ++set) {
        if (std::popcount(set) > mostMarks) {
            continue;
        }
        const Share inside{rowsWithAny(rowsWith, set), candidates[0].inside.total};
        Share outside{0, candidates[0].outside.total};
        Claim claim{.inside = inside.value()};
        bool eachAdds = true;
        for (unsigned bit = 0; bit < candidates.size(); ++bit) {
            if ((set >> bit & 1U) != 0) {
                claim.marks.push_back(candidates[bit].mark);
                outside.hits = std::min(outside.total, outside.hits + candidates[bit].outside.hits); // at most
                eachAdds &= inside.hits - rowsWithAny(rowsWith, set ^ 1U << bit) >= leastGain * inside.total;
            }
        }
        claim.score = claimScore(inside, outside) / (1 + costPerMark * (std::popcount(set) - 1));
        if (eachAdds && claim.score > best.score) {
            best = std::move(claim);
        }
    }
    return best;
}

} // namespace

double claimScore(Share inside, Share outside) {
    const bool setsApart = inside.value() >= 1.5 * outside.value() || inside.value() >= outside.value() + 0.25;
    return inside.value() >= 0.5 && setsApart ? shareScore(inside, outside) : 0;
}

void ClaimFinder::forEachMark(Index row, auto&& visit) const {
    for (const Index entry :
         marks_.entries.subspan(marks_.offsets[row], marks_.offsets[row + 1] - marks_.offsets[row])) {
        std::ranges::for_each(marks_.implied != nullptr ? (*marks_.implied)[entry] : std::span(&entry, 1), visit);
    }
}

ClaimFinder::ClaimFinder(const Marks& marks, std::function<bool(Index, double)> mayName)
    : marks_(marks), mayName_(std::move(mayName)), totals_(countRows(firstIndices(marks.offsets.size() - 1))) {}

std::vector<Index> ClaimFinder::countRows(std::span<const Index> rows) const {
    std::vector<Index> counts(marks_.count);
    std::vector<Index> lastRow(marks_.count, noIndex);
    for (const Index row : rows) {
        forEachMark(row, [&](Index mark) { counts[mark] += std::exchange(lastRow[mark], row) != row ? 1 : 0; });
    }
    return counts;
}

Description ClaimFinder::describe(std::span<const Index> rows) const {
    const std::vector<Index> counts = countRows(rows);
    const auto size = static_cast<double>(rows.size());
    std::vector<Candidate> candidates;
    for (Index mark = 0; mark < counts.size(); ++mark) {
        const Share inside{static_cast<double>(counts[mark]), size};
        const Share outside{totals_[mark] - inside.hits, static_cast<double>(marks_.offsets.size() - 1) - size};
        if (const double score = shareScore(inside, outside); score > 0) {
            candidates.push_back({mark, inside, outside, score});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    candidates.resize(std::min(candidates.size(), 3 * mostCandidates));
    std::erase_if(candidates,
                  [this](const Candidate& candidate) { return !mayName_(candidate.mark, candidate.outside.value()); });
    candidates.resize(std::min(candidates.size(), mostCandidates));

    Description found;
    std::vector<std::uint16_t> bitOf(marks_.count);
    for (const Candidate& candidate : candidates) {
        bitOf[candidate.mark] = static_cast<std::uint16_t>(1U << found.landmarks.size());
        found.landmarks.push_back(candidate.mark);
    }
    std::vector<Index> rowsWith(std::size_t{1} << candidates.size());
    for (const Index row : rows) {
        unsigned set = 0;
        forEachMark(row, [&](Index mark) { set |= bitOf[mark]; });
        ++rowsWith[set];
    }
    if (Claim best = bestAlternatives(candidates, rowsWith); best.score > 0) {
        found.claims.push_back(std::move(best));
    }
    for (const Candidate& candidate : candidates) {
        const double score = claimScore(candidate.inside, candidate.outside);
        if (score > 0 && !found.claims.empty() && std::ranges::count(found.claims[0].marks, candidate.mark) == 0) {
            found.claims.push_back({{candidate.mark}, candidate.inside.value(), score});
        }
    }
    return found;
}

} // namespace hazemap
