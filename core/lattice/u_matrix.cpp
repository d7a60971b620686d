#include "core/lattice/u_matrix.h"

#include <cmath>
#include <functional>
#include <numeric>

namespace hazemap {

double squaredDistance(const Matrix<float>& vectors, Index a, Index b) {
    return std::transform_reduce(vectors.row(a).begin(), vectors.row(a).end(), vectors.row(b).begin(), 0.0, std::plus(),
                                 [](double x, double y) { return (x - y) * (x - y); });
}

std::vector<float> uMatrixOf(const Lattice& lattice, const Matrix<float>& vectors) {
    std::vector<float> means(lattice.size());
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        const std::vector<Index> neighbours = lattice.neighbours(cell);
        for (const Index other : neighbours) {
            const auto distance = static_cast<float>(std::sqrt(squaredDistance(vectors, cell, other)));
            means[cell] += distance / static_cast<float>(neighbours.size());
        }
    }
    return means;
}

} // namespace hazemap
