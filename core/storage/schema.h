#pragma once

#include <concepts>
#include <string_view>

namespace hazemap {

// The project format is defined in the schema_*.h files, and nowhere else: `fields` lists the stored members of a
// struct under their keys, and `wordsOf` the stored word of each enumerator. The reader and the writer walk the same
// lists. A change here changes the format: see docs/project-file.md.

/// `T`, or a const one.
template <typename Self, typename T>
concept Is = std::same_as<std::remove_const_t<Self>, T>;

template <typename Enum>
struct Word {
    Enum value;
    std::string_view text;
};

} // namespace hazemap
