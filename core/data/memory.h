#pragma once

#include <cstdint>

namespace hazemap {

/// The bytes of physical memory, or this process's limit where that is lower. The largest value where it is unknown.
std::uint64_t machineMemory();

} // namespace hazemap
