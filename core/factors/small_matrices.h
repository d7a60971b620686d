#pragma once

#include "core/data/matrix.h"

namespace hazemap::vb {

struct Spectrum {
    std::vector<double> values; ///< Descending.
    Matrix<double> vectors;     ///< One per column.
};

Spectrum spectrumOf(const Matrix<double>& symmetric);

Matrix<double> inverseOf(const Matrix<double>& positiveDefinite);

/// For the Gram matrix of some columns, a matrix that makes them orthonormal when they are multiplied by it. Columns
/// beyond their rank become zero.
Matrix<double> orthonormaliser(const Matrix<double>& gram);

Matrix<double> product(const Matrix<double>& left, const Matrix<double>& right);

} // namespace hazemap::vb
