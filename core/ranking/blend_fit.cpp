#include "core/ranking/blend_fit.h"

#include "core/data/indices.h"
#include "core/kernels/factor_products.h"
#include "core/ranking/amounts.h"
#include "core/ranking/list_scores.h"

#include <cmath>

#include <Eigen/Cholesky>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_reduce.h>

namespace hazemap::ranking {
namespace {

/// The terms, the terms times the item's level, and the untuned score; padded for the matrix product.
constexpr int untunedFeature = 2 * termCount;
constexpr int featureCount = 24;
static_assert(untunedFeature < featureCount && featureCount % kernels::packWidth == 0);

using Coefficients = Eigen::Matrix<float, featureCount, 1>;
using Features = Eigen::Matrix<float, Eigen::Dynamic, featureCount, Eigen::RowMajor>;

/// One user's candidates. It has no rows if none of them is hidden, as it then teaches nothing.
struct TuningCase {
    Features features;
    Eigen::VectorXf gains; ///< What finding each candidate is worth, as a share of the best possible list.
};

TuningCase caseOf(const RankingModel& model, const ItemScales& scales, const ItemLinks& links, const UserRow& shown,
                  const UserRow& hidden, std::span<const ScoredItem> candidates, std::span<float> sums) {
    const auto count = std::ssize(candidates);
    TuningCase result{Features::Zero(count, featureCount), Eigen::VectorXf::Zero(count)};
    float unit = 0;
    for (Eigen::Index c = 0; c < count; ++c) {
        const auto found = std::ranges::lower_bound(hidden.items, candidates[c].item);
        if (found != hidden.items.end() && *found == candidates[c].item) {
            result.gains[c] = confidenceOf(hidden.amounts[found - hidden.items.begin()], model.typicalAmount);
        }
        unit += std::abs(candidates[c].score) / static_cast<float>(count);
    }
    if (result.gains.sum() <= 0 || !std::isnormal(unit)) {
        return {};
    }
    result.gains /= static_cast<float>(idealGain(hidden.items.size()));

    const std::vector<float> inputs = inputsOf(model, scales, shown);
    for (const auto& [term, matrix] : {std::pair{togetherTerm, &links.together}, {residualTerm, &links.residual}}) {
        std::ranges::for_each(candidates, [&](ScoredItem candidate) { sums[candidate.item] = 0; });
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            addScaledRow(*matrix, shown.items[i], inputs[i], sums);
        }
        for (Eigen::Index c = 0; c < count; ++c) {
            result.features(c, static_cast<Eigen::Index>(term)) = sums[candidates[c].item];
        }
    }
    std::vector<float> taste(model.strengths.size());
    projectOnAxes(model, shown.items, inputs, taste);
    std::ranges::transform(taste, model.strengths, taste.begin(), std::multiplies());
    for (Eigen::Index c = 0; c < count; ++c) {
        const Index item = candidates[c].item;
        auto row = result.features.row(c);
        for (std::size_t band = 0; band < bandCount && bandEdges[band] < taste.size(); ++band) {
            const std::size_t size = std::min(bandEdges[band + 1], taste.size()) - bandEdges[band];
            row[static_cast<Eigen::Index>(band)] = kernels::dot(std::span(taste).subspan(bandEdges[band], size),
                                                                model.axes.row(item).subspan(bandEdges[band], size));
        }
        // In units of the user's own scores, so that one temperature suits users with few items and with many.
        row.head<termCount>() *= scales.output[item] / unit;
        row.segment<termCount>(termCount) = scales.level[item] * row.head<termCount>();
        row[untunedFeature] = candidates[c].score / unit;
    }
    return result;
}

/// Of the softmax loss.
struct LossDerivatives {
    Eigen::MatrixXd hessian = Eigen::MatrixXd::Zero(featureCount, featureCount);
    Eigen::VectorXd gradient = Eigen::VectorXd::Zero(featureCount);

