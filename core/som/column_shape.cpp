#include "core/som/column_shape.h"

#include "core/data/random_bits.h"

#include <algorithm>
#include <span>

namespace hazemap {
namespace {

constexpr std::size_t mostShapeValues = 4096;
constexpr std::size_t fewestToTrim = 8;
/// At most this share of either end can be cut off by a gap, as a code like 999999 for "unknown" is.
constexpr double mostCutOff = 0.05;
/// Such a gap is this many times as wide as all the values before it.
constexpr double cuttingGap = 10;
/// A tail ends where this share of the values lies beyond.
constexpr double beyondTail = 0.01;
/// Lengths of tails, in median distances from the median. A Gaussian's is 3.4, and an exponential's 8.1.
constexpr double heavyTail = 8;
constexpr double shortTail = 4;

std::vector<double> sortedSample(std::span<const double> values) {
    std::vector<double> sample(std::min(values.size(), mostShapeValues));
    for (std::size_t i = 0; i < sample.size(); ++i) {
        sample[i] = values[sample.size() == values.size() ? i : randomBits(1, i) % values.size()];
    }
    std::ranges::sort(sample);
    return sample;
}

/// How many values make `share` of `count`: at least one, unless there are too few to call any unusual.
std::size_t endCount(std::size_t count, double share) {
    return count < fewestToTrim ? 0 : static_cast<std::size_t>(std::ceil(share * static_cast<double>(count)));
}

std::span<const double> withoutCutOffEnds(std::span<const double> sorted, double median) {
    std::size_t first = endCount(sorted.size(), mostCutOff);
    std::size_t last = sorted.size() - 1 - first;
    const auto joins = [&](double gap) {
        return gap <= cuttingGap * (std::max(sorted[last], median) - std::min(sorted[first], median));
    };
    while (last + 1 < sorted.size() && joins(sorted[last + 1] - sorted[last])) {
        ++last;
    }
    while (first > 0 && joins(sorted[first] - sorted[first - 1])) {
        --first;
    }
    return sorted.subspan(first, last - first + 1);
}

/// A quantile of the distances from `origin`, among the values that differ from it.
double distanceQuantile(std::span<const double> values, double origin, double share) {
    std::vector<double> distances;
    for (const double value : values) {
        if (value != origin) {
            distances.push_back(std::abs(value - origin));
        }
    }
    const auto chosen = distances.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(distances.size()));
    std::ranges::nth_element(distances, chosen);
    return *chosen;
}

TailCompression compressionOf(std::span<const double> values, double low, double median, double high) {
    const double spread = distanceQuantile(values, median, 0.5);
    const double below = median - low;
    const double above = high - median;
    if (std::max(below, above) <= heavyTail * spread || !std::isfinite(high - low)) {
        return {};
    }
    if (std::min(below, above) > shortTail * spread) {
        return {median, spread};
    }
    // With one tail, the curve starts at the other end and is a logarithm for most values.
    const double origin = below < above ? low : high;
    return {origin, distanceQuantile(values, origin, 0.25)};
}

} // namespace

ColumnShape shapeOfColumn(std::vector<double> values) {
    if (values.empty()) {
        return {};
    }
    const std::vector<double> all = sortedSample(values);
    const double median = all[all.size() / 2];
    // Where most cells hold one value, such as 0, only the others tell what is usual.
    std::erase(values, median);
    if (values.empty()) {
        return {};
    }
    const std::vector<double> others = sortedSample(values);
    const std::span<const double> joined = withoutCutOffEnds(others, median);
    const std::size_t beyond = endCount(joined.size(), beyondTail);
    const double low = std::min(joined[beyond], median);
    const double high = std::max(joined[joined.size() - 1 - beyond], median);

    const TailCompression compression = compressionOf(joined, low, median, high);
    const double width = compression.apply(high) - compression.apply(low);
    return {compression, compression.apply(low) - width, compression.apply(high) + width};
}

} // namespace hazemap
