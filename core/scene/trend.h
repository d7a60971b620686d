#pragma once

#include "core/scene/scene.h"

#include <QDate>

namespace hazemap {

/// The regions over time: the visits that began, or the pairs that were made, in each day or week (in UTC).
struct Trend {
    enum class Unit { Automatic, Day, Week };

    int daysPerPeriod = 1;
    std::vector<QDate> periods; ///< The first day of each that has any rows. Weeks start on Monday.
    Matrix<double> sizes;       ///< Periods by regions.
    Matrix<Share> conversions;  ///< The same; empty without a goal.

    /// Of the rows that the filter keeps. Throws UserError if the data has no times.
    static Trend of(const Scene& scene, MapId map, Unit unit = Unit::Automatic);

    double total(std::size_t period) const;
};

} // namespace hazemap
