#pragma once

#include "core/scene/scene.h"
#include "ui/figures/figure.h"

namespace hazemap {

/// A figure of `export --plot`.
struct PlotRequest {
    QString name;
    std::optional<Side> side;       ///< By default both.
    std::optional<Method> method;   ///< By default all that were trained.
    QString id;                     ///< Whose profile.
    std::optional<Index> component; ///< From 0.
    QString colour;                 ///< For a map: an attribute, or ATTRIBUTE=LEVEL.
    QString around;                 ///< The page in the middle of a flow.
    bool regions = true;
    bool labels = true;
};

QStringList plotNames();

/// Throws UsageError for an unknown name, and UserError if the project has no such figure.
Page namedPlot(const Scene& scene, const PlotRequest& request);

} // namespace hazemap
