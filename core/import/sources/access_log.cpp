#include "core/import/columns/roles.h"
#include "core/import/columns/spelling.h"
#include "core/import/layouts/layouts.h"
#include "core/import/sources/sources.h"
#include "core/import/text/web_requests.h"

namespace hazemap::input {
namespace {

/// The columns of an access log's records.
struct AccessColumn {
    enum : Index { Visitor, Time, Method, Page, Status, Referrer, Agent, Count };
};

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

/// Apache's virtual host has a port, and may be an IP address.
bool isHostAndPort(std::string_view word) {
    return std::ranges::count(word, ':') == 1;
}

/// Splits a line in the common or combined log format of Apache and nginx, with or without a leading virtual host.
/// The referrer is cut down to its site.
bool splitAccessLine(std::span<char> bytes, std::vector<std::string_view>& fields) {
    const std::string_view line = trimmed({bytes.data(), bytes.size()});
    const std::size_t open = line.find(" [");
    const std::size_t close = line.find("] \"", open);
    if (open == nowhere || close == nowhere) {
        return false;
    }
    fields.assign(AccessColumn::Count, {});
    std::string_view who = line.substr(0, open);
    const bool hasFourthWord = std::ranges::count(who, ' ') == 3;
    fields[AccessColumn::Visitor] = takeWord(who);
    // A fourth word is a virtual host, a proxy after its client, or part of the name in "client - first last".
    if (const std::string_view client = clientIn(fields[AccessColumn::Visitor]);
        !client.empty() && (!hasFourthWord || !isHostAndPort(fields[AccessColumn::Visitor]))) {
        fields[AccessColumn::Visitor] = client;
    } else if (hasFourthWord && !who.starts_with('-')) {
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
    // nginx adds the addresses that a proxy passed on.
    if (const std::string_view client = clientIn(takeQuoted(rest)); !client.empty()) {
        fields[AccessColumn::Visitor] = client;
    }
    return fields[AccessColumn::Status].size() == 3 && allDigits(fields[AccessColumn::Status]);
}

} // namespace

bool openAccessLog(Reading& reading, TextSource& text, Plan& plan) {
    const Sample sample = firstRecordsOf(text.head(), {.splitLine = splitAccessLine}, recordsJudged);
    if (std::ranges::count(sample.records, false, &Record::malformed) * 2 <= std::ssize(sample.records)) {
        return false;
    }
    text.dialect.splitLine = splitAccessLine;
    plan.sheet.names = {"visitor", "time", "method", "page", "status", "referrer", "agent"};
    plan.kind = DataKind::Sequences;
    plan.layout = Layout::Long;
    plan.reader = {.title = Import::tr("a web server's access log"), .readOther = readEventLog, .isFixed = true};
    plan.requests = {AccessColumn::Status, AccessColumn::Agent, reading.options.stripQueries};
    profileColumns(reading, plan);

    Roles& roles = plan.roles;
    roles = {.user = AccessColumn::Visitor, .item = AccessColumn::Page, .time = AccessColumn::Time};
    assignGivenRoles(reading, plan);
    roles = {.user = roles.user, .session = roles.session, .item = roles.item, .time = roles.time};
    roles.attributes = filtered(unassignedColumns(reading, plan), [](Index column) {
        return column == AccessColumn::Referrer || column == AccessColumn::Agent;
    });
    plan.time = guessTimeFormat(reading, plan.sheet, roles.time, plan.profiles[roles.time]);
    return true;
}

} // namespace hazemap::input
