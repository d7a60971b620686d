#pragma once

#include "core/gtm/prototypes.h"

#include <cmath>
#include <numeric>

namespace hazemap::test {

/// A model spelled out in dense double tables, and the formulas of the docs applied to it one row at a time.
class DenseGtm {
public:
    explicit DenseGtm(const Gtm& model)
        : model_(model), outcomes_(model.chain->outcomeCount()),
          aspects_(std::size_t{model.chain->contextCount()} * outcomes_, model.aspects.cols()),
          phi_(model.aspects.cols(), model.pointLattice.size()) {
        for (Index aspect = 0; aspect < aspects_.cols(); ++aspect) {
            for (Index context = 0; context < model.chain->contextCount(); ++context) {
                const auto probabilities = outcomeProbabilities(model, GtmLevel::Aspects, aspect, context);
                for (Index outcome = 0; outcome < outcomes_; ++outcome) {
                    aspects_(pair(context, outcome), aspect) = probabilities[outcome];
                }
            }
        }
        for (Index point = 0; point < phi_.cols(); ++point) {
            const auto weights = weightsAt(point);
            for (Index aspect = 0; aspect < phi_.rows(); ++aspect) {
                phi_(aspect, point) = weights[aspect] / std::reduce(weights.begin(), weights.end());
            }
        }
    }

    std::size_t pair(Index context, Index outcome) const { return context * outcomes_ + outcome; }
    const Matrix<double>& aspects() const { return aspects_; }
    const Matrix<double>& phi() const { return phi_; }

    double prototype(std::size_t pair, std::size_t point) const {
        double sum = 0;
        for (std::size_t aspect = 0; aspect < phi_.rows(); ++aspect) {
            sum += aspects_(pair, aspect) * phi_(aspect, point);
        }
        return sum;
    }

    std::vector<std::size_t> pairsOf(const Sequences& data, std::size_t row, bool ended = true) const {
        const Chain& chain = *model_.chain;
        std::vector<std::size_t> pairs;
        Index context = chain.start();
        for (const Index event : data.events[row]) {
            const Index symbol = std::min(chain.vocabulary.symbols.find(data.symbols[event]), chain.vocabulary.other());
            pairs.push_back(pair(context, symbol));
            context = chain.order == 0 ? 0 : symbol;
        }
        if (ended && chain.endState) {
            pairs.push_back(pair(context, chain.end()));
        }
        return pairs;
    }

    struct Posterior {
        std::vector<double> points;
        double logLikelihood = 0;
    };

    Posterior posterior(std::span<const std::size_t> pairs) const {
        Posterior result{{model_.weights.begin(), model_.weights.end()}};
        for (const std::size_t pair : pairs) {
            for (std::size_t point = 0; point < phi_.cols(); ++point) {
                result.points[point] *= prototype(pair, point);
            }
            const double total = std::reduce(result.points.begin(), result.points.end());
            std::ranges::transform(result.points, result.points.begin(), [&](double odds) { return odds / total; });
            result.logLikelihood += std::log(total);
        }
        return result;
    }

    /// One pass and three updates, with a prior of α·G.
    void iterate(const Sequences& data, double alpha) {
        Matrix<double> expected(aspects_.rows(), phi_.cols());
        for (std::size_t row = 0; row < data.events.size(); ++row) {
            const auto pairs = pairsOf(data, row);
            const auto points = posterior(pairs).points;
            for (const std::size_t pair : pairs) {
                std::ranges::transform(expected.row(pair), points, expected.row(pair).begin(), std::plus());
            }
        }
        for (int round = 0; round < 3; ++round) {
            update(expected, alpha);
        }
    }

private:
    /// Not normalised. The round topologies are taken from the model.
    std::vector<double> weightsAt(Index point) const {
        const Lattice& aspects = model_.aspectLattice;
        const Lattice& points = model_.pointLattice;
        if (model_.kind != GtmKind::Gtm || aspects.isRound()) {
            const auto weights = aspectWeightsAt(model_, GtmLevel::Points, point);
            return {weights.begin(), weights.end()};
        }
        const double edge = aspects.topology == Topology::Torus ? 0 : 1;
        const Point place{points.colOf(point) * (aspects.cols - edge) / (points.cols - edge),
                          points.rowOf(point) * (aspects.rows - edge) / (points.rows - edge)};
        std::vector<double> weights(aspects.size());
        for (Index aspect = 0; aspect < aspects.size(); ++aspect) {
            const Point step = aspects.displacement(place, aspects.position(aspect));
            weights[aspect] = std::exp(-(step.x * step.x + step.y * step.y) / (2 * model_.width * model_.width));
        }
        return weights;
    }

    void update(const Matrix<double>& expected, double alpha) {
        Matrix<double> counts = aspects_;
        Matrix<double> totals(model_.chain->contextCount(), aspects_.cols());
        for (Index pair = 0; pair < aspects_.rows(); ++pair) {
            for (std::size_t aspect = 0; aspect < aspects_.cols(); ++aspect) {
                double factor = 0;
                for (std::size_t point = 0; point < phi_.cols(); ++point) {
                    factor += expected(pair, point) / prototype(pair, point) * phi_(aspect, point);
                }
                counts(pair, aspect) = aspects_(pair, aspect) * factor +
                                       alpha * model_.chain->probability(pair / outcomes_, pair % outcomes_);
                totals(pair / outcomes_, aspect) += counts(pair, aspect);
            }
        }
        for (std::size_t pair = 0; pair < aspects_.rows(); ++pair) {
            std::ranges::transform(counts.row(pair), totals.row(pair / outcomes_), aspects_.row(pair).begin(),
                                   std::divides());
        }
    }

    Gtm model_;
    Index outcomes_;
    Matrix<double> aspects_; ///< Pairs by aspects.
    Matrix<double> phi_;
};

inline bool near(double got, double wanted, double tolerance = 1e-4) {
    return std::abs(got - wanted) <= tolerance * std::max(1.0, std::abs(wanted));
}

} // namespace hazemap::test
