#pragma once

#include "core/project/project.h"
#include <QJsonObject>

namespace hazemap {

/// The manifest of format 1 as format 2 has it. The arrays stay where they are.
QJsonObject fromFormat1(QJsonObject manifest);

/// What takes the whole project, once it is read from that manifest: names for cells in place of numbered regions,
/// those that format 1 made up included, and the settings that were its defaults.
void completeFormat1(Project& project, const QJsonObject& manifest);

} // namespace hazemap
