#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace hazemap::kernels {

/// A bit for each byte of `text`, from the lowest up, which is set where it is one of `wanted`. Eight bytes of zeros
/// follow, so that a word can be read from any place.
std::vector<std::uint8_t> markBytes(std::string_view text, std::array<char, 3> wanted);

} // namespace hazemap::kernels
