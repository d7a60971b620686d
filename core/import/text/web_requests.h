#pragma once

#include <string_view>

namespace hazemap::input {

/// Whether a cell is a URL, a path or a request such as "GET /tea HTTP/1.1".
bool isAddressLike(std::string_view cell);
/// The address in a request; any other text as it is.
std::string_view addressIn(std::string_view request);
/// The first IP address of a list that proxies have added to, without its port; empty if it starts with anything else.
std::string_view clientIn(std::string_view forwarded);
/// Whether the page of a request with this status was not shown, or is counted by another request.
bool isRedirectOrPart(std::string_view status);

std::string_view withoutQuery(std::string_view url);
/// Whether a URL names an image, a style sheet, a script, a font or the like.
bool isAsset(std::string_view url);
/// Whether a user agent says that it is a program.
bool isRobot(std::string_view agent);

} // namespace hazemap::input
