#include "core/linear/truncated_svd.h"

#include "core/data/random_bits.h"
#include "core/kernels/aligned_vector.h"
#include "core/linear/block_products.h"

#include <cmath>

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace hazemap {
namespace {

using TallBlock = kernels::AlignedVector<float>;

/// Columns beyond the rank, which let the last wanted axes converge.
constexpr std::size_t spareColumns = 6;
/// In single precision, an eigenvalue of a Gram matrix under this share of the largest may be rounding error.
constexpr double negligibleEigenvalue = 1e-6;

Eigen::MatrixXd gramOf(const TallBlock& block, std::size_t width) {
    const auto size = static_cast<Eigen::Index>(width);
    return Eigen::Map<const Eigen::MatrixXd>(crossProduct(block, width, block, width).values().data(), size, size);
}

/// Of blockᵀ · block, the largest first.
struct GramSpectrum {
    GramSpectrum(const TallBlock& block, std::size_t width) : vectors(width, width) {
        const auto size = static_cast<Eigen::Index>(width);
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(gramOf(block, width));
        for (Eigen::Index axis = 0; axis < size; ++axis) {
            values.push_back(std::max(0.0, solver.eigenvalues()[size - 1 - axis]));
            for (Eigen::Index row = 0; row < size; ++row) {
                vectors(row, axis) = static_cast<float>(solver.eigenvectors()(row, size - 1 - axis));
            }
        }
    }

    double floor() const { return std::max(negligibleEigenvalue * values[0], 1e-60); }

    /// What turns the block into its left singular vectors.
    Matrix<float> whitener() const {
        Matrix<float> scaled = vectors;
        for (std::size_t axis = 0; axis < values.size(); ++axis) {
            const auto factor = static_cast<float>(values[axis] < floor() ? 0 : 1 / std::sqrt(values[axis]));
            for (std::size_t row = 0; row < values.size(); ++row) {
                scaled(row, axis) *= factor;
            }
        }
        return scaled;
    }

    std::vector<double> values;
    Matrix<float> vectors;
};

/// Cholesky QR, which keeps the columns in order and ignores their scales. Returns the least diagonal element of R.
/// The ridge outweighs rounding errors, and leaves a column short if it depends on earlier ones.
float orthonormalise(const TallBlock& block, std::size_t width, TallBlock& out) {
    constexpr double ridge = 4e-6;
    Eigen::MatrixXd gram = gramOf(block, width);
    gram.diagonal() = (1 + ridge) * gram.diagonal().array() + 1e-60;
    Eigen::LLT<Eigen::MatrixXd> cholesky(gram);
    for (int attempt = 0; cholesky.info() != Eigen::Success && attempt < 8; ++attempt) {
        gram.diagonal() *= 1 + ridge * std::pow(4, attempt + 1);
        cholesky.compute(gram);
    }
    // Column-major L⁻¹ is row-major R⁻¹.
    const Eigen::MatrixXf inverse =
        cholesky.matrixL().solve(Eigen::MatrixXd::Identity(gram.rows(), gram.cols())).cast<float>();
    multiplyBlock(block, {inverse.data(), width * width}, width, out);
    return static_cast<float>(cholesky.matrixLLT().diagonal().minCoeff());
}

/// Orthonormal columns that span the strongest right vectors. `image` is room for a product.
TallBlock dominantSubspace(const LinearOperator& matrix, std::size_t width, const SvdOptions& options,
                           TallBlock& image) {
    TallBlock basis(matrix.columns * width);
    if (matrix.columns <= width) {
        for (std::size_t column = 0; column < matrix.columns; ++column) {
            basis[column * width + column] = 1;
        }
        return basis;
    }
    const float unitLength = std::sqrt(3 / static_cast<float>(matrix.columns));
    for (std::size_t at = 0; at < basis.size(); ++at) {
        basis[at] = unitLength * randomSigned(options.seed, at);
    }
    TallBlock next(basis.size());
    float shift = 0;
    for (int round = 0; round < options.rounds && !options.stop.stop_requested(); ++round) {
        matrix.times(basis, width, image);
        matrix.transposedTimes(image, width, next);
        std::ranges::transform(next, basis, next.begin(), [shift](float to, float from) { return to - shift * from; });
        shift = std::max(shift, (shift + orthonormalise(next, width, basis)) / 2);
    }
    // Once more, since a pass magnifies the rounding errors of nearly dependent columns.
    orthonormalise(basis, width, next);
    return next;
}

/// Fills the first `axes` columns of `vectors` from block · turn.
void takeAxes(const TallBlock& block, const Matrix<float>& turn, std::size_t axes, Matrix<float>& vectors) {
    TallBlock turned(block.size());
    multiplyBlock(block, turn.values(), turn.cols(), turned);
    for (std::size_t row = 0; row < vectors.rows(); ++row) {
        std::copy_n(&turned[row * turn.cols()], axes, vectors.row(row).begin());
    }
}

Svd svdOfTall(const LinearOperator& matrix, const SvdOptions& options) {
    Svd svd{{matrix.rows, options.rank}, std::vector<float>(options.rank), {matrix.columns, options.rank}};
    if (matrix.columns == 0) {
        return svd;
    }
    const std::size_t width = blockWidthFor(options.rank + spareColumns);
    TallBlock image(matrix.rows * width);
    const TallBlock basis = dominantSubspace(matrix, width, options, image);
    matrix.times(basis, width, image);
    if (options.stop.stop_requested()) {
        return svd;
    }
    const GramSpectrum spectrum(image, width);
    std::size_t axes = 0;
    for (; axes < options.rank && spectrum.values[axes] >= spectrum.floor(); ++axes) {
        svd.values[axes] = static_cast<float>(std::sqrt(spectrum.values[axes]));
    }
    takeAxes(image, spectrum.whitener(), axes, svd.left);
    takeAxes(basis, spectrum.vectors, axes, svd.right);
    return svd;
}

void makeSignsCanonical(Svd& svd) {
    std::vector<float> largest(svd.values.size());
    for (std::size_t row = 0; row < svd.right.rows(); ++row) {
        std::ranges::transform(largest, svd.right.row(row), largest.begin(),
                               [](float most, float value) { return std::abs(value) > std::abs(most) ? value : most; });
    }
    for (Matrix<float>* side : {&svd.left, &svd.right}) {
        for (std::size_t row = 0; row < side->rows(); ++row) {
            std::ranges::transform(side->row(row), largest, side->row(row).begin(),
                                   [](float value, float most) { return most < 0 ? -value : value; });
        }
    }
}

float scaleAt(std::span<const float> scales, std::size_t index) {
    return scales.empty() ? 1 : scales[index];
}

} // namespace

Svd truncatedSvd(const LinearOperator& matrix, const SvdOptions& options) {
    // The dense work of each round is done on the shorter side.
    const bool wide = matrix.rows < matrix.columns;
    Svd svd = svdOfTall(
        wide ? LinearOperator{matrix.columns, matrix.rows, matrix.transposedTimes, matrix.times} : matrix, options);
    if (wide) {
        std::swap(svd.left, svd.right);
    }
    makeSignsCanonical(svd);
    return svd;
}

Svd truncatedSvd(const SparseRows& matrix, const SparseScaling& scaling, const SvdOptions& options) {
    SparseRows scaled = matrix;
    for (std::size_t row = 0; row < scaled.rowCount(); ++row) {
        const float factor = scaleAt(scaling.rows, row) * std::sqrt(scaleAt(scaling.rowWeights, row));
        for (Offset entry = scaled.offsets[row]; entry < scaled.offsets[row + 1]; ++entry) {
            float& value = scaled.values[entry];
            value = (scaling.binary ? 1 : value) * factor * scaleAt(scaling.columns, scaled.columns[entry]);
        }
    }
    const SparseRows transposed = scaled.transposed();
    const auto productWith = [](const SparseRows& sparse) {
        return [&sparse](auto in, std::size_t width, auto out) { multiplyBlock(sparse, in, width, out); };
    };
    Svd svd = truncatedSvd(
        LinearOperator{scaled.rowCount(), scaled.columnCount, productWith(scaled), productWith(transposed)}, options);
    for (std::size_t row = 0; row < scaling.rowWeights.size(); ++row) {
        const float weight = scaling.rowWeights[row];
        for (float& value : svd.left.row(row)) {
            value = weight > 0 ? value / std::sqrt(weight) : 0;
        }
    }
    return svd;
}

Svd truncatedSvd(const Matrix<float>& matrix, const SvdOptions& options) {
    const auto times = [&](auto in, std::size_t width, auto out) { multiplyBlock(matrix.values(), in, width, out); };
    const auto transposedTimes = [&](auto in, std::size_t width, auto out) {
        const Matrix<double> product = crossProduct(matrix.values(), matrix.cols(), in, width);
        std::ranges::transform(product.values(), out.begin(), [](double value) { return static_cast<float>(value); });
    };
    return truncatedSvd(LinearOperator{matrix.rows(), matrix.cols(), times, transposedTimes}, options);
}

} // namespace hazemap
