#include "ui/figures/colouring.h"

#include <cmath>

namespace hazemap {

QColor Colouring::colourOfValue(float value, const Theme& theme) const {
    return std::isfinite(value) ? rampColour(ramp, scale.position(value), theme) : theme.blank;
}

QColor Colouring::colourOf(std::size_t cell, const Theme& theme) const {
    const QColor full = isCategorical() ? categories[cell].colour : colourOfValue(values[cell], theme);
    if (!full.isValid()) {
        return theme.blank;
    }
    return strength.empty() ? full : mix(theme.blank, full, strength[cell]);
}

QString Colouring::textOf(std::size_t cell) const {
    if (isCategorical()) {
        return categories[cell].name;
    }
    return std::isfinite(values[cell]) ? scale.text(values[cell]) : QString();
}

} // namespace hazemap
