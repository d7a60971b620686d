#pragma once

#include "core/explore/atlas.h"
#include "core/segments/guided_som.h"

namespace hazemap {

/// Rows as a SOM takes them.
struct SomRows {
    Samples samples;
    Membership membership; ///< Of new rows on a guided map; otherwise empty.
};

/// A SOM of users, of items or of a table.
class SomAtlas final : public Atlas {
public:
    /// Gives what the map takes for the rows of other data, or for null, what it was trained on.
    using RowSource = std::function<SomRows(const Dataset* other)>;

    SomAtlas(MappedRows rows, std::shared_ptr<const GuidedMap> fit, RowSource source);

    const SomMap& map() const { return fit_->map; }
    const Samples& samples() const;
    /// The `count` other rows that are nearest to `row` in the map's space, nearest first, with their distances.
    std::vector<std::pair<Index, float>> nearestRows(Index row, std::size_t count) const;
    /// Per cell, the posterior of the first row of other data. A made-up row may lie in any territory.
    std::vector<float> posteriorOfNew(const Dataset& other) const {
        return map().posterior(source_(&other).samples, 0);
    }

    std::span<const Index> territories() const override { return fit_->segmentOfCell; }
    std::vector<float> neighbourDistances() const override { return map().uValues(); }
    std::vector<float> posterior(std::span<const Index> someRows) const override;
    RowPlaces placesOf(std::span<const Index> someRows) const override;
    RowPlaces place(const Dataset& other) const override;
    const SomAtlas* neurons() const override { return this; }

private:
    Matrix<float> features() const override { return map().features(); }
    /// All but the cells.
    RowPlaces meansOf(const SomRows& rows) const;

    std::shared_ptr<const GuidedMap> fit_;
    RowSource source_;
    Lazy<Samples> samples_;
};

} // namespace hazemap
