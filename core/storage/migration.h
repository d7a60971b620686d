#pragma once

#include <QJsonObject>

namespace hazemap {

/// The manifest of format 1 as format 2 has it. The arrays stay where they are.
QJsonObject fromFormat1(QJsonObject manifest);

} // namespace hazemap
