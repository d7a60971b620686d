#pragma once

#include "core/explore/gtm_atlas.h"
#include "core/explore/recommend.h"
#include "core/scene/atlases.h"
#include "core/scene/conditions.h"
#include "core/scene/conversion.h"
#include "core/scene/data_index.h"
#include "core/scene/filter.h"
#include "core/scene/named_regions.h"

#include <map>

namespace hazemap {

/// A project at one moment, with everything that is derived from it for showing. Making one costs nothing: its
/// parts are worked out on first use, by any thread.
class Scene {
public:
    /// Shares with `earlier` whatever still holds.
    explicit Scene(Project project, const Scene* earlier = nullptr);

    const Project& project() const { return project_; }
    const Dataset& data() const { return project_.data(); }
    const DataIndex& index() const { return *index_; }

    bool has(MapId map) const { return maps_.contains(map); }
    bool hasMaps() const { return !maps_.empty(); }
    /// Whether the maps are those of a finished or stopped run, rather than a live view.
    bool isExact() const { return hasMaps() && project_.trained->exact; }
    /// Those that the project's filter keeps.
    const KeptRows& shown(Side side) const;
    /// Per row, whether the filter hides it; empty if the side has no chips.
    std::vector<bool> hidden(Side side) const;
    /// How long a ranking of the side's rows must be to hold `count` that are shown.
    std::size_t depthFor(Side side, std::size_t count) const;
    /// The first `count` of such a ranking that are shown. Its entries are a row and a value.
    template <typename Entry>
    std::vector<Entry> firstShown(Side side, std::vector<Entry> ranking, std::size_t count) const {
        std::erase_if(ranking, [&kept = shown(side).rows](const Entry& entry) {
            const auto& [row, value] = entry;
            return !std::ranges::binary_search(kept, row);
        });
        ranking.resize(std::min(count, ranking.size()));
        return ranking;
    }
    /// With only those rows in its cells. The sizes of the regions and the conversions obey the filter too.
    const Atlas& atlas(MapId map) const;
    const Atlas& wholeAtlas(MapId map) const;
    /// The hits of a search that the filter keeps.
    SearchHits search(Side side, const QString& text) const;
    /// Of every row, or noIndex. The scene is exact.
    std::vector<Index> regionOfRow(MapId map) const;
    /// A condition on the rows of one side, with `region` meaning one of `map`. Throws UserError.
    Chip chipOf(const QString& condition, MapId map) const;
    /// The map of a project that has `Ability::Chains`. Throws UserError if there is none.
    const GtmAtlas& chains() const;
    /// Null while the map is in training.
    const NamedRegions* regions(MapId map) const;

    /// Empty without a goal, or without a map.
    const Conversion& conversion() const;
    /// Per cell; see `Conversion::perCell`.
    const std::vector<Share>& conversionPerCell() const;
    /// Those that the user chose, or else those that lead to the goal; none without either.
    std::vector<std::string> funnelSteps() const;
    /// Trains a ranker if the project holds none. Throws UserError if the data has no users and items.
    const Recommender& recommender() const;

private:
    struct Parts {
        std::shared_ptr<Lazy<std::shared_ptr<const Atlas>>> atlas;
        std::shared_ptr<Lazy<NamedRegions>> regions;
    };

    Project project_;
    std::shared_ptr<const DataIndex> index_;
    std::map<MapId, Parts> maps_;
    std::map<MapId, Parts> filtered_; ///< Of the sides that have chips.
    std::array<Lazy<KeptRows>, 2> shown_;
    std::shared_ptr<Lazy<Conversion>> conversion_ = std::make_shared<Lazy<Conversion>>();
    Lazy<std::vector<Share>> conversionPerCell_;
    std::shared_ptr<Lazy<std::shared_ptr<const Recommender>>> recommender_;
};

using ScenePointer = std::shared_ptr<const Scene>;

} // namespace hazemap
