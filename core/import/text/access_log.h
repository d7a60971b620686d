#pragma once

#include "core/data/index.h"

#include <string_view>
#include <vector>

namespace hazemap::input {

/// The columns of an access log's records.
struct AccessColumn {
    enum : Index { Visitor, Time, Method, Page, Status, Referrer, Agent, Count };
};

/// Splits a line in the common or combined log format of Apache and nginx, with or without a leading virtual host.
/// The referrer is cut down to its site.
bool splitAccessLine(std::string_view line, std::vector<std::string_view>& fields);

std::string_view withoutQuery(std::string_view url);
/// Whether a URL names an image, a style sheet, a script, a font or the like.
bool isAsset(std::string_view url);
/// Whether a user agent says that it is a program.
bool isRobot(std::string_view agent);

} // namespace hazemap::input
