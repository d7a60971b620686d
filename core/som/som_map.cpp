#include "core/som/som_map.h"

#include "core/lattice/u_matrix.h"
#include "core/som/neuron_search.h"

#include <cmath>

namespace hazemap {

std::vector<Index> SomMap::place(const Samples& samples) const {
    return findNeurons(lattice, codebook, samples, searchMetric(*this, samples)).best;
}

float SomMap::distance(Index a, Index b) const {
    return static_cast<float>(std::sqrt(squaredDistance(codebook, a, b)));
}

std::vector<float> SomMap::uValues() const {
    return uMatrixOf(lattice, codebook);
}

Matrix<float> SomMap::features() const {
    Matrix<float> scaled = codebook;
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        for (std::size_t j = 0; j < scaled.cols(); ++j) {
            scaled(cell, j) *= std::sqrt(axisWeights[j]);
        }
    }
    return scaled;
}

bool SomMap::consistent() const {
    const auto positivePerComponent = [this](const std::vector<float>& values) {
        return values.size() == codebook.cols() &&
               std::ranges::all_of(values, [](float value) { return value > 0 && std::isfinite(value); });
    };
    return method >= SomMethod::Som && method <= SomMethod::Weighted && !lattice.isRound() &&
           codebook.rows() == lattice.size() && codebook.cols() > 0 &&
           std::ranges::all_of(codebook.values(), [](float weight) { return std::isfinite(weight); }) &&
           positivePerComponent(priorVariance) && positivePerComponent(varianceFloor) &&
           positivePerComponent(axisWeights) &&
           std::ranges::all_of(cellOfRow, [this](Index cell) { return cell < lattice.size() || cell == noIndex; });
}

} // namespace hazemap
