#include "core/import/plan.h"

#include "core/import/columns/choose.h"
#include "core/import/columns/roles.h"
#include "core/import/columns/spelling.h"
#include "core/import/layouts/layouts.h"
#include "core/import/sources/sources.h"
#include "core/import/text/web_requests.h"

namespace hazemap::input {

std::optional<double> Plan::timeOf(const Record& record) const {
    if (!roles.timeParts.empty()) {
        std::array<double, 6> parts{sheet.cells.value(record[roles.time])};
        std::ranges::transform(roles.timeParts, parts.begin() + 1,
                               [&](Index part) { return sheet.cells.value(record[part]); });
        return secondsOfParts(parts);
    }
    const auto seconds = time.seconds(record[roles.time]);
    if (!seconds || roles.clock == noIndex) {
        return seconds;
    }
    const auto clock = parseClock(record[roles.clock]);
    return clock ? std::optional(*seconds + *clock) : std::nullopt;
}

std::optional<Skip> Plan::filterOf(const Record& record, const ReadOptions& options) const {
    if (!requests) {
        return std::nullopt;
    }
    const std::string_view status = record[requests->status].substr(0, 3);
    if (options.dropFailed && status >= "4" && isDigit(status[0])) {
        return Skip::FailedRequest;
    }
    if (options.dropAssets && isAsset(addressIn(record[roles.item]))) {
        return Skip::Asset;
    }
    if (options.dropRobots && isRobot(record[requests->agent])) {
        return Skip::Robot;
    }
    return options.dropRedirects && isRedirectOrPart(status) ? std::optional(Skip::Redirect) : std::nullopt;
}

std::string_view Plan::userOf(const Record& record) const {
    if (const std::string_view client = requests ? clientIn(record[requests->forwarded]) : ""; !client.empty()) {
        return client;
    }
    std::string_view user = record[roles.user];
    // Load balancers add the port, which changes with every connection.
    if (const std::string_view host = user.substr(0, requests ? user.find(':') : 0);
        contains(host, ".") && !clientIn(host).empty()) {
        return host;
    }
    for (const Index other : roles.otherUsers) {
        user = sheet.cells.isMissingOwner(user) ? record[other] : user;
    }
    return user;
}

std::string_view Plan::itemOf(const Record& record, Index column, const ReadOptions& options) const {
    std::string_view item = record[column];
    for (const Index other : roles.otherItems) {
        item = column == roles.item && sheet.cells.isMissingId(item) ? record[other] : item;
    }
    if (!requests || column != roles.item) {
        return item;
    }
    if (item.empty()) {
        return reader->isFixed ? "-" : item;
    }
    const auto matchesQueries = [](const QString& pattern) { return pattern.contains(u'?'); };
    const bool strips =
        options.stripQueries && (reader->isFixed || std::ranges::none_of(options.pagePatterns, matchesQueries));
    return strips ? withoutQuery(addressIn(item)) : addressIn(item);
}

void profileColumns(const Reading& reading, Plan& plan) {
    Sheet& sheet = plan.sheet;
    if (!plan.profiles.empty()) {
        return;
    }
    sheet.takeSample();
    sheet.cells = CellFormat(reading.options.missing.trimmed().toStdString(), guessDecimal(reading, sheet));
    for (Index column = 0; column < sheet.width(); ++column) {
        plan.profiles.emplace_back(sheet, column);
    }
}

void interpretColumns(Reading& reading, Plan& plan) {
    profileColumns(reading, plan);
    if (plan.sheet.sample.records.empty()) {
        throw reading.error(Import::tr("it has a header, but no rows with the same columns below it."));
    }
    plan.sheet.categories = needColumns(plan.sheet, reading.options.categoryColumns);
    plan.known = findKnownExport(plan.sheet, [&plan](Index column) { return plan.profiles[column].filled > 0; });
    assignGivenRoles(reading, plan);
    chooseReading(reading, plan);
    plan.reader = readerFor(*plan.kind, plan.layout);
    completeRoles(reading, plan);
    plan.sheet.hasComments = plan.roles.text != 0;
    for (const Index column : plan.roles.rating == noIndex ? plan.roles.values : std::vector{plan.roles.rating}) {
        checkDecimal(reading, plan.sheet, column);
    }
    if (const Index column = plan.roles.time; column != noIndex && plan.roles.timeParts.empty()) {
        plan.time = guessTimeFormat(reading, plan.sheet, column, plan.profiles[column]);
    }
    const auto losesQuery = [&](const Record& record) {
        return contains(record[plan.roles.item], "?") &&
               !contains(plan.itemOf(record, plan.roles.item, reading.options), "?");
    };
    if (plan.requests && std::ranges::any_of(plan.sheet.sample.records, losesQuery)) {
        reading.note(Import::tr("The queries of addresses were left out; --strip-queries off keeps them."));
    }
}

void makePlan(Reading& reading, Plan& plan) {
    const ReadOptions& options = reading.options;
    plan.sheet.cells = CellFormat(options.missing.trimmed().toStdString(), '.');
    openSource(reading, plan);
    if (!plan.reader) {
        interpretColumns(reading, plan);
    }
    if (options.kind == DataKind::Choices && (plan.kind == DataKind::Ratings || plan.kind == DataKind::Sequences)) {
        viewAsChoices(plan);
    }
    if (options.kind && options.kind != plan.kind) {
        throw reading.error(
            Import::tr("it holds %1, which is not the kind of data that is wanted.").arg(describe(plan)));
    }
    const bool dated = plan.reader->findsDates || (plan.roles.time != noIndex && plan.time.isCalendar);
    if ((options.from.isValid() || options.until.isValid()) && !dated) {
        throw reading.error(Import::tr("a date range needs a column of dates, and there is none."));
    }
}

} // namespace hazemap::input
