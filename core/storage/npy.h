#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hazemap {

/// The description of an array in NumPy's format, version 1.0, in row-major order.
struct NpyHeader {
    /// The magic string, the version, and the length of the text that follows.
    static constexpr std::size_t preambleBytes = 10;

    std::string type; ///< Such as "<f4".
    std::vector<std::uint64_t> shape;

    template <typename T>
    static std::string typeOf() {
        static_assert(std::endian::native == std::endian::little, "Arrays are stored as they lie in memory");
        const char kind = std::is_floating_point_v<T> ? 'f' : std::is_unsigned_v<T> || sizeof(T) == 1 ? 'u' : 'i';
        return {sizeof(T) == 1 ? '|' : '<', kind, static_cast<char>('0' + sizeof(T))};
    }

    /// Everything before the values.
    std::string bytes() const;
    /// The length of the text after a preamble, or nothing if it is none.
    static std::optional<std::size_t> textLength(std::string_view preamble);
    static std::optional<NpyHeader> parse(std::string_view text);
};

} // namespace hazemap
