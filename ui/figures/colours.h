#pragma once

#include "ui/figures/theme.h"

namespace hazemap {

enum class Ramp {
    Sequential,
    Diverging, ///< Signed values, with zero in the middle.
    Glow,      ///< Probabilities.
};

/// The colour at `position` from 0 to 1. Lightness moves evenly away from the theme's canvas.
QColor rampColour(Ramp ramp, double position, const Theme& theme);

/// The first eight are safe for colour-blind readers; give the lowest ranks to what matters most.
QColor categoryColour(std::size_t rank);

/// `colour` as a thin line needs it on the theme's canvas. An invalid one gives the muted ink of a baseline.
QColor lineColour(const QColor& colour, const Theme& theme);

} // namespace hazemap
