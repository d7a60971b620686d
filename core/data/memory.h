#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <vector>

namespace hazemap {

/// The bytes that this process can still take, by the machine's memory, its own limits and those of its control group.
/// The largest value where that is unknown.
std::uint64_t availableMemory();

/// The lowest memory limit of a control group and of those above it. `groups` is the text of /proc/self/cgroup.
std::uint64_t controlGroupLimit(std::istream& groups, const std::filesystem::path& mount);

/// From now on, large blocks go back to the system as soon as they are freed. That is slower, but the process then
/// holds little more than it uses.
void returnFreedMemory();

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
