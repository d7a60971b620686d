#include "core/import/text/web_requests.h"

#include "core/import/text/ascii.h"

#include <array>

namespace hazemap::input {

using namespace std::string_view_literals;

bool isAddressLike(std::string_view cell) {
    cell = addressIn(cell);
    return cell.starts_with('/') || cell.starts_with("http://") || cell.starts_with("https://");
}

std::string_view addressIn(std::string_view request) {
    const auto end = std::ranges::find_if(request, [](char byte) { return byte < 'A' || byte > 'Z'; });
    const std::string_view rest(end, request.end());
    if (end == request.begin() || !(rest.starts_with(" /") || rest.starts_with(" http"))) {
        return request;
    }
    return rest.substr(1, rest.find(" HTTP/") - 1);
}

std::string_view clientIn(std::string_view forwarded) {
    if (forwarded.empty() || lowered(forwarded[0]) > 'f') {
        return {};
    }
    std::string_view first = forwarded.substr(0, forwarded.find_first_of(", +"));
    first = first.find('.') < first.find(':') ? first.substr(0, first.find(':')) : first;
    const bool isVersion4 = std::ranges::count(first, '.') == 3 && first.find_first_not_of("0123456789.") == nowhere;
    const bool isVersion6 = (contains(first, "::") || std::ranges::count(first, ':') == 7) &&
                            first.find_first_not_of("0123456789abcdefABCDEF:.") == nowhere;
    return isVersion4 || isVersion6 ? first : std::string_view();
}

bool isRedirectOrPart(std::string_view status) {
    return status == "206" || (status.size() == 3 && status[0] == '3' && status != "304");
}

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
    // Neighbouring requests mostly come from one visitor.
    thread_local std::pair<std::string, bool> last;
    if (agent != last.first) {
        const std::string text = lowered(agent);
        const bool isPhoneBrand = contains(text, "cubot");
        last.first = agent;
        last.second = !isPhoneBrand && std::ranges::any_of(marks, [&text](auto mark) { return contains(text, mark); });
    }
    return last.second;
}

} // namespace hazemap::input
