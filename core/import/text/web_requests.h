#pragma once

#include <string_view>

namespace hazemap::input {

std::string_view withoutQuery(std::string_view url);
/// Whether a URL names an image, a style sheet, a script, a font or the like.
bool isAsset(std::string_view url);
/// Whether a user agent says that it is a program.
bool isRobot(std::string_view agent);

} // namespace hazemap::input
