#pragma once

#include "core/scene/scene.h"

namespace hazemap {

/// The learning curves as SVG. Charts paint on the GUI thread only, so they are made apart from the rest.
QByteArray reportCurves(const Project& project);

/// One self-contained HTML page with the maps, regions, quality and settings. Any thread may call it.
/// The scene has the maps of a finished or stopped run.

QByteArray reportHtml(const Scene& scene, const QByteArray& curves, std::optional<Method> method = {});

} // namespace hazemap
