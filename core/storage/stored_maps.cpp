#include "core/storage/stored_maps.h"

namespace hazemap {

StoredMaps StoredMaps::of(const Model& model) {
    StoredMaps stored;
    for (const TrainedMap& map : model.maps) {
        if (map.gtm() != nullptr) {
            stored = {{}, *map.gtm(), map.id.method, map.steps};
        } else if (map.id.side == Side::Users) {
            stored.soms.push_back(
                {map.id.method, std::get<Shared<GuidedMap>>(map.fit), {}, map.testError, map.steps, map.finished});
        } else {
            stored.soms.back().items = std::get<Shared<GuidedMap>>(map.fit);
        }
    }
    return stored;
}

void StoredMaps::addTo(Model& model) const {
    for (const StoredSoms& pair : soms) {
        for (const auto& [side, som] : {std::pair(Side::Users, pair.users), std::pair(Side::Items, pair.items)}) {
            if (som) {
                model.maps.push_back({{side, pair.method}, som, pair.epochs, pair.finished, pair.testError});
            }
        }
    }
    if (gtm.model) {
        model.maps.push_back({{Side::Users, gtmMethod}, gtm, gtmIterations, model.stage > Stage::Gtm});
    }
}

} // namespace hazemap
