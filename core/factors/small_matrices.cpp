#include "core/factors/small_matrices.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace hazemap::vb {
namespace {

using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// Eigen's order of summation follows the alignment of its operands, so it only ever works on copies of its own.
Eigen::MatrixXd toEigen(const Matrix<double>& matrix) {
    return Eigen::Map<const RowMajor>(matrix.values().data(), static_cast<Eigen::Index>(matrix.rows()),
                                      static_cast<Eigen::Index>(matrix.cols()));
}

Matrix<double> fromEigen(const Eigen::MatrixXd& matrix) {
    Matrix<double> result(matrix.rows(), matrix.cols());
    Eigen::Map<RowMajor>(result.values().data(), matrix.rows(), matrix.cols()) = matrix;
    return result;
}

} // namespace

Spectrum spectrumOf(const Matrix<double>& symmetric) {
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(toEigen(symmetric));
    const Eigen::VectorXd values = solver.eigenvalues().reverse();
    return {{values.begin(), values.end()}, fromEigen(solver.eigenvectors().rowwise().reverse())};
}

Matrix<double> inverseOf(const Matrix<double>& positiveDefinite) {
    const Eigen::MatrixXd matrix = toEigen(positiveDefinite);
    const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(matrix.rows(), matrix.cols());
    return fromEigen(matrix.ldlt().solve(identity));
}

Matrix<double> orthonormaliser(const Matrix<double>& gram) {
    // The Gram matrix was summed in single precision: what is left of a column below this share is rounding error.
    constexpr double tolerance = 1e-5;
    // Gram–Schmidt on the columns' coefficients, with inner products read from the Gram matrix.
    const Eigen::MatrixXd products = toEigen(gram);
    Eigen::MatrixXd basis = Eigen::MatrixXd::Zero(products.rows(), products.cols());
    for (Eigen::Index k = 0; k < products.cols(); ++k) {
        const Eigen::VectorXd overlaps = basis.leftCols(k).transpose().lazyProduct(products.col(k));
        const double remainder = products(k, k) - overlaps.squaredNorm();
        if (remainder > tolerance * products(k, k)) {
            Eigen::VectorXd column = -basis.leftCols(k).lazyProduct(overlaps);
            column(k) = 1;
            basis.col(k) = column / std::sqrt(remainder);
        }
    }
    return fromEigen(basis);
}

Matrix<double> product(const Matrix<double>& left, const Matrix<double>& right) {
    return fromEigen(toEigen(left) * toEigen(right));
}

} // namespace hazemap::vb
