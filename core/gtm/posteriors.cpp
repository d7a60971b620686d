#include "core/gtm/posteriors.h"

#include "core/gtm/positions.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>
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

} // namespace

void Posteriors::load(const Gtm& model, const Basis& basis, std::span<const Index> features) {
    Matrix<float> aspects(features.size(), model.aspects.cols());
    std::vector<float> global(features.size());
    for (std::size_t at = 0; at < features.size(); ++at) {
        std::ranges::copy(model.aspects.row(features[at]), aspects.row(at).begin());
        global[at] = model.chain->global[features[at]];
    }
    fill(model, basis, aspects.values(), global, {});
}

void Posteriors::loadAll(const Gtm& model, const Basis& basis, const std::stop_token& stop) {
    fill(model, basis, model.aspects.values(), model.chain->global, stop);
}

void Posteriors::fill(const Gtm& model, const Basis& basis, std::span<const float> aspects,
                      std::span<const float> global, const std::stop_token& stop) {
    const std::size_t points = model.pointLattice.size();
    simplicial_ = model.kind == GtmKind::Simplicial;
    coordinates_ = pointCoordinates(model.pointLattice);
    logPrior_ = PaddedMatrix(1, points, kernels::logOfZero);
    std::ranges::transform(model.weights, logPrior_.row(0).begin(),
                           [](float weight) { return std::max(std::log(weight), kernels::logOfZero); });

    table_.reshape(global.size(), points);
    basis.blend(aspects, table_, stop);
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, global.size(), 64), [&](const auto& features) {
        for (std::size_t feature = features.begin(); feature < features.end() && !stop.stop_requested(); ++feature) {
            const float scale = global[feature] > 0 ? 1 / global[feature] : 0;
            const auto row = table_.row(feature);
            if (simplicial_) {
                std::ranges::transform(row, row.begin(), [scale](float value) { return scale * value; });
            } else {
                kernels::scaledLog(row, scale);
            }
            std::ranges::fill(row.subspan(points), 0.0F);
        }
    });
}

void Posteriors::infer(const SparseRows& rows, std::size_t first, const Weighting& weighting, std::span<float> out,
                       std::span<PosteriorSummary> summaries) const {
    const std::size_t stride = table_.stride();
    std::vector<float> scratch;
    if (!simplicial_) {
        kernels::multiplySparse(viewOf(rows, first, summaries.size()), table_.from(0), stride, out);
    }
    for (std::size_t at = 0; at < summaries.size(); ++at) {
        const std::size_t row = first + at;
        const auto posterior = out.subspan(at * stride, stride);
        kernels::SoftmaxInput input{posterior, logPrior_.row(0), coordinates_.from(0)};
        input.weight = weighting.copies.empty() ? 1 : static_cast<float>(weighting.copies[row]);
        if (simplicial_) {
            scratch.resize(stride);
            fitLogWeights(rows, row, posterior, scratch);
            summaries[at] = kernels::softmax(input, posterior);
            summaries[at].logTotal = std::numeric_limits<float>::quiet_NaN();
            continue;
        }
        const float length = std::isfinite(weighting.longest) ? lengthOf(rows, row) : 0;
        if (length > weighting.longest) {
            scratch.resize(stride);
            summaries[at] = kernels::softmax(input, scratch);
            input.temper = weighting.longest / length;
            kernels::softmax(input, posterior);
        } else {
            summaries[at] = kernels::softmax(input, posterior);
        }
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
