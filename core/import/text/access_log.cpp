#include "core/import/text/access_log.h"

#include "core/import/text/ascii.h"

#include <array>

namespace hazemap::input {
namespace {

using namespace std::string_view_literals;

std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.find_first_not_of(' ', word.size()), text.size()));
    return word;
}

/// Servers cut long lines short, so the closing quote may be missing.
std::string_view takeQuoted(std::string_view& text) {
    if (!text.starts_with('"')) {
        return {};
    }
    std::size_t close = text.find('"', 1);
    while (close != nowhere && text[close - 1] == '\\' && text[close - 2] != '\\') {
        close = text.find('"', close + 1);
    }
    close = std::min(close, text.size());
    const std::string_view quoted = text.substr(1, close - 1);
    text.remove_prefix(std::min(text.find_first_not_of(' ', close + 1), text.size()));
    return quoted;
}

std::string_view siteOf(std::string_view url) {
    const std::size_t scheme = url.find("://");
    if (scheme == nowhere) {
        return {};
    }
    url.remove_prefix(scheme + 3);
    url.remove_prefix(url.starts_with("www.") ? 4 : 0);
    return withoutQuery(url.substr(0, url.find('/')));
}

} // namespace

bool splitAccessLine(std::string_view line, std::vector<std::string_view>& fields) {
    const std::size_t open = line.find(" [");
    const std::size_t close = line.find("] \"", open);
    if (open == nowhere || close == nowhere) {
        return false;
    }
    fields.assign(AccessColumn::Count, {});
    std::string_view who = line.substr(0, open);
    const bool hasVirtualHost = std::ranges::count(who, ' ') == 3;
    fields[AccessColumn::Visitor] = takeWord(who);
    // "client, proxy" is a forwarded address, and in "client - first last" the name has a space.
    if (fields[AccessColumn::Visitor].ends_with(',')) {
        fields[AccessColumn::Visitor].remove_suffix(1);
    } else if (hasVirtualHost && !who.starts_with('-')) {
        fields[AccessColumn::Visitor] = takeWord(who);
    }
    fields[AccessColumn::Time] = line.substr(open + 2, close - open - 2);

    std::string_view rest = line.substr(close + 2);
    std::string_view request = takeQuoted(rest);
    fields[AccessColumn::Method] = takeWord(request);
    fields[AccessColumn::Page] = request.substr(0, request.rfind(" HTTP/"));
    fields[AccessColumn::Status] = takeWord(rest);
    takeWord(rest);
    fields[AccessColumn::Referrer] = siteOf(takeQuoted(rest));
    fields[AccessColumn::Agent] = takeQuoted(rest);
    return fields[AccessColumn::Status].size() == 3 && allDigits(fields[AccessColumn::Status]);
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
    const std::string text = lowered(agent);
    const bool isPhoneBrand = contains(text, "cubot");
    return !isPhoneBrand && std::ranges::any_of(marks, [&text](auto mark) { return contains(text, mark); });
}

} // namespace hazemap::input
