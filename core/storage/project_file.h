#pragma once

#include "core/project/project.h"

namespace hazemap {

inline constexpr int projectFormatVersion = 2;

/// Atomic. Throws UserError, or Cancelled on a stop request; either leaves an old file whole.
void saveProject(const Project& project, const QString& path, const std::stop_token& stop = {});

/// Throws UserError for a file that is missing, damaged or from a newer format, and Cancelled on a stop request.
Project openProject(const QString& path, const ReadControl& control = {});

/// The user's work alone, which is quick however large the project is.
void saveNotes(const Annotations& work, const QString& path);
/// Replaces the work in the project that it was saved from. Throws UserError.
void openNotes(Project& project, const QString& path);

/// Whether `path` is meant as a project rather than as data: it ends in ".hazemap".
bool isProjectFile(const QString& path);

} // namespace hazemap
