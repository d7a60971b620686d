#pragma once

#include "core/data/lazy.h"
#include "core/explore/attribute_traits.h"
#include "core/explore/cell_map.h"
#include "core/explore/regions.h"

#include <memory>

namespace hazemap {

/// One trained map with its data, whatever the model. Selection, regions, descriptions and colouring are written
/// against this. It never changes, and any thread may ask it.
class Atlas {
public:
    virtual ~Atlas() = default;

    const Dataset& data() const { return *data_; }
    Side side() const { return side_; }
    const Entities& rows() const { return rowsOf(*data_, side_); }
    const CellMap& cells() const { return cells_; }
    const Lattice& lattice() const { return cells_.lattice; }

    const RegionTree& regionTree() const;
    /// What sets some rows apart, best first: their attributes and their behaviour, at most `limit` of either.
    std::vector<Trait> traits(const Contrast& contrast, std::size_t limit) const;

    /// Per cell, the mean distance to its neighbours: the U-matrix.
    virtual std::vector<float> neighbourDistances() const = 0;
    /// Per cell, the mean posterior of one or more rows.
    virtual std::vector<float> posterior(std::span<const Index> someRows) const = 0;

protected:
    Atlas(std::shared_ptr<const Dataset> data, Side side, CellMap cells);

    /// Per cell, a vector such that Euclidean distances are the model's.
    virtual Matrix<float> features() const = 0;
    virtual std::vector<Trait> behaviourTraits(const Contrast& contrast, std::size_t limit) const = 0;

private:
    std::shared_ptr<const Dataset> data_;
    Side side_;
    CellMap cells_;
    Lazy<RegionTree> regionTree_;
};

} // namespace hazemap
