#include "core/scene/scene.h"
#include "core/explore/funnel.h"
#include "core/explore/population.h"
#include "core/output/text.h"
#include "core/ranking/ranker_trainer.h"

namespace hazemap {

Scene::Scene(Project project, const Scene* earlier) : project_(std::move(project)) {
    const bool sameData = earlier != nullptr && earlier->project_.input == project_.input;
    const bool sameModels = sameData && earlier->project_.trained == project_.trained;
    index_ = sameData ? earlier->index_ : std::make_shared<DataIndex>(project_.input);
    recommender_ = sameData && earlier->project_.part<RankingModel>() == project_.part<RankingModel>()
                       ? earlier->recommender_
                       : std::make_shared<Lazy<std::shared_ptr<const Recommender>>>();
    if (sameModels && earlier->project_.settings == project_.settings) {
        conversion_ = earlier->conversion_;
    }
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
        if (std::ranges::count(project_.work.filter, map.side, &Chip::side) > 0) {
            filtered_[map] = {std::make_shared<Lazy<std::shared_ptr<const Atlas>>>(),
                              std::make_shared<Lazy<NamedRegions>>()};
        }
    }
}

const KeptRows& Scene::shown(Side side) const {
    return shown_[static_cast<std::size_t>(side)].get(
        [&] { return keptRows(project_.work.filter, side, rowsOf(data(), side).size()); });
}

const Atlas& Scene::atlas(MapId map) const {
    return !filtered_.contains(map)
               ? wholeAtlas(map)
               : *filtered_.at(map).atlas->get([&] { return makeAtlas(project_, map, shown(map.side).rows); });
}

std::vector<Index> Scene::regionOfRow(MapId map) const {
    return regions(map)->regions.regionsOf(wholeAtlas(map).cells().cellOfRow);
}

Chip Scene::chipOf(const QString& condition, MapId map) const {
    ConditionScope scope{data(), map.side == Side::Items ? map.side : sideOf(condition, data())};
    if (isExact()) {
        scope.regionOfRow = [this, map] { return regionOfRow(map); };
    }
    return hazemap::chipOf(condition, scope);
}

const Atlas& Scene::wholeAtlas(MapId map) const {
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
    const NamedRegions& whole =
        maps_.at(map).regions->get([&] { return namedRegions(project_, wholeAtlas(map), project_.work.of(map)); });
    if (!filtered_.contains(map)) {
        return &whole;
    }
    return &filtered_.at(map).regions->get([&] {
        NamedRegions named = whole;
        const std::vector<float> sizes = sumPerRegion(named.regions, atlas(map).cells().hits());
        named.regions.weights.assign(sizes.begin(), sizes.end());
        return named;
    });
}

const Conversion& Scene::conversion() const {
    return conversion_->get([this] {
        return hasMaps() && project_.can(Ability::Events)
                   ? Conversion::of(chains(), data(), project_.options().visitCut())
                   : Conversion();
    });
}

const std::vector<Share>& Scene::conversionPerCell() const {
    return conversionPerCell_.get([this] {
        return conversion().empty() ? std::vector<Share>()
                                    : conversion().perCell(shown(Side::Users).rows, chains().lattice());
    });
}

const Recommender& Scene::recommender() const {
    if (!project_.can(Ability::Ranks)) {
        throw UserError(CoreText::tr("This needs a project of ratings or choices."));
    }
    return *recommender_->get([this] {
        const std::optional<StarScale> stars = starScaleOf(data());
        const SparseRows& pairs = pairsOf(data())->byUser;
        const Shared<RankingModel> model = project_.part<RankingModel>();
        return std::make_shared<const Recommender>(
            model ? model : trainRanker(std::make_shared<const SparseRows>(stars ? stars->amountsOf(pairs) : pairs)),
            stars);
    });
}

SearchHits Scene::search(Side side, const QString& text) const {
    SearchHits hits = index_->search(side, text);
    if (!project_.work.filter.empty()) {
        std::erase_if(hits.rows,
                      [&kept = shown(side).rows](Index row) { return !std::ranges::binary_search(kept, row); });
    }
    return hits;
}

std::vector<std::string> Scene::funnelSteps() const {
    const std::string goal = project_.options().visitCut().goal;
    if (!project_.work.funnel.empty() || goal.empty()) {
        std::vector<std::string> steps;
        std::ranges::transform(project_.work.funnel, std::back_inserter(steps), &QString::toStdString);
        return steps;
    }
    return suggestedSteps(project_.visits(), shown(Side::Users).rows, goal);
}

std::vector<bool> Scene::hidden(Side side) const {
    if (std::ranges::count(project_.work.filter, side, &Chip::side) == 0) {
        return {};
    }
    std::vector<bool> hidden(rowsOf(data(), side).size(), true);
    for (const Index row : shown(side).rows) {
        hidden[row] = false;
    }
    return hidden;
}

std::size_t Scene::depthFor(Side side, std::size_t count) const {
    return std::min(count, shown(side).rows.size()) + rowsOf(data(), side).size() - shown(side).rows.size();
}

} // namespace hazemap
