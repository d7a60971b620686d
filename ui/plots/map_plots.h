#pragma once

#include "core/project/scene/scene.h"
#include "ui/figures/map_figure.h"
#include "ui/plots/focus.h"
#include "ui/plots/view_options.h"

namespace hazemap {

/// A SOM, or a GTM's projection.
MapFigure mapFigure(const Scene& scene, MapKey map, const ViewOptions& view, const Focus& focus = {});

} // namespace hazemap
