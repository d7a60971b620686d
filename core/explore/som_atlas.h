#pragma once

#include "core/explore/atlas.h"
#include "core/som/som_map.h"

namespace hazemap {

/// A SOM of users, of items or of a table.
class SomAtlas final : public Atlas {
public:
    /// Gives what the map takes for the rows of other data, or for null, what it was trained on.
    using SampleSource = std::function<Samples(const Dataset* other)>;

    SomAtlas(MappedRows rows, std::shared_ptr<const SomMap> map, SampleSource source);

    const SomMap& map() const { return *map_; }
    const Samples& samples() const;

    std::vector<float> neighbourDistances() const override { return map_->uValues(); }
    std::vector<float> posterior(std::span<const Index> someRows) const override;
    RowPlaces placesOf(std::span<const Index> someRows) const override;
    RowPlaces place(const Dataset& other) const override;
    const SomAtlas* neurons() const override { return this; }

private:
    Matrix<float> features() const override { return map_->features(); }

    std::shared_ptr<const SomMap> map_;
    SampleSource source_;
    Lazy<Samples> samples_;
};

} // namespace hazemap
