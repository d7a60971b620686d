#include "core/factors/sweep.h"

#include "core/factors/passes.h"
#include "core/kernels/factor_rows.h"

namespace hazemap::vb {
namespace {

MatrixSum secondMomentsOf(const SideFit& side, RowRange rows) {
    std::vector<float> sums(side.means.width());
    for (std::size_t row = rows.first; row < rows.last; ++row) {
        const std::span<const float> means = side.means.row(row);
        const std::span<const float> variances = side.variances.row(row);
        for (std::size_t k = 0; k < sums.size(); ++k) {
            sums[k] += means[k] * means[k] + variances[k];
        }
    }
    MatrixSum moments{Matrix<double>(1, sums.size())};
    std::ranges::copy(sums, moments.total.values().begin());
    return moments;
}

} // namespace

SweepStatistics& SweepStatistics::operator+=(const SweepStatistics& other) {
    featuresByMeans += other.featuresByMeans;
    secondMoments += other.secondMoments;
    squaredErrors += other.squaredErrors;
    uncertainErrors += other.uncertainErrors;
    return *this;
}

Sweep sweep(const RatingRows& ratings, const Features& features, const SideFit& side, const SideFit& other,
            const SweepSettings& settings, const std::stop_token& stop) {
    const std::size_t width = side.means.width();
    SideFit next{Panel(ratings.rowCount(), width), Panel(ratings.rowCount(), width),
                 Panel(side.priorWeights.rows(), width), side.priorVariances, side.learned};
    std::ranges::copy(side.priorWeights.values(), next.priorWeights.values().begin());

    std::vector<float> stiffness(width);
    std::ranges::transform(side.priorVariances, stiffness.begin(), [&](float prior) { return settings.noise / prior; });
    const kernels::FactorSweep shared{.means = other.means.values(),
                                      .variances = other.variances.values(),
                                      .stiffness = stiffness,
                                      .learned = side.learned,
                                      .offset = settings.scale.offset,
                                      .gain = 1 / settings.scale.scale,
                                      .noise = settings.noise,
                                      .relaxation = settings.relaxation};

    auto statistics = sumBlocks<SweepStatistics>(ratings.blockCount(), stop, [&](std::size_t block) {
        const RowRange rows = ratings.block(block);
        Panel priorMeans(rows.size(), width);
        multiply(features.values, rows, side.priorWeights, priorMeans.values());
        Panel scratch(kernels::factorScratchRows, width);
        SweepStatistics sum;
        ratings.forEachRow(block, [&](std::size_t row, std::span<const Index> columns, std::span<const float> values) {
            const kernels::FactorRowTask task{.columns = columns,
                                              .values = values,
                                              .priorMean = priorMeans.row(row - rows.first),
                                              .start = side.means.row(row),
                                              .mean = next.means.row(row),
                                              .variance = next.variances.row(row)};
            const kernels::FactorRowErrors errors = kernels::refineFactorRow(shared, task, scratch.values());
            sum.squaredErrors += errors.squared;
            sum.uncertainErrors += errors.uncertain;
        });
        sum.featuresByMeans = crossProduct(features.values, next.means, rows);
        sum.secondMoments = secondMomentsOf(next, rows);
        return sum;
    });
    return {std::move(next), std::move(statistics)};
}

} // namespace hazemap::vb
