#pragma once

#include "core/import/import.h"
#include "core/model/model.h"

namespace hazemap {

/// The data that a run is measured on.
struct Split {
    Shared<Holdout> holdout;
    Shared<Dataset> test; ///< The held-out rows or the test file's, or null. Such ratings are in `holdout`.
};

/// Draws the holdout, or reads the test file. Throws UserError and Cancelled.
Split splitData(const Imported& input, const Options& options, const std::stop_token& stop);

/// What the user should know about how far the run is measured.
std::vector<StoredText> warningsAbout(const Holdout& holdout, const Options& options);

} // namespace hazemap
