#pragma once

#include "core/gtm/gtm.h"
#include "core/gtm/padded_matrix.h"

namespace hazemap {

/// Φ, which ties a model's K aspects to its M points, and the products with it. Values by aspects come as consecutive
/// rows of K; each product runs in parallel over the rows, and after a stop leaves some of them undone.
class Basis {
public:
    /// For the listed points of the model, in that order; without a list, for all.
    explicit Basis(const Gtm& model, std::span<const Index> points = {});

    std::span<const Index> points() const { return points_; }

    /// byPoints = byAspects · Φ.
    void blend(std::span<const float> byAspects, PaddedMatrix& byPoints, const std::stop_token& stop = {}) const;
    /// The same for the listed rows of `byAspects`.
    void blendSome(const Matrix<float>& byAspects, std::span<const Index> rows, PaddedMatrix& byPoints,
                   const std::stop_token& stop) const;
    /// byAspects = byPoints · Φᵀ, for rows of `byPoints` that lie `stride` apart.
    void gather(std::span<const float> byPoints, std::size_t stride, std::span<float> byAspects) const;
    /// aspects = aspects ⊗ ((expected ÷ aspects · Φ) · Φᵀ): the counts that fall to each aspect.
    void attribute(const PaddedMatrix& expected, std::span<float> aspects, const std::stop_token& stop) const;
    /// The same for the listed rows of `aspects`, whose expected counts start at row `first` of `expected`. The result
    /// is added to those rows of `counts`.
    void attributeSome(const PaddedMatrix& expected, std::size_t first, const Matrix<float>& aspects,
                       std::span<const Index> rows, Matrix<float>& counts, const std::stop_token& stop) const;

    /// φ(x) of one point.
    std::vector<float> weightsAt(Index point) const;

private:
    class Tile;

    std::size_t aspectCount() const { return forward_.front().columnCount; }
    std::size_t pointCount() const { return forward_.back().rowCount(); }
    void forEachTile(std::size_t rows, const std::stop_token& stop, const auto& work) const;

    std::vector<Index> points_;
    std::vector<SparseRows> forward_;
    std::vector<SparseRows> backward_; ///< Their transposes.
};

} // namespace hazemap
