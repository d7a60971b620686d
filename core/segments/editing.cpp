#include "core/segments/editing.h"

#include "core/data/indices.h"
#include "core/segments/agreement.h"
#include "core/segments/centre_search.h"
#include "core/segments/plane.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace hazemap {
namespace {

Matrix<float> withRowsAdded(const Matrix<float>& matrix, std::span<const float> values) {
    Matrix<float> longer(matrix.rows() + values.size() / matrix.cols(), matrix.cols());
    std::ranges::copy(values, std::ranges::copy(matrix.values(), longer.values().begin()).out);
    return longer;
}

/// Divides an undivided part in two, which both stay in its segment. Returns how well that repeats for each half.
std::optional<std::vector<float>> splitPart(Segments& segments, const Positions& rows, Index part) {
    constexpr std::size_t chains = 3;
    const Positions members = rows.select(rowsLabelled(segments.assign(rows).parts, part, rows.weights).rows);
    const ComparedRows compared(members, {}, 1);
    const Clustering halves = CentreSearch(compared.versions[0], 0).best(2, chains);
    if (halves.centres.rows() < 2) {
        return std::nullopt;
    }
    std::vector<std::vector<Index>> others;
    for (std::size_t version = 1; version < compared.versions.size(); ++version) {
        others.push_back(CentreSearch(compared.versions[version], version).best(2, chains).labels);
    }
    segments.centres = withRowsAdded(segments.centres, halves.centres.values());
    segments.splitParts.push_back(part);
    const Index segment = std::exchange(segments.segmentOfPart[part], noIndex);
    segments.segmentOfPart.insert(segments.segmentOfPart.end(), 2, segment);
    return Agreement(halves.labels, others, compared.versions[0].weights(), 2).stabilities;
}

std::vector<Index> partsOf(const Segments& segments, Index segment) {
    std::vector<Index> parts = firstIndices(segments.segmentOfPart.size());
    std::erase_if(parts, [&](Index part) { return segments.segmentOfPart[part] != segment; });
    return parts;
}

/// Moves a segment and the last one, which came out of it, to the sides that their rows lean towards.
void placeHalves(Segments& segments, const Positions& rows, std::span<const Point> before, Index segment) {
    const Membership now = segments.assign(rows);
    const std::vector<double> masses = weightPerLabel(now.segments, rows.weights, segments.size());
    const double total = std::reduce(masses.begin(), masses.end());
    for (const Index half : {segment, segments.size() - 1}) {
        segments.shares[half] = static_cast<float>(masses[half] / total);
        Point mean;
        for (const Index row : rowsLabelled(now.segments, half, rows.weights).rows) {
            const double share = rows.weights[row] / std::max(masses[half], 1e-30);
            mean = {mean.x + share * before[row].x, mean.y + share * before[row].y};
        }
        segments.plane(half, 0) = static_cast<float>(mean.x);
        segments.plane(half, 1) = static_cast<float>(mean.y);
    }
    makeRoom(segments.plane, segments.shares);
}

/// The segments, from the one whose rows scatter most around their mean.
std::vector<Index> mostScatteredFirst(const Segments& segments, const Positions& rows) {
    const Membership membership = segments.assign(rows);
    const Matrix<float> means = segmentCentres(segments);
    std::vector<double> scatters(segments.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Index segment = membership.segments[row];
        scatters[segment] += rows.weights[row] * squaredDistance(rows.means.row(row), means.row(segment));
    }
    std::vector<Index> order = firstIndices(segments.size());
    std::ranges::stable_sort(order, std::greater(), [&](Index segment) { return scatters[segment]; });
    return order;
}

/// Ward's criterion: the pair whose union adds the least scatter.
std::pair<Index, Index> mostAlike(const Segments& segments) {
    const Matrix<float> means = segmentCentres(segments);
    std::pair<Index, Index> best{0, 1};
    float least = std::numeric_limits<float>::max();
    for (Index one = 0; one < segments.size(); ++one) {
        for (Index other = one + 1; other < segments.size(); ++other) {
            const float a = segments.shares[one];
            const float b = segments.shares[other];
            const float added = a * b / std::max(a + b, 1e-30F) * squaredDistance(means.row(one), means.row(other));
            if (added < least) {
                least = added;
                best = {one, other};
            }
        }
    }
    return best;
}

} // namespace

std::optional<Segments> splitSegment(const Segments& segments, const Positions& rows, Index segment) {
    Segments split = segments;
    std::vector<float> repeats{1, 1};
    if (const std::vector<Index> parts = partsOf(split, segment); parts.size() == 1) {
        const auto found = splitPart(split, rows, parts[0]);
        if (!found) {
            return std::nullopt;
        }
        repeats = *found;
    }
    const std::vector<Index> parts = partsOf(split, segment);
    const std::vector<double> masses = weightPerLabel(split.assign(rows).parts, rows.weights, split.centres.rows());
    const Index leaving = std::ranges::min(parts, {}, [&](Index part) { return masses[part]; });
    const bool firstLeaves = leaving == parts[0];
    split.segmentOfPart[leaving] = split.size();
    split.shares.push_back(0);
    split.stabilities.push_back(split.stabilities[segment] * repeats[firstLeaves ? 0 : 1]);
    split.stabilities[segment] *= repeats[firstLeaves ? 1 : 0];
    split.plane = withRowsAdded(split.plane, split.plane.row(segment));
    placeHalves(split, rows, segments.planePositions(rows), segment);
    return split;
}

Segments mergeSegments(const Segments& segments, Index one, Index other) {
    const Index kept = std::min(one, other);
    const Index gone = std::max(one, other);
    if (kept == gone) {
        return segments;
    }
    Segments merged = segments;
    merged.shares[kept] += segments.shares[gone];
    const float pull = segments.shares[gone] / std::max(merged.shares[kept], 1e-30F);
    merged.stabilities[kept] = std::lerp(segments.stabilities[kept], segments.stabilities[gone], pull);
    merged.shares.erase(merged.shares.begin() + gone);
    merged.stabilities.erase(merged.stabilities.begin() + gone);
    merged.plane = {merged.size(), 2};
    for (Index segment = 0; segment < merged.size(); ++segment) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            merged.plane(segment, axis) = std::lerp(segments.plane(segment + (segment >= gone ? 1 : 0), axis),
                                                    segments.plane(gone, axis), segment == kept ? pull : 0);
        }
    }
    for (Index& segment : merged.segmentOfPart) {
        if (segment != noIndex && segment >= gone) {
            segment = segment == gone ? kept : segment - 1;
        }
    }
    makeRoom(merged.plane, merged.shares);
    return merged;
}

Segments resizeSegments(const Segments& segments, const Positions& rows, Index count) {
    Segments resized = segments;
    while (resized.size() > std::max<Index>(count, 1)) {
        const auto [one, other] = mostAlike(resized);
        resized = mergeSegments(resized, one, other);
    }
    for (Index size = resized.size(); size < count && size == resized.size(); ++size) {
        for (const Index segment : mostScatteredFirst(resized, rows)) {
            if (auto split = splitSegment(resized, rows, segment)) {
                resized = std::move(*split);
                break;
            }
        }
    }
    return resized;
}

} // namespace hazemap
