#include "core/scene/atlases.h"
#include "core/explore/gtm_atlas.h"
#include "core/model/new_rows.h"

namespace hazemap {

std::shared_ptr<const Atlas> makeAtlas(const Project& project, MapId map, std::optional<std::vector<Index>> shown) {
    const Shared<Dataset> data(project.input, &project.data());
    const Shared<Model> model = project.trained;
    const bool guided = map.method == Method::Guided;
    MappedRows rows{data, map.side, [data, model, map] { return kindFor(*data).traitFinder(*data, map.side, *model); },
                    guided ? Shared<SideSegments>(model, &model->part<Segmentation>()->of(map.side)) : nullptr,
                    std::move(shown)};
    if (const GtmFit* fit = project.map(map).gtm()) {
        return std::make_shared<GtmAtlas>(
            std::move(rows), fit->model, fit->placement, model->settings.resolve(project.abilities()).visitCut(),
            [model, guided](const Dataset& other) { return guided ? contentSegmentsOf(*model, other) : Membership(); });
    }
    return std::make_shared<SomAtlas>(
        std::move(rows), std::get<Shared<GuidedMap>>(project.map(map).fit),
        [data, model, map](const Dataset* other) { return somRowsOf(*data, *model, map, other); });
}

} // namespace hazemap
