#pragma once

#include "core/data/index.h"

namespace hazemap::input {

// Each of these is stated in docs/input.md.
inline constexpr std::size_t megabyte = std::size_t{1} << 20;
inline constexpr std::size_t longestLine = 64 * megabyte;
inline constexpr std::size_t longestDocument = 64 * megabyte;
inline constexpr std::size_t mostColumns = 200'000;
inline constexpr std::size_t mostKeys = 2000; ///< The columns of JSON.
inline constexpr std::size_t mostFiles = 5'000'000;
inline constexpr Offset mostRows = 2'000'000'000;
/// Compressed input may grow to `freeExpansion`, and beyond that to `mostExpansion` times its size.
inline constexpr Offset freeExpansion = 256 * megabyte;
inline constexpr Offset mostExpansion = 300;

} // namespace hazemap::input
