#pragma once

#include "core/scene/scene.h"
#include "ui/figures/figure.h"
#include "ui/plots/focus.h"
#include "ui/plots/view_options.h"

namespace hazemap {

/// A figure that stands beside the map.
struct SideChart {
    FigurePointer figure;
    std::function<void(Focus&, int part)> open; ///< What a click on a part does; may be unset.
};

/// Whether the data has what an arrangement shows.
bool canShow(const Project& project, Arrangement arrangement);

/// The flow, funnel, trend or returns of what is in focus. Empty for another arrangement, and while training.
SideChart sideChart(const Scene& scene, MapId map, Arrangement arrangement, const Focus& focus);

/// The region's name, or the cells in words.
QString selectionTitle(const Scene& scene, const Selection& selection);

} // namespace hazemap
