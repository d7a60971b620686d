#pragma once

#include "core/data/dataset.h"

namespace hazemap {

/// Gives users and items, by id, the labels and the attributes that `old` has and `data` lacks. Other rows stay as they
/// are, since their ids may be mere numbering.
void inheritDescriptions(Dataset& data, const Dataset& old);

} // namespace hazemap
