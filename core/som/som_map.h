#pragma once

#include "core/lattice/lattice.h"
#include "core/som/samples.h"

namespace hazemap {

enum class SomMethod {
    Som,      ///< Euclidean search; neurons move towards the samples.
    Psom,     ///< Euclidean search; neurons move towards the samples' posterior means. Needs variances.
    Weighted, ///< Search and means weighted by each cell's precision. Needs variances.
};

/// A trained map.
struct SomMap {
    SomMethod method = SomMethod::Som;
    Lattice lattice;
    Matrix<float> codebook;           ///< Neurons by components.
    std::vector<float> priorVariance; ///< σ²_B0 per component: the spread of a neuron.
    std::vector<float> varianceFloor; ///< Per component: no sample counts as surer than this.
    std::vector<float> axisWeights;   ///< Per component: its mean weight in the method's squared distance.
    std::vector<Index> cellOfRow;     ///< noIndex for a row without any observed cell.
    double quantizationError = 0;     ///< The mean Euclidean distance from a row to its neuron.
    double topographicError = 0;      ///< The share of rows whose two best neurons are not adjacent. NaN on a live map.
    Index emptyNeurons = 0;

    /// The best-matching neuron of each sample, or noIndex for one without any observed cell. A weighted map
    /// weighs samples that come without variances by `axisWeights`.
    std::vector<Index> place(const Samples& samples) const;

    /// P(neuron | sample) over all neurons; uniform for a row without any observed cell.
    std::vector<float> posterior(const Samples& samples, std::size_t row) const;
    /// The mean lattice position under a posterior; the circular mean along an axis that wraps.
    Point meanPosition(std::span<const float> posterior) const;
    /// The mean position under each sample's posterior, in parallel; NaN for a row without any observed cell.
    std::vector<Point> meanPositions(const Samples& samples) const;

    /// Euclidean, between the weights of two neurons: an in-between cell of the expanded U-matrix.
    float distance(Index a, Index b) const;
    /// Per neuron, the mean distance to its direct neighbours.
    std::vector<float> uValues() const;
    /// Per neuron, a vector such that Euclidean distances are the method's, for a sample of typical precision.
    Matrix<float> features() const;

    bool consistent() const;
};

} // namespace hazemap
