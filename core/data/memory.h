#pragma once

#include <cstdint>
#include <vector>

namespace hazemap {

/// The bytes of physical memory, or this process's limit where that is lower. The largest value where it is unknown.
std::uint64_t machineMemory();

/// Asks for huge pages, where the system has them and the range is large enough.
void preferHugePages(void* start, std::size_t bytes);

/// For an empty vector that will be filled or read out of order: with huge pages, page faults and address translation
/// no longer dominate.
template <typename T>
void resizeLarge(std::vector<T>& values, std::size_t count) {
    values.reserve(count);
    preferHugePages(values.data(), count * sizeof(T));
    values.resize(count);
}

} // namespace hazemap
