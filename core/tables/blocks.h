#pragma once

#include "core/data/index.h"

namespace hazemap {

/// `top` 0 stands for all.
inline std::size_t linesPerRow(std::size_t top, std::size_t available) {
    return top == 0 ? available : std::min(top, available);
}

/// Rows are answered in blocks, which bounds the memory.
inline Index rowsPerBlock(std::size_t linesEach) {
    constexpr std::size_t linesPerBlock = 1 << 18;
    return static_cast<Index>(std::max<std::size_t>(1, linesPerBlock / std::max<std::size_t>(1, linesEach)));
}

} // namespace hazemap
