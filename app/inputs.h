#pragma once

#include "app/options.h"
#include "core/scene/scene.h"

// Reads the files that commands name, with progress and warnings. No output may then replace any file that was
// read, now or when a project was made.

namespace hazemap {

/// What DATA or --example names: data, read with the reading options; or a saved project. The other settings of the
/// command line override a project's own.
/// A file is read as the data of `like` was, where that is given.
Project loadData(const Arguments& arguments, const Project* like = nullptr);

/// A saved project, cut as --regions says where the command takes that.
Project loadProject(const QString& path, const Arguments& arguments);

/// The chips of an option such as --where.
std::vector<Chip> chosenFilter(const Scene& scene, const Arguments& arguments, const QString& option);

/// A saved project to ask about: under --goal, --steps and --where, or for --side visitors the map of its visitors.
Scene loadScene(const QString& path, const Arguments& arguments);

/// A second file of the project's kind.
Imported loadLike(const Project& project, const QString& path, const Arguments& arguments);
RatingPairs loadPairs(const Project& project, const QString& path, const Arguments& arguments);

/// DATA; empty where an option names the source.
QString sourcePath(const Arguments& arguments);

/// Names the conditions that cannot change a table of one side's rows.
void warnOfOtherSide(const Scene& scene, Side listed);

} // namespace hazemap
