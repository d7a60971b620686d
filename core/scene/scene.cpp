#include "core/scene/scene.h"

#include "core/explore/sequence_rows.h"

namespace hazemap {

Scene::Scene(Project project, const Scene* earlier) : project_(std::move(project)) {
    const bool sameData = earlier != nullptr && earlier->project_.input == project_.input;
    const bool sameModels = sameData && earlier->project_.trained == project_.trained;
    index_ = sameData ? earlier->index_ : std::make_shared<DataIndex>(project_.input);
    for (const MapId map : project_.maps()) {
        Parts& parts = maps_[map];
        if (sameModels) {
            parts = earlier->maps_.at(map);
        } else {
            parts.atlas = std::make_shared<Lazy<std::shared_ptr<const Atlas>>>();
        }
        if (!sameModels || earlier->project_.work.of(map) != project_.work.of(map)) {
            parts.regions = std::make_shared<Lazy<NamedRegions>>();
        }
    }
}

const Atlas& Scene::atlas(MapId map) const {
    return *maps_.at(map).atlas->get([&] { return makeAtlas(project_, map); });
}

const GtmAtlas& Scene::chains() const {
    project_.gtm(); // throws if there is none
    return *atlas(project_.chooseMap()).chains();
}

const NamedRegions* Scene::regions(MapId map) const {
    if (!isExact()) {
        return nullptr;
    }
    return &maps_.at(map).regions->get([&] { return namedRegions(atlas(map), project_.work.of(map)); });
}

const std::vector<double>& Scene::conversions() const {
    return conversions_.get([this] {
        std::vector<double> reached;
        const auto* sequences = pathsOf(data());
        if (sequences != nullptr && !project_.work.goal.isEmpty()) {
            reached.resize(sequences->rows.size());
            if (const Index goal = sequences->symbols.find(project_.work.goal.toStdString()); goal != noIndex) {
                for (const Index row : rowsContaining(*sequences, std::span(&goal, 1))) {
                    reached[row] = 1;
                }
            }
        }
        return reached;
    });
}

double Scene::conversionOf(std::span<const Index> rows) const {
    const auto reached = std::ranges::count(rows, 1, [&flags = conversions()](Index row) { return flags[row]; });
    return static_cast<double>(reached) / static_cast<double>(rows.size());
}

} // namespace hazemap
