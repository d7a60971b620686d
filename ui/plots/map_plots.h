#pragma once

#include "core/scene/scene.h"
#include "ui/figures/map_figure.h"
#include "ui/plots/focus.h"
#include "ui/plots/view_options.h"

namespace hazemap {

/// A SOM, or a GTM's projection.
MapFigure mapFigure(const Scene& scene, MapId map, const ViewOptions& view, const Focus& focus = {});

/// Names each cell that has one of `rows` after the best known of them. Bare ids say nothing, so they give no labels.
std::vector<CellLabel> labelsOfRows(const Scene& scene, const Atlas& atlas, std::span<const Index> rows);

} // namespace hazemap
