#pragma once

#include "core/scene/scene.h"
#include "ui/figures/map_figure.h"
#include "ui/plots/focus.h"

// The views of a GTM that are made of tiles.

namespace hazemap {

/// A tile per aspect, with its most distinctive pages or words.
MapFigure aspectFigure(const Scene& scene, const Focus& focus = {});
/// A tile per aspect, with its transition matrix.
MapFigure transitionFigure(const Scene& scene, const Focus& focus = {});
/// The most probable sequences at evenly spaced places.
MapFigure typicalFigure(const Scene& scene);

} // namespace hazemap
