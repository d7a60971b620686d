#include "core/gtm/posteriors.h"

#include "core/gtm/positions.h"
#include "core/gtm/row_sums.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>
#include <optional>
#include <random>

namespace hazemap {
namespace {

/// The simplicial model's Dirichlet prior, summed over the aspects, and the EM rounds that fit a row's weights.
constexpr float dirichletMass = 5;
constexpr int simplicialRounds = 8;

float lengthOf(const SparseRows& rows, std::size_t row) {
    const auto counts = rows.valuesOf(row);
    return std::reduce(counts.begin(), counts.end());
}

void fillWithPrior(std::span<float> counts, std::size_t aspects) {
    std::ranges::fill(counts.first(aspects), dirichletMass / static_cast<float>(aspects));
    std::ranges::fill(counts.subspan(aspects), 0.0F);
}

/// Multiplies each row by scaleOf(row), takes its logarithm if asked to, and clears its padding.
void scaleRows(PaddedMatrix& table, bool logarithm, const std::stop_token& stop, const auto& scaleOf) {
    tbb::parallel_for(TaskRange(0, table.rows(), 64), [&](const TaskRange& rows) {
        for (std::size_t at = rows.begin(); at < rows.end() && !stop.stop_requested(); ++at) {
            const float scale = scaleOf(at);
            const auto row = table.row(at);
            if (logarithm) {
                kernels::scaledLog(row, scale);
            } else {
                std::ranges::transform(row, row.begin(), [scale](float value) { return scale * value; });
            }
            std::ranges::fill(row.subspan(table.cols()), 0.0F);
        }
    });
}

float inverseOrZero(float value) {
    return value > 0 ? 1 / value : 0;
}

} // namespace

void Posteriors::load(const Gtm& model, const Basis& basis, const UsedColumns& used, const std::stop_token& stop) {
    loadPoints(model, basis);
    table_.reshape(used.features.size(), points_.size());
    basis.blendSome(model.aspects, used.features, table_, stop);
    scaleRows(table_, !simplicial_, stop,
              [&](std::size_t at) { return inverseOrZero(model.chain->global[used.features[at]]); });

    logShares_.reshape(used.symbols.size(), points_.size());
    basis.blendSome(model.guide.symbolShares, used.symbols, logShares_, stop);
    // As lifts too, so that a long row's sum stays small enough for a float to tell the points apart.
    scaleRows(logShares_, true, stop,
              [&](std::size_t at) { return inverseOrZero(model.chain->unigram[used.symbols[at]]); });
}

void Posteriors::loadAll(const Gtm& model, const Basis& basis, const std::stop_token& stop) {
    loadPoints(model, basis);
    table_.reshape(model.aspects.rows(), points_.size());
    basis.blend(model.aspects.values(), table_, stop);
    scaleRows(table_, !simplicial_, stop,
              [&](std::size_t feature) { return inverseOrZero(model.chain->global[feature]); });
}

void Posteriors::loadPoints(const Gtm& model, const Basis& basis) {
    simplicial_ = model.kind == GtmKind::Simplicial;
    points_.assign(basis.points().begin(), basis.points().end());
    coordinates_ = pointCoordinates(model.pointLattice, points_);
    logPrior_ = PaddedMatrix(1, points_.size(), kernels::logOfZero);
    std::ranges::transform(points_, logPrior_.row(0).begin(),
                           [&](Index point) { return std::max(std::log(model.weights[point]), kernels::logOfZero); });
}

void Posteriors::infer(const Counts& counts, std::size_t first, const Weighting& weighting, std::span<float> out,
                       std::span<PosteriorSummary> summaries) const {
    const SparseRows& rows = counts.distinct;
    const std::size_t stride = table_.stride();
    PaddedMatrix buffers(2, stride);
    const auto scratch = buffers.row(0);
    const auto steeredPrior = buffers.row(1);
    if (!simplicial_) {
        kernels::multiplySparse(viewOf(rows, first, summaries.size()), table_.values(), stride, out);
    }
    for (std::size_t at = 0; at < summaries.size(); ++at) {
        const std::size_t row = first + at;
        const auto posterior = out.subspan(at * stride, stride);
        kernels::SoftmaxInput input{posterior, logPrior_.row(0), coordinates_.values()};
        input.weight = weighting.copies.empty() ? 1 : static_cast<float>(weighting.copies[row]);
        std::optional<float> logLift;
        if (simplicial_) {
            fitLogWeights(rows, row, posterior, scratch);
            logLift = std::numeric_limits<float>::quiet_NaN();
        } else if (counts.weighsSymbols()) {
            logLift = kernels::softmax(input, scratch).logTotal;
            kernels::multiplySparse(viewOf(counts.symbolWeights, row, 1), logShares_.values(), stride, steeredPrior);
            addScaled(steeredPrior, logPrior_.row(0));
            input.logPrior = steeredPrior;
        }

        const float length = std::isfinite(weighting.longest) && !simplicial_ ? lengthOf(rows, row) : 0;
        const bool tempered = length > weighting.longest;
        summaries[at] = kernels::softmax(input, tempered ? scratch : posterior);
        if (tempered) {
            input.temper = weighting.longest / length;
            kernels::softmax(input, posterior);
        }
        summaries[at].logTotal = logLift.value_or(summaries[at].logTotal);
        summaries[at].mode = points_[std::min<std::size_t>(summaries[at].mode, points_.size() - 1)];
    }
}

void Posteriors::fitLogWeights(const SparseRows& rows, std::size_t row, std::span<float> weights,
                               std::span<float> counts) const {
    fillWithPrior(weights, table_.cols());
    for (int round = 0; round < simplicialRounds; ++round) {
        fillWithPrior(counts, table_.cols());
        for (Offset entry = rows.offsets[row]; entry < rows.offsets[row + 1]; ++entry) {
            kernels::addShares(table_.row(rows.columns[entry]), weights, rows.values[entry], counts);
        }
        std::ranges::copy(counts, weights.begin());
    }
    kernels::scaledLog(weights, 1);
}

double Posteriors::sequentialLogLift(const SparseRows& rows, std::size_t row) const {
    std::vector<Index> tokens;
    for (Offset entry = rows.offsets[row]; entry < rows.offsets[row + 1]; ++entry) {
        tokens.insert(tokens.end(), static_cast<std::size_t>(rows.values[entry]), rows.columns[entry]);
    }
    std::ranges::shuffle(tokens, std::minstd_rand(static_cast<unsigned>(tokens.size())));
    std::vector<float> counts(table_.stride());
    fillWithPrior(counts, table_.cols());
    double logLift = 0;
    double total = dirichletMass;
    for (const Index token : tokens) {
        logLift += std::log(kernels::addShares(table_.row(token), counts, 1, counts) / total);
        total += 1;
    }
    return logLift;
}

} // namespace hazemap
