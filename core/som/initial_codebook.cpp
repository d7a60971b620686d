#include "core/som/initial_codebook.h"

#include "core/data/random_bits.h"

#include <cmath>
#include <numbers>

#include <Eigen/Core>

namespace hazemap {
namespace {

/// The `index`th of a sequence in [0, 1) that is evenly spread and falls in step with no pattern of the data.
double goldenFraction(std::size_t index) {
    return std::fmod(static_cast<double>(index + 1) * std::numbers::phi, 1.0);
}

/// Enough rows to find two axes, centred and weighted; a gap counts as the mean.
Eigen::MatrixXd centredRows(const Samples& samples, const SampleSummary& summary, const Eigen::VectorXd& scale) {
    const auto observed = samples.observedRows();
    const std::size_t count = std::min<std::size_t>(observed.size(), 4096);
    Eigen::MatrixXd rows(count, samples.components());
    for (Eigen::Index i = 0; i < rows.rows(); ++i) {
        const auto spread = static_cast<std::size_t>(goldenFraction(i) * static_cast<double>(observed.size()));
        const auto values = samples.means.row(observed[count < observed.size() ? spread : i]);
        for (Eigen::Index j = 0; j < rows.cols(); ++j) {
            rows(i, j) = std::isnan(values[j]) ? 0 : (double{values[j]} - summary.mean[j]) * scale[j];
        }
    }
    return rows;
}

/// Takes the largest principal axis out of `rows`, and returns it with the length of its standard deviation.
/// Power iteration is slow only between axes of nearly equal length, where either serves.
Eigen::VectorXd takeLargestAxis(Eigen::MatrixXd& rows) {
    Eigen::VectorXd axis(rows.cols());
    for (Eigen::Index j = 0; j < axis.size(); ++j) {
        axis[j] = goldenFraction(j);
    }
    double change = 1;
    for (int iteration = 0; iteration < 100 && change > 1e-5; ++iteration) {
        const Eigen::VectorXd scores = rows * axis;
        const Eigen::VectorXd next = (rows.transpose() * scores).normalized();
        change = (next - axis).norm();
        axis = next;
    }
    const Eigen::VectorXd scores = rows * axis;
    rows.noalias() -= scores * axis.transpose();
    return axis * scores.norm() / std::sqrt(static_cast<double>(rows.rows()));
}

/// From −1 to 1 along one side of the lattice.
double fromCentre(Index position, Index count) {
    return count > 1 ? 2.0 * position / (count - 1) - 1 : 0;
}

} // namespace

Matrix<float> randomCodebook(const SampleSummary& summary, const Lattice& lattice, std::uint64_t seed) {
    Matrix<float> codebook(lattice.size(), summary.mean.size());
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        for (std::size_t j = 0; j < codebook.cols(); ++j) {
            const float share = (randomSigned(seed, cell * codebook.cols() + j) + 1) / 2;
            codebook(cell, j) = std::lerp(summary.low[j], summary.high[j], share);
        }
    }
    return codebook;
}

Matrix<float> principalCodebook(const Samples& samples, const SampleSummary& summary,
                                std::span<const float> axisWeights, const Lattice& lattice) {
    Eigen::VectorXd scale(axisWeights.size());
    std::ranges::transform(axisWeights, scale.begin(), [](double weight) { return std::sqrt(weight); });
    Eigen::MatrixXd rows = centredRows(samples, summary, scale);
    Eigen::VectorXd across = takeLargestAxis(rows);
    Eigen::VectorXd down = takeLargestAxis(rows);
    if (down.norm() < 1e-4 * across.norm()) {
        // Identical neurons would never part, so the shorter side fills the gaps between those of the longer one.
        down = across / (std::max(lattice.rows, lattice.cols) + 1);
    }
    if (lattice.rows > lattice.cols) {
        across.swap(down);
    }
    Matrix<float> codebook(lattice.size(), samples.components());
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        const double x = fromCentre(lattice.colOf(cell), lattice.cols);
        const double y = fromCentre(lattice.rowOf(cell), lattice.rows);
        for (Eigen::Index j = 0; j < scale.size(); ++j) {
            codebook(cell, j) = static_cast<float>(summary.mean[j] + (x * across[j] + y * down[j]) / scale[j]);
        }
    }
    return codebook;
}

} // namespace hazemap
