#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hazemap::input {

/// The values of a one-line JSON object in the order of `keys`; false if it is no such thing. Numbers keep their
/// spelling, because they may be ids; null is empty, and a list becomes its elements joined by semicolons.
bool splitJsonLine(std::span<char> line, const std::vector<std::string>& keys, std::vector<std::string_view>& fields);

/// Adds the line's keys that are not yet among `keys`, up to one beyond the limit.
bool collectJsonKeys(std::string line, std::vector<std::string>& keys);

} // namespace hazemap::input