    void add(const TuningCase& user, const Coefficients& coefficients) {
        Eigen::VectorXf chances = user.features.lazyProduct(coefficients);
        chances = (chances.array() - chances.maxCoeff()).exp();
        chances /= chances.sum();
        const Features centred = user.features.rowwise() - chances.transpose().lazyProduct(user.features).eval();
        const Features weighted = (user.gains.sum() * chances).asDiagonal() * centred;
        Eigen::Matrix<float, featureCount, featureCount> product;
        const auto size = static_cast<std::size_t>(centred.size());
        kernels::multiplyPacked({{centred.data(), size}, 1, featureCount}, {weighted.data(), size}, featureCount,
                                {product.data(), std::size_t{featureCount} * featureCount});
        hessian += product.cast<double>();
        gradient -= centred.transpose().lazyProduct(user.gains).cast<double>();
    }
};

/// Newton's method, with a ridge for each coefficient.
Coefficients regress(std::span<const TuningCase> cases, const Eigen::VectorXd& ridges) {
    constexpr int steps = 5;
    constexpr std::size_t casesPerPiece = 64;
    Coefficients coefficients = Coefficients::Zero();
    for (int step = 0; step < steps; ++step) {
        LossDerivatives loss = tbb::parallel_deterministic_reduce(
            tbb::blocked_range<std::size_t>(0, cases.size(), casesPerPiece), LossDerivatives{},
            [&](const auto& range, LossDerivatives sum) {
                for (const TuningCase& user : cases.subspan(range.begin(), range.size())) {
                    sum.add(user, coefficients);
                }
                return sum;
            },
            [](const LossDerivatives& a, const LossDerivatives& b) {
                return LossDerivatives{a.hessian + b.hessian, a.gradient + b.gradient};
            });
        loss.hessian.diagonal() += ridges;
        loss.gradient += ridges.cwiseProduct(coefficients.cast<double>());
        coefficients -= loss.hessian.llt().solve(loss.gradient).cast<float>();
    }
    return coefficients;
}

/// Proportional to NDCG.
double gainOfLists(std::span<const TuningCase> cases, const Coefficients& coefficients) {
    double total = 0;
    for (const TuningCase& user : cases) {
        Eigen::VectorXf scores = user.features.lazyProduct(coefficients);
        for (std::size_t place = 0; place < std::min<std::size_t>(scoredPlaces, scores.size()); ++place) {
            Eigen::Index best = 0;
            scores.maxCoeff(&best);
            scores[best] = std::numeric_limits<float>::lowest();
            total += user.gains[best] * gainOfPlace(place);
        }
    }
    return total;
}

/// Scaled so that scores are as large as the untuned ones, whatever the softmax's temperature.
RankerBlend blendOf(std::span<const TuningCase> cases, const Coefficients& coefficients) {
    double tuned = 0;
    double untuned = 0;
    for (const TuningCase& user : cases) {
        tuned += user.features.lazyProduct(coefficients).cwiseAbs().sum();
        untuned += user.features.col(untunedFeature).cwiseAbs().sum();
    }
    const Coefficients scaled = coefficients * static_cast<float>(untuned / tuned);
    RankerBlend blend = RankerBlend::untuned();
    for (Eigen::Index term = 0; term < std::ssize(blend.weights); ++term) {
        blend.weights[term] = blend.weights[term] * scaled[untunedFeature] + scaled[term];
        blend.slopes[term] = scaled[std::ssize(blend.weights) + term];
    }
    return blend;
}

/// The softmax stands in for NDCG, which has no gradient. NDCG itself then decides whether the slopes help.
Coefficients bestRegression(std::span<const TuningCase> cases) {
    constexpr double usualRidge = 10;
    constexpr double noRidge = 1e-3;
    constexpr double fixingRidge = 1e9;
    Eigen::VectorXd ridges = Eigen::VectorXd::Constant(featureCount, usualRidge);
    ridges[untunedFeature] = noRidge;
    const Coefficients sloped = regress(cases, ridges);
    ridges.segment<termCount>(termCount).setConstant(fixingRidge);
    const Coefficients flat = regress(cases, ridges);
    return gainOfLists(cases, sloped) > gainOfLists(cases, flat) ? sloped : flat;
}

} // namespace

std::shared_ptr<const RankingModel> tuneBlend(const std::shared_ptr<const RankingModel>& untuned,
                                              const ItemLinks& links, const TuningSlice& slice,
                                              const std::stop_token& stop) {
    constexpr std::size_t fewestCases = 30;
    const std::vector<Index> users = firstIndices(slice.shown.rowCount());
    const RankedLists candidates = Ranker(untuned).top(slice.shown, users, candidatesPerUser, stop);
    const ItemScales scales(untuned->popularity);
    std::vector<TuningCase> cases(users.size());
    tbb::enumerable_thread_specific<std::vector<float>> sums{std::vector<float>(untuned->itemCount())};
    tbb::parallel_for(std::size_t{0}, cases.size(), [&](std::size_t user) {
        cases[user] = caseOf(*untuned, scales, links, UserRow::of(slice.shown, user), UserRow::of(slice.hidden, user),
                             candidates[user], sums.local());
    });
    std::erase_if(cases, [](const TuningCase& user) { return user.gains.size() == 0; });
    if (cases.size() < fewestCases || stop.stop_requested()) {
        return untuned;
    }
    auto tuned = withBlend(*untuned, links, blendOf(cases, bestRegression(cases)));

    // The regression saw only candidates. Where they are all equally good, it may lift other items above them, so the
    // whole lists are checked. A loss smaller than this is the slice's own noise.
    constexpr double leastShareOfUntuned = 0.97;
    const auto ndcgOf = [&](const RankedLists& lists) { return scoreLists(lists, users, slice.hidden)[0].ndcg; };
    const bool holds = tuned->blend.consistent() && ndcgOf(Ranker(tuned).top(slice.shown, users, scoredPlaces, stop)) >=
                                                        leastShareOfUntuned * ndcgOf(candidates);
    return holds ? tuned : untuned;
}

} // namespace hazemap::ranking
