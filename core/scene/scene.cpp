#include "core/scene/scene.h"
#include "core/data/indices.h"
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
    return &maps_.at(map).regions->get([&] { return namedRegions(project_, atlas(map), project_.work.of(map)); });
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
                                    : conversion().perCell(firstIndices(rowsOf(data()).size()), chains().lattice());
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

} // namespace hazemap
