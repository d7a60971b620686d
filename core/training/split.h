#pragma once

#include "core/project/project.h"

namespace hazemap {

/// The data that a run is measured on.
struct Split {
    std::shared_ptr<const Holdout> holdout;
    std::shared_ptr<const Imported> test; ///< Rows that are only scored, or null. Such ratings are in `holdout`.
};

/// Draws the holdout, or reads the test file. Throws UserError and Cancelled.
Split splitData(const Imported& input, const Settings& settings, const std::stop_token& stop);

/// Throws UserError if the table cannot be mapped.
ColumnScaling scaleTable(const Table& table, const Settings& settings, const Holdout& holdout);

/// Whether ratings have enough users and items for maps.
bool canMap(const Ratings& ratings);

/// What the user should know about how a run came out.
std::vector<QString> warningsAbout(const Model& snapshot, const Dataset& data);

} // namespace hazemap
