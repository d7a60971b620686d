#pragma once

#include "core/settings/settings.h"

namespace hazemap {

/// A rough figure for what training needs beside the data itself, in bytes.
double trainingBytes(const Settings& settings, const Dataset& data);

/// Throws UserError if `bytes` exceeds the machine's memory. `advice` is a sentence on how to need less.
void requireMemory(double bytes, const QString& advice);

} // namespace hazemap
