#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

namespace hazemap::test {

/// The path of a public data set under HAZEMAP_DATA; empty when that is unset, and the caller then skips.
inline std::string realData(std::string_view name) {
    const char* folder = std::getenv("HAZEMAP_DATA");
    return folder == nullptr || *folder == '\0' ? std::string() : std::string(folder).append("/").append(name);
}

} // namespace hazemap::test
