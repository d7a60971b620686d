#pragma once

#include <QString>

namespace hazemap {

/// Throws UserError if `bytes` exceeds the available memory. `advice` is a sentence on how to need less.
/// Where the memory is only just enough, it makes the heap sparing (see returnFreedMemory).
void requireMemory(double bytes, const QString& advice);

} // namespace hazemap
