#pragma once

#include "app/options.h"

// Reads the files that commands name, with progress and warnings.

namespace hazemap {

/// What DATA or --example names: data, read with the reading options; or a saved project. The other settings of the
/// command line override a project's own.
Project loadData(const Arguments& arguments);

/// A second file of the project's kind.
Imported loadLike(const Project& project, const QString& path, const Arguments& arguments);
RatingPairs loadPairs(const Project& project, const QString& path, const Arguments& arguments);

} // namespace hazemap
