#include "core/segments/segments.h"

#include "core/segments/borders.h"

#include <cmath>
#include <numeric>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr std::size_t rowsPerAssignedBlock = 2048;

/// The chance of a segment is a softmax over the row's distances to the borders, in standard deviations; between two
/// segments, that is close to the normal distribution function.
struct SegmentChooser {
    void assign(const Positions& rows, std::size_t first, std::size_t count, Membership& out,
                std::size_t outFirst) const {
        constexpr float logisticSlope = 1.7F;
        constexpr float negligibleOdds = 8;
        const Matrix<float> scores = borders.scores(rows.means, first, count);
        for (std::size_t at = 0; at < count; ++at) {
            const float steepness =
                logisticSlope / std::sqrt(std::max(rows.variances[first + at] + segments.borderVariance, 1e-30F));
            const auto own = scores.row(at).first(segments.size());
            const auto best = static_cast<Index>(std::ranges::min_element(own) - own.begin());
            float total = 0;
            for (Index other = 0; other < own.size(); ++other) {
                const float logOdds = steepness * borders.margin(own, best, other);
                total += logOdds < negligibleOdds ? std::exp(-logOdds) : 0;
            }
            out.segments[outFirst + at] = best;
            // The segment of a row of which nothing is known is a mere guess.
            out.certainties[outFirst + at] =
                rows.weights[first + at] > 0 ? 1 / std::max(total, 1.0F) : segments.shares[best];
        }
    }

    const Segments& segments;
    const Borders& borders;
};

Membership assignInBlocks(const Segments& segments, std::size_t rows, const auto& assignBlock) {
    Membership membership{std::vector<Index>(rows), std::vector<float>(rows)};
    const Borders borders(segments.centres);
    tbb::parallel_for(std::size_t{0}, rows, rowsPerAssignedBlock, [&](std::size_t first) {
        assignBlock(SegmentChooser{segments, borders}, first, std::min(rowsPerAssignedBlock, rows - first), membership);
    });
    return membership;
}

} // namespace

Membership Segments::assign(const Positions& rows) const {
    return assignInBlocks(*this, rows.size(), [&](SegmentChooser chooser, auto first, auto count, Membership& out) {
        chooser.assign(rows, first, count, out, first);
    });
}

Membership Segments::assign(std::size_t rows, const std::function<Positions(std::span<const Index>)>& place) const {
    return assignInBlocks(*this, rows, [&](SegmentChooser chooser, auto first, auto count, Membership& out) {
        std::vector<Index> some(count);
        std::iota(some.begin(), some.end(), static_cast<Index>(first));
        chooser.assign(place(some), 0, count, out, first);
    });
}

bool Segments::consistent() const {
    const auto finite = [](const Matrix<float>& matrix) {
        return std::ranges::all_of(matrix.values(), [](float value) { return std::isfinite(value); });
    };
    return !centres.empty() && centres.rows() == size() && stabilities.size() == size() && plane.rows() == size() &&
           plane.cols() == 2 && finite(centres) && finite(plane) && borderVariance >= 0;
}

SegmentMoves movesBetween(std::span<const Index> before, std::span<const Index> after, Index count) {
    SegmentMoves moves{{count, count}};
    std::vector<Index> were(count);
    std::vector<Index> are(count);
    for (Index row = 0; row < before.size(); ++row) {
        if (before[row] != noIndex) {
            ++moves.counts(before[row], after[row]);
            ++were[before[row]];
            ++are[after[row]];
            if (before[row] != after[row]) {
                moves.moved.push_back(row);
            }
        }
    }
    for (Index segment = 0; segment < count; ++segment) {
        const Index stayed = moves.counts(segment, segment);
        if (stayed == 0 || stayed < std::max(were[segment], are[segment]) - stayed) {
            moves.dissolved.push_back(segment);
        }
    }
    return moves;
}

} // namespace hazemap
