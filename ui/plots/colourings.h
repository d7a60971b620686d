#pragma once

#include "core/explore/gtm_atlas.h"
#include "core/scene/scene.h"
#include "ui/figures/colouring.h"
#include "ui/plots/view_options.h"

namespace hazemap {

/// The colours that the user chose, or the usual ones where that choice has no meaning on this map.
Colouring colouringOf(const Scene& scene, MapId map, ColourChoice choice);

/// Each cell's mean of a value per row, with thinly populated cells faded.
Colouring meanColouring(const Atlas& atlas, std::vector<double> valueOfRow, const QString& title,
                        const QString& howToRead);

/// Each aspect or point in the colour of its most distinctive symbol.
Colouring symbolColouring(const GtmAtlas& atlas, GtmLevel level);

} // namespace hazemap
