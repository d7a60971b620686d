#pragma once

#include "core/explore/atlas.h"

#include <QString>

namespace hazemap {

/// The names that format 1 showed for regions without one. It did not store them, but its projects keep them.
std::vector<QString> format1Names(const Atlas& atlas, const Regions& regions);

} // namespace hazemap
