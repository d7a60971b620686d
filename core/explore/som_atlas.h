#pragma once

#include "core/explore/atlas.h"
#include "core/explore/favourites.h"
#include "core/som/som_map.h"

#include <functional>

namespace hazemap {

/// A SOM of one side of ratings, or of a table.
class SomAtlas final : public Atlas {
public:
    /// `factors` is null for a table. `makeSamples` gives what the map was trained on; it is called at most once.
    SomAtlas(std::shared_ptr<const Dataset> data, Side side, std::shared_ptr<const SomMap> map,
             std::shared_ptr<const Factors> factors, std::function<Samples()> makeSamples);

    const SomMap& map() const { return *map_; }
    const Samples& samples() const { return samples_.get(makeSamples_); }

    std::vector<float> neighbourDistances() const override { return map_->uValues(); }
    std::vector<float> posterior(std::span<const Index> someRows) const override;

private:
    Matrix<float> features() const override { return map_->features(); }
    std::vector<Trait> behaviourTraits(const Contrast& contrast, std::size_t limit) const override;

    std::shared_ptr<const SomMap> map_;
    std::shared_ptr<const Factors> factors_;
    std::function<Samples()> makeSamples_;
    Lazy<Samples> samples_;
    Lazy<Favourites> favourites_;
};

} // namespace hazemap
