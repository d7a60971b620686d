#include "core/segments/segments.h"

#include "core/segments/borders.h"

#include <cmath>
#include <numeric>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr std::size_t rowsPerAssignedBlock = 2048;

/// Follows rows down the parts. The chance of each part is a softmax among its siblings over the row's distances to
/// their borders, in standard deviations; between two, that is close to the normal distribution function.
class PartChooser {
public:
    PartChooser(const Segments& segments, const Borders& borders)
        : segments_(segments), borders_(borders), chances_(segments.centres.rows()) {}

    void assign(const Positions& rows, std::size_t first, std::size_t count, Membership& out, std::size_t outFirst) {
        constexpr float logisticSlope = 1.7F;
        const Matrix<float> scores = borders_.scores(rows.means, first, count);
        for (std::size_t at = 0; at < count; ++at) {
            const float variance = rows.variances[first + at] + segments_.borderVariance;
            const float steepness = logisticSlope / std::sqrt(std::max(variance, 1e-30F));
            Index part = chooseAmong(0, segments_.topParts(), scores.row(at), steepness, 1);
            Index halves = segments_.topParts();
            for (const Index split : segments_.splitParts) {
                const Index half = chooseAmong(halves, halves + 2, scores.row(at), steepness, chances_[split]);
                part = part == split ? half : part;
                halves += 2;
            }
            const Index segment = segments_.segmentOfPart[part];
            float certainty = 0;
            for (std::size_t other = 0; other < chances_.size(); ++other) {
                certainty += segments_.segmentOfPart[other] == segment ? chances_[other] : 0;
            }
            out.parts[outFirst + at] = part;
            out.segments[outFirst + at] = segment;
            // The segment of a row of which nothing is known is a mere guess.
            out.certainties[outFirst + at] =
                rows.weights[first + at] > 0 ? std::min(certainty, 1.0F) : segments_.shares[segment];
        }
    }

private:
    Index chooseAmong(Index first, Index end, std::span<const float> scores, float steepness, float chanceOfAll) {
        constexpr float negligibleOdds = 8;
        const auto best = static_cast<Index>(std::min_element(&scores[first], scores.data() + end) - scores.data());
        float total = 0;
        for (Index part = first; part < end; ++part) {
            const float logOdds = steepness * borders_.margin(scores, best, part);
            chances_[part] = logOdds < negligibleOdds ? std::exp(-logOdds) : 0;
            total += chances_[part];
        }
        const float factor = total > 0 ? chanceOfAll / total : 0;
        for (Index part = first; part < end; ++part) {
            chances_[part] *= factor;
        }
        return best;
    }

    const Segments& segments_;
    const Borders& borders_;
    std::vector<float> chances_;
};

Membership assignInBlocks(const Segments& segments, std::size_t rows, const auto& assignBlock) {
    Membership membership{std::vector<Index>(rows), std::vector<Index>(rows), std::vector<float>(rows)};
    const Borders borders(segments.centres);
    tbb::parallel_for(std::size_t{0}, rows, rowsPerAssignedBlock, [&](std::size_t first) {
        assignBlock(PartChooser(segments, borders), first, std::min(rowsPerAssignedBlock, rows - first), membership);
    });
    return membership;
}

} // namespace

Membership Segments::assign(const Positions& rows) const {
    return assignInBlocks(*this, rows.size(), [&](PartChooser chooser, auto first, auto count, Membership& out) {
        chooser.assign(rows, first, count, out, first);
    });
}

Membership Segments::assign(std::size_t rows, const std::function<Positions(std::span<const Index>)>& place) const {
    return assignInBlocks(*this, rows, [&](PartChooser chooser, auto first, auto count, Membership& out) {
        std::vector<Index> some(count);
        std::iota(some.begin(), some.end(), static_cast<Index>(first));
        chooser.assign(place(some), 0, count, out, first);
    });
}

bool Segments::consistent() const {
    const auto finite = [](const Matrix<float>& matrix) {
        return std::ranges::all_of(matrix.values(), [](float value) { return std::isfinite(value); });
    };
    if (centres.empty() || centres.rows() <= 2 * splitParts.size() || segmentOfPart.size() != centres.rows()) {
        return false;
    }
    std::vector<bool> isSplit(centres.rows());
    for (std::size_t split = 0; split < splitParts.size(); ++split) {
        if (splitParts[split] >= topParts() + 2 * split || isSplit[splitParts[split]]) {
            return false;
        }
        isSplit[splitParts[split]] = true;
    }
    for (std::size_t part = 0; part < centres.rows(); ++part) {
        if (isSplit[part] ? segmentOfPart[part] != noIndex : segmentOfPart[part] >= size()) {
            return false;
        }
    }
    for (Index segment = 0; segment < size(); ++segment) {
        if (std::ranges::find(segmentOfPart, segment) == segmentOfPart.end()) {
            return false;
        }
    }
    return stabilities.size() == size() && plane.rows() == size() && plane.cols() == 2 && finite(centres) &&
           finite(plane) && borderVariance >= 0;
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
