#include "core/gtm/guided_plan.h"

#include "core/data/random_bits.h"
#include "core/gtm/territories.h"
#include "core/gtm/training.h"

namespace hazemap {
namespace {

/// So many pairs cost next to nothing, whatever the data.
constexpr std::size_t leastPairLimit = 2000;
constexpr std::size_t eventsPerPair = 32;

constexpr std::size_t rowsPerSetAsideRow = 10;
/// Enough to fit the forecast's few weights, and to see the score stop.
constexpr std::size_t mostSetAsideRows = 10'000;

constexpr std::size_t leastSampledSteps = 500'000;
constexpr std::size_t sampledStepsPerFeature = 30;
constexpr std::size_t leastSampledRowsPerSegment = 2000;
constexpr std::size_t leastSamplingRatio = 3;

/// A segment's mean start is taken from at most about so many rows.
constexpr std::size_t rowsPerCentre = 20'000;

} // namespace

std::size_t guidedPairLimit(const SymbolRows& data, const GtmOptions& options) {
    const bool hasPairs = data.ordered() && options.order > 0;
    const std::size_t fitting = mostModelledPairs(options);
    return hasPairs ? std::min(fitting, std::max(leastPairLimit, data.entryCount() / eventsPerPair)) : fitting;
}

std::size_t setAsideCount(std::size_t trainingRows) {
    return std::min(mostSetAsideRows, trainingRows / rowsPerSetAsideRow);
}

std::vector<bool> setAsideRows(const std::vector<bool>& heldOut, std::uint64_t seed) {
    auto left = static_cast<std::size_t>(std::ranges::count(heldOut, false));
    std::size_t wanted = setAsideCount(left);
    std::vector<bool> flags(heldOut.size());
    for (std::size_t row = 0; row < flags.size(); ++row) {
        if (!heldOut[row] && randomBits(~seed, row) % left-- < wanted) {
            flags[row] = true;
            --wanted;
        }
    }
    return flags;
}

std::size_t AnnealingSample::ratioFor(std::size_t steps, std::size_t features) {
    const std::size_t ratio = steps / std::max(leastSampledSteps, sampledStepsPerFeature * features);
    return ratio < leastSamplingRatio ? 1 : ratio;
}

std::optional<AnnealingSample> AnnealingSample::draw(const SymbolRows& data, const Groups& rowsOfSegment,
                                                     const GuidedRows::Roles& roles, std::size_t features,
                                                     std::uint64_t seed) {
    const std::size_t ratio = ratioFor(data.entryCount() + data.size(), features);
    if (ratio == 1) {
        return {};
    }
    AnnealingSample sample;
    for (std::size_t segment = 0; segment < rowsOfSegment.size(); ++segment) {
        const auto rows = rowsOfSegment[segment];
        const std::size_t weight = std::clamp<std::size_t>(rows.size() / leastSampledRowsPerSegment, 1, ratio);
        std::ranges::copy_if(rows, std::back_inserter(sample.rowsOfSegment.entries), [&](Index row) {
            return randomBits(seed, row) % weight == 0 && !roles.heldOut[row] && !roles.setAside[row];
        });
        sample.rowsOfSegment.offsets.push_back(sample.rowsOfSegment.entries.size());
        sample.weights.push_back(static_cast<Index>(weight));
    }
    return sample;
}

void planTerritories(Gtm& model, const Groups& rowsOfSegment, std::span<const Point> startOfRow,
                     const std::vector<bool>& heldOut) {
    std::vector<Point> centres;
    std::vector<double> rowCounts;
    double total = 0;
    for (std::size_t segment = 0; segment < rowsOfSegment.size(); ++segment) {
        const std::size_t step = 1 + rowsOfSegment[segment].size() / rowsPerCentre;
        std::vector<Point> starts;
        std::size_t count = 0;
        for (const Index row : rowsOfSegment[segment]) {
            if (!heldOut[row] && count++ % step == 0) {
                starts.push_back(startOfRow[row]);
            }
        }
        starts.resize(std::max<std::size_t>(1, starts.size()));
        centres.push_back(PlaceCloud::ofStarts(model.pointLattice, std::move(starts)).mean);
        rowCounts.push_back(static_cast<double>(count));
        total += static_cast<double>(count) + 1;
    }

    GtmGuide& guide = model.guide;
    guide.segmentCount = static_cast<Index>(rowsOfSegment.size());
    guide.segmentOfPoint = layOutTerritories(model.pointLattice, centres, rowCounts);
    const Groups territories = Groups::invert(guide.segmentOfPoint, guide.segmentCount);
    // The added row lets new rows into a segment that had none.
    std::ranges::transform(guide.segmentOfPoint, model.weights.begin(), [&](Index segment) {
        return static_cast<float>((rowCounts[segment] + 1) / total / static_cast<double>(territories[segment].size()));
    });
}

} // namespace hazemap
