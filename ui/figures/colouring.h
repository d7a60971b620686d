#pragma once

#include "ui/figures/legend.h"

namespace hazemap {

/// The colours of a map's cells: values on a ramp, or categories.
struct Colouring {
    struct Category {
        QString name;
        QColor colour; ///< Invalid for a cell without one.
    };
    struct Between {
        QPointF place;
        float value = 0;
    };

    QString title;
    QString howToRead;

    std::vector<float> values; ///< Per cell; NaN where there is none.
    Scale scale;
    Ramp ramp = Ramp::Sequential;
    std::vector<Between> between; ///< The expanded U-matrix's cells between the neurons.

    std::vector<Category> categories; ///< Per cell, in place of `values`.
    std::vector<LegendEntry> legend;

    std::vector<float> strength; ///< Per cell from 0 to 1, to fade thin evidence; or empty.

    bool isCategorical() const { return values.empty(); }
    QColor colourOfValue(float value, const Theme& theme) const;
    QColor colourOf(std::size_t cell, const Theme& theme) const;
    /// The cell's value or category in words; empty where it has none.
    QString textOf(std::size_t cell) const;
};

} // namespace hazemap
