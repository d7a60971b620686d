#pragma once

#include "core/data/groups.h"
#include "core/data/matrix.h"
#include "core/kernels/som_search.h"
#include "core/lattice/lattice.h"

namespace hazemap {

/// Bounds on the neurons of each group of cells (see kernels::Slab), by which a search skips whole groups.
class Slabs {
public:
    Slabs() = default;
    Slabs(const Lattice& lattice, const Matrix<float>& codebook, const Groups& groups);

    kernels::Slab operator[](Index group) const {
        return {low_.row(group), high_.row(group), across_.row(group), down_.row(group)};
    }

private:
    void enclose(const Lattice& lattice, const Matrix<float>& codebook, std::span<const Index> cells,
                 std::size_t group);

    Matrix<float> low_;
    Matrix<float> high_;
    Matrix<float> across_;
    Matrix<float> down_;
};

} // namespace hazemap
