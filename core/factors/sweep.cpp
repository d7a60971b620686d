#include "core/factors/sweep.h"

#include "core/factors/passes.h"
#include "core/kernels/factor_rows.h"

namespace hazemap::vb {
namespace {

MatrixSum secondMomentsOf(const SideFit& side, RowRange rows) {
    std::vector<float> sums(side.means.stride());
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

class Sweeper {
public:
    Sweeper(const Features& features, const SideFit& side, const SideFit& other, const SweepSettings& settings)
        : features_(features), side_(side), width_(side.means.stride()), stiffness_(width_),
          next_{FactorMatrix::unset(side.means.rows(), width_), FactorMatrix::unset(side.means.rows(), width_),
                FactorMatrix(), side.priorVariances, side.learned},
          shared_{.means = other.means.values(),
                  .variances = other.variances.values(),
                  .stiffness = stiffness_,
                  .learned = side.learned,
                  .offset = settings.scale.offset,
                  .gain = 1 / settings.scale.scale,
                  .noise = settings.noise,
                  .relaxation = settings.relaxation} {
        std::ranges::transform(side.priorVariances, stiffness_.begin(),
                               [&](float prior) { return settings.noise / prior; });
    }

    /// Takes each row's whole step at once, while its ratings are at hand.
    Sweep inOneGo(const RatingRows& ratings, const std::stop_token& stop) && {
        auto statistics = sumBlocks<SweepStatistics>(ratings.blockCount(), stop, [&](std::size_t block) {
            const RowRange rows = ratings.block(block);
            const FactorMatrix priors = priorMeans(rows);
            auto work = FactorMatrix::unset(1, kernels::workSize(width_));
            SweepStatistics sum;
            ratings.forEachRow(block, [&](std::size_t row, auto columns, auto values) {
                const kernels::RowBelief own = belief(row, priors.row(row - rows.first));
                addErrors(kernels::refineRow(shared_, {columns, values}, own, work.values()), sum);
            });
            addMoments(rows, sum);
            return sum;
        });
        return {std::move(next_), std::move(statistics)};
    }

    /// Takes each part of the step for all rows before the next part.
    Sweep bandByBand(const Bands& ratings, const std::stop_token& stop) && {
        auto work = FactorMatrix::unset(ratings.rowCount(), kernels::workSize(width_));
        forRows(work.rows(), stop, [&](std::size_t row) { std::ranges::fill(work.row(row), 0.0F); });
        for (const RatingRows& band : ratings.bands) {
            forEachRow(band, stop, [&](std::size_t row, auto columns, auto values) {
                kernels::addGradient(shared_, {columns, values}, side_.means.row(row), work.row(row));
            });
        }
        forRows(work.rows(), stop, [&](std::size_t row) {
            kernels::chooseDirection(shared_, belief(row, priorMeans({row, row + 1}).values()), work.row(row));
        });
        for (const RatingRows& band : ratings.bands) {
            forEachRow(band, stop, [&](std::size_t row, auto columns, auto values) {
                kernels::addCurvature(shared_, {columns, values}, work.row(row));
            });
        }
        const EvenBlocks blocks{work.rows(), 256};
        auto statistics = sumBlocks<SweepStatistics>(blocks.size(), stop, [&](std::size_t block) {
            SweepStatistics sum;
            for (std::size_t row = blocks[block].first; row < blocks[block].last; ++row) {
                addErrors(kernels::takeStep(shared_, belief(row, {}), work.row(row)), sum);
            }
            addMoments(blocks[block], sum);
            return sum;
        });
        return {std::move(next_), std::move(statistics)};
    }

private:
    FactorMatrix priorMeans(RowRange rows) const {
        auto means = FactorMatrix::unset(rows.size(), width_);
        multiply(features_.values, rows, side_.priorWeights, means.values());
        return means;
    }

    kernels::RowBelief belief(std::size_t row, std::span<const float> priorMean) {
        return {priorMean, side_.means.row(row), next_.means.row(row), next_.variances.row(row)};
    }

    static void addErrors(kernels::RowErrors errors, SweepStatistics& sum) {
        sum.squaredErrors += errors.squared;
        sum.uncertainErrors += errors.uncertain;
    }

    void addMoments(RowRange rows, SweepStatistics& sum) const {
        sum.featuresByMeans = crossProduct(features_.values, next_.means, rows);
        sum.secondMoments = secondMomentsOf(next_, rows);
    }

    const Features& features_;
    const SideFit& side_;
    std::size_t width_;
    std::vector<float> stiffness_;
    SideFit next_;
    kernels::FactorSweep shared_;
};

} // namespace

SweepStatistics& SweepStatistics::operator+=(const SweepStatistics& other) {
    featuresByMeans += other.featuresByMeans;
    secondMoments += other.secondMoments;
    squaredErrors += other.squaredErrors;
    uncertainErrors += other.uncertainErrors;
    return *this;
}

Sweep sweep(const Bands& ratings, const Features& features, const SideFit& side, const SideFit& other,
            const SweepSettings& settings, const std::stop_token& stop) {
    Sweeper sweeper(features, side, other, settings);
    return ratings.bands.size() == 1 ? std::move(sweeper).inOneGo(ratings.bands.front(), stop)
                                     : std::move(sweeper).bandByBand(ratings, stop);
}

} // namespace hazemap::vb
