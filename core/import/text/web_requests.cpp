#include "core/import/text/web_requests.h"

#include "core/import/text/ascii.h"

#include <array>

namespace hazemap::input {

using namespace std::string_view_literals;

std::string_view withoutQuery(std::string_view url) {
    return {url.begin(), std::ranges::find_if(url, [](char byte) { return byte == '?' || byte == '#'; })};
}

bool isAsset(std::string_view url) {
    static constexpr std::array suffixes{"png"sv, "jpg"sv, "jpeg"sv, "gif"sv,  "css"sv,  "js"sv,    "ico"sv,
                                         "svg"sv, "bmp"sv, "xbm"sv,  "webp"sv, "avif"sv, "mjs"sv,   "map"sv,
                                         "swf"sv, "ttf"sv, "otf"sv,  "eot"sv,  "woff"sv, "woff2"sv, "webmanifest"sv};
    const std::string_view path = withoutQuery(url);
    const std::size_t dot = path.rfind('.');
    const auto isSuffix = [&](std::string_view suffix) { return equalIgnoringCase(path.substr(dot + 1), suffix); };
    return path == "/robots.txt" || (dot != nowhere && std::ranges::any_of(suffixes, isSuffix));
}

bool isRobot(std::string_view agent) {
    static constexpr std::array marks{"bot"sv,
                                      "crawl"sv,
                                      "spider"sv,
                                      "slurp"sv,
                                      "feed"sv,
                                      "rss"sv,
                                      "http:"sv,
                                      "https:"sv,
                                      "curl/"sv,
                                      "wget"sv,
                                      "python"sv,
                                      "java/"sv,
                                      "libwww"sv,
                                      "go-http"sv,
                                      "scrapy"sv,
                                      "monitor"sv,
                                      "archiver"sv,
                                      "headless"sv,
                                      "facebookexternalhit"sv};
    const std::string text = lowered(agent);
    const bool isPhoneBrand = contains(text, "cubot");
    return !isPhoneBrand && std::ranges::any_of(marks, [&text](auto mark) { return contains(text, mark); });
}

} // namespace hazemap::input
