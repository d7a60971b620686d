#pragma once

#include "core/kernels/aligned_vector.h"
#include "core/segments/sampling.h"

namespace hazemap {

/// Rows divided among centres.
struct Clustering {
    Matrix<float> centres;
    std::vector<Index> labels;    ///< Per row, its nearest centre.
    std::vector<float> distances; ///< Per row, squared.

    /// The weighted sum of the squared distances.
    double scatter(std::span<const float> weights) const;
};

/// Weighted k-means on some rows of a matrix, which must outlive it. Each call runs on the calling thread.
class KMeans {
public:
    KMeans(const Matrix<float>& points, WeightedRows rows);

    std::size_t size() const { return rows_.rows.size(); }
    std::span<const float> weights() const { return rows_.weights; }
    std::span<const float> point(std::size_t row) const { return points_->row(rows_.rows[row]); }
    std::size_t axes() const { return points_->cols(); }
    /// Some of these rows, by their position here.
    KMeans subset(WeightedRows some) const;

    /// k-means++: each centre is a row, drawn by its weighted squared distance from the earlier ones. Fewer than
    /// `count` if the distinct rows are.
    Matrix<float> start(Index count, std::uint64_t seed) const;
    /// A row, drawn in proportion to `chances`; noIndex if they are all zero.
    static Index draw(std::span<const float> chances, std::uint64_t seed);
    Clustering label(Matrix<float> centres) const;
    /// Lloyd's algorithm, until no more than `settled` of the weight moves. A centre without rows stays where it is.
    Clustering refine(Matrix<float> centres, double settled = 0) const;

private:
    void findNearest(Clustering& clustering) const;

    const Matrix<float>* points_;
    WeightedRows rows_;
    kernels::AlignedVector<float> tiles_;
    std::vector<float> squares_;
};

float squaredDistance(std::span<const float> one, std::span<const float> other);

/// Per label below `count`, the weight of its rows.
std::vector<double> weightPerLabel(std::span<const Index> labels, std::span<const float> weights, std::size_t count);

} // namespace hazemap
