#pragma once

#include "core/som/som_options.h"

#include <cmath>

namespace hazemap::test {

/// One epoch by the equations, with no regard for speed.
class NaiveSom {
public:
    NaiveSom(const SomMap& start, const Samples& samples, Neighbourhood shape = {}, double radius = 1)
        : map(start), spread(samples.components()), samples_(samples), shape_(shape), radius_(radius) {}

    double variance(Index row, std::size_t j) const {
        return std::max(samples_.hasVariances() ? samples_.variances(row, j) : 0, map.varianceFloor[j]);
    }

    double weight(Index row, std::size_t j) const {
        return map.method == SomMethod::Weighted ? 1 / variance(row, j) : 1;
    }

    double squaredDistance(Index row, Index cell, bool euclidean = false) const {
        double sum = 0;
        forObserved(row, [&](std::size_t j, double value) {
            sum += (euclidean ? 1 : weight(row, j)) * std::pow(value - map.codebook(cell, j), 2);
        });
        return sum;
    }

    Index winner(Index row, Index except = noIndex) const {
        Index best = noIndex;
        for (Index cell = 0; cell < map.lattice.size() && samples_.isObserved(row); ++cell) {
            if (cell != except && (best == noIndex || squaredDistance(row, cell) < squaredDistance(row, best))) {
                best = cell;
            }
        }
        return best;
    }

    void batch() {
        Matrix<double> pull(map.codebook.rows(), map.codebook.cols());
        Matrix<double> mass = pull;
        for (const Index row : samples_.observedRows()) {
            visit(row, [&](Index cell, std::size_t j, double h, double target) {
                pull(cell, j) += h * weight(row, j) * target;
                mass(cell, j) += h * weight(row, j);
            });
        }
        const bool moves = !isFlat();
        for (std::size_t at = 0; moves && at < mass.values().size(); ++at) {
            if (mass.values()[at] > 0) {
                map.codebook.values()[at] = static_cast<float>(pull.values()[at] / mass.values()[at]);
            }
        }
    }

    void online(std::span<const Index> order, double rate) {
        for (const Index row : order) {
            visit(row, [&](Index cell, std::size_t j, double h, double target) {
                map.codebook(cell, j) += static_cast<float>(rate * h * (target - map.codebook(cell, j)));
            });
        }
    }

    SomMap map;
    double distance = 0;
    std::vector<double> spread;

private:
    void forObserved(Index row, auto&& use) const {
        for (std::size_t j = 0; j < samples_.components(); ++j) {
            if (!std::isnan(samples_.means(row, j))) {
                use(j, double{samples_.means(row, j)});
            }
        }
    }

    double influence(Index a, Index b) const {
        const double squared = map.lattice.squaredDistance(a, b);
        if (shape_ == Neighbourhood::Bubble) {
            return std::sqrt(squared) <= radius_ + 1e-9 ? 1 : 0;
        }
        return std::exp(-squared / (2 * radius_ * radius_));
    }

    bool isFlat() const {
        double least = 1;
        for (Index pair = 0; pair < map.lattice.size() * map.lattice.size(); ++pair) {
            least = std::min(least, influence(pair / map.lattice.size(), pair % map.lattice.size()));
        }
        return least >= 0.999;
    }

    /// Equations 3, 5, 6 and 10 for one row; calls `pull(cell, component, h, target)`.
    void visit(Index row, auto&& pull) {
        const Index best = map.cellOfRow[row] = winner(row);
        distance += std::sqrt(squaredDistance(row, best, true));
        forObserved(row, [&](std::size_t j, double value) {
            const double neuron = map.codebook(best, j);
            const double posteriorVariance = 1 / (1.0 / map.priorVariance[j] + 1 / variance(row, j));
            const double posteriorMean = (neuron / map.priorVariance[j] + value / variance(row, j)) * posteriorVariance;
            spread[j] += std::pow(neuron - posteriorMean, 2) + posteriorVariance;
            for (Index cell = 0; cell < map.lattice.size(); ++cell) {
                pull(cell, j, influence(best, cell), map.method == SomMethod::Psom ? posteriorMean : value);
            }
        });
    }

    const Samples& samples_;
    Neighbourhood shape_;
    double radius_;
};

} // namespace hazemap::test
