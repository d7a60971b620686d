#pragma once

#include "core/data/lazy.h"
#include "core/explore/attribute_traits.h"
#include "core/explore/cell_map.h"
#include "core/explore/regions.h"
#include "core/explore/side_segments.h"

#include <functional>
#include <memory>

namespace hazemap {

class GtmAtlas;
class SomAtlas;

/// What sets the behaviour of some rows apart: at most so many traits of each sort, best first.
using TraitFinder = std::function<std::vector<Trait>(const Contrast& contrast, std::size_t limit)>;

/// The rows that a map shows.
struct MappedRows {
    std::shared_ptr<const Dataset> data;
    Side side = Side::Users;
    std::function<TraitFinder()> makeTraitFinder; ///< Called at most once. It gives none for rows without behaviour.
    std::shared_ptr<const SideSegments> segments; ///< Null unless the map is guided.
    std::optional<std::vector<Index>> shown;      ///< Under a filter, the only rows that have a cell, ascending.
};

/// Where some rows lie, an entry each.
struct RowPlaces {
    std::vector<Index> cells; ///< noIndex for a row that cannot be placed.
    std::vector<Point> means; ///< Of the posteriors, in lattice units.
    /// Further numbers that the model has on each row, under the names of their columns.
    std::vector<std::pair<std::string_view, std::vector<float>>> measures;
    std::vector<float> certainties; ///< Of their segments; empty unless the map is guided.
};

/// One trained map with its data, whatever the model. Selection, regions, descriptions and colouring are written
/// against this. It never changes, and any thread may ask it.
class Atlas {
public:
    virtual ~Atlas() = default;

    const Dataset& data() const { return *rows_.data; }
    Side side() const { return rows_.side; }
    const Entities& rows() const { return rowsOf(data(), side()); }
    const CellMap& cells() const { return cells_; }
    const Lattice& lattice() const { return cells_.lattice; }

    const RegionTree& regionTree() const;
    /// Null unless the map is guided.
    const SideSegments* segments() const { return rows_.segments.get(); }
    /// Per cell of a guided map, the segment whose territory it is; otherwise empty.
    virtual std::span<const Index> territories() const = 0;
    /// What sets some rows apart, best first: their attributes and their behaviour, at most `limit` of either.
    std::vector<Trait> traits(const Contrast& contrast, std::size_t limit) const;

    /// Per cell, the mean distance to its neighbours: the U-matrix.
    virtual std::vector<float> neighbourDistances() const = 0;
    /// Per cell, the mean posterior of one or more rows.
    virtual std::vector<float> posterior(std::span<const Index> someRows) const = 0;

    virtual RowPlaces placesOf(std::span<const Index> someRows) const = 0;
    /// Puts the rows of other data of the same kind on the frozen map. Throws UserError if nothing in it is known.
    virtual RowPlaces place(const Dataset& other) const = 0;

    // What only some maps have; null on the others.
    virtual const SomAtlas* neurons() const { return nullptr; }
    virtual const GtmAtlas* chains() const { return nullptr; }

protected:
    Atlas(MappedRows rows, const Lattice& lattice, const std::vector<Index>& cellOfRow);

    /// The part of the membership that concerns some rows; empty unless the map is guided.
    Membership membershipOf(std::span<const Index> someRows) const;

    /// Per cell, a vector such that Euclidean distances are the model's.
    virtual Matrix<float> features() const = 0;

private:
    MappedRows rows_;
    CellMap cells_;
    Lazy<RegionTree> regionTree_;
    Lazy<TraitFinder> traitFinder_;
};

} // namespace hazemap
