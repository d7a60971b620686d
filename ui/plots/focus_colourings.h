#pragma once

#include "core/scene/scene.h"
#include "ui/figures/colouring.h"
#include "ui/plots/focus.h"

// The colours that take over a map while something is in focus.

namespace hazemap {

/// The cloud of a profile or a trial, the linked view of the other side, or the change in population; or nothing.
std::optional<Colouring> focusColouring(const Scene& scene, MapId map, const Focus& focus, bool linked);

/// Whether the focus colours every map, so that the chosen colouring shows on none.
bool focusTakesOver(const Project& project, const Focus& focus, bool linked);

/// The cloud of a profile or a trial over a GTM's aspects; or nothing.
std::optional<Colouring> aspectCloud(const Scene& scene, const Focus& focus);

} // namespace hazemap
