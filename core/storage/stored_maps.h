#pragma once

#include "core/model/model.h"

namespace hazemap {

/// The SOMs of one method.
struct StoredSoms {
    Method method = Method::Som;
    Shared<GuidedMap> users; ///< For a table, the map of its rows.
    Shared<GuidedMap> items;
    double testError = unmeasured;
    int epochs = 0;
    bool finished = false;
};

/// A model's maps as the file arranges them, which users' scripts rely on.
struct StoredMaps {
    std::vector<StoredSoms> soms;
    GtmFit gtm; ///< Without a model where the maps are SOMs.
    Method gtmMethod = Method::Gtm;
    int gtmIterations = 0;

    static StoredMaps of(const Model& model);
    void addTo(Model& model) const;
};

} // namespace hazemap
