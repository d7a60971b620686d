#pragma once

#include "core/som/som_map.h"

#include <optional>

namespace hazemap {

enum class SomTraining { Online, Batch };
enum class Neighbourhood { Gaussian, Bubble };

enum class SomStart {
    Random,         ///< Uniform in the data's bounding box.
    PrincipalPlane, ///< A grid in the plane of the two largest principal axes.
};

/// How the radius falls from the first epoch to the last.
enum class RadiusDecay { Linear, Geometric };

struct SomOptions {
    SomMethod method = SomMethod::Weighted;
    Lattice lattice;                           ///< A sheet, cylinder or torus.
    SomTraining training = SomTraining::Batch; ///< The weighted method trains in batch, whatever this says.
    int epochs = 40;
    Neighbourhood neighbourhood = Neighbourhood::Gaussian;
    /// The Gaussian's σ or the bubble's reach, above 0. Unset: half the lattice's longer side.
    std::optional<double> radiusStart;
    /// Unset: 1 for a bubble; for a Gaussian, 0.1 under linear decay and 0.6 under geometric decay.
    std::optional<double> radiusEnd;
    RadiusDecay decay = RadiusDecay::Geometric;
    double learningRate = 0.85; ///< Online only, in (0, 1]; falls linearly to 0.
    SomStart start = SomStart::PrincipalPlane;
    double priorFloor = 0; ///< σ²_B0 stays above this share of its start.
    std::uint64_t seed = 1;

    /// Batch, 40 epochs, from the principal plane.
    static SomOptions defaults(SomMethod method, Lattice lattice);
    /// Online, 1,500 epochs, from a random start. The weighted method, which the paper lacks, keeps its defaults.
    static SomOptions paper(SomMethod method, Lattice lattice);

    /// The radius and the learning rate of an epoch, counted from 0.
    double radius(int epoch) const;
    double rate(int epoch) const;
};

/// A square of about min(10√rows, rows/3) neurons, from 2×2 to 75×75. A hexagonal torus gets an even side.
Lattice defaultLattice(std::size_t rows, Grid grid = Grid::Hex, Topology topology = Topology::Sheet);

inline constexpr Lattice paperLattice{20, 20, Grid::Rect, Topology::Sheet};

} // namespace hazemap
