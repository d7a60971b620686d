#pragma once

#include "core/project/project.h"

namespace hazemap {

inline constexpr int projectFormatVersion = 2;

/// Atomic. Throws UserError, or Cancelled on a stop request; either leaves an old file whole.
void saveProject(const Project& project, const QString& path, const std::stop_token& stop = {});

/// Throws UserError for a file that is missing, damaged or from a newer format, and Cancelled on a stop request.
Project openProject(const QString& path, const ReadControl& control = {});

/// Whether `path` is meant as a project rather than as data: it ends in ".hazemap".
bool isProjectFile(const QString& path);

} // namespace hazemap
