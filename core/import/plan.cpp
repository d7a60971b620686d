#include "core/import/plan.h"

#include "core/import/columns/choose.h"
#include "core/import/columns/roles.h"
#include "core/import/columns/spelling.h"
#include "core/import/layouts/layouts.h"
#include "core/import/sources/sources.h"
#include "core/import/text/web_requests.h"

namespace hazemap::input {

std::optional<double> Plan::timeInParts(const Record& record) const {
    if (!roles.timeParts.empty()) {
        std::array<double, 6> parts{sheet.cells.value(record[roles.time])};
        std::ranges::transform(roles.timeParts, parts.begin() + 1,
                               [&](Index part) { return sheet.cells.value(record[part]); });
        return secondsOfParts(parts);
    }
    const auto seconds = time.seconds(record[roles.time]);
    const auto clock = parseClock(record[roles.clock]);
    return seconds && clock ? std::optional(*seconds + *clock) : std::nullopt;
}

std::optional<Skip> Plan::filterOfRequest(const Record& record, const ReadOptions& options) const {
    const std::string_view status = record[requests->status].substr(0, 3);
    if (options.dropFailed && !status.empty() && status[0] >= '4' && isDigit(status[0])) {
        return Skip::FailedRequest;
    }
    if (options.dropAssets && contains(record[roles.item], ".") && isAsset(addressIn(record[roles.item]))) {
        return Skip::Asset;
    }
    if (options.dropRobots && requests->agent != noIndex && isRobot(record[requests->agent])) {
        return Skip::Robot;
    }
    return options.dropRedirects && !status.empty() && isRedirectOrPart(status) ? std::optional(Skip::Redirect)
                                                                                : std::nullopt;
}

std::string_view Plan::bestUserOf(const Record& record) const {
    for (const Index column : roles.clients) {
        if (const std::string_view client = clientIn(record[column]); !client.empty()) {
            return client;
        }
    }
    std::string_view user = record[roles.user];
    for (const Index other : roles.otherUsers) {
        user = sheet.cells.isMissingOwner(user) ? record[other] : user;
    }
    return user;
}

std::string_view Plan::pageOf(const Record& record) const {
    std::string_view item = record[roles.item];
    for (const Index other : roles.otherItems) {
        item = sheet.cells.isMissingId(item) ? record[other] : item;
    }
    if (!requests) {
        return item;
    }
    if (item.empty()) {
        return reader->isFixed ? "-" : item;
    }
    item = item[0] == '/' ? item : addressIn(item);
    return requests->stripsQueries ? withoutQuery(item) : item;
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
        return contains(record[plan.roles.item], "?") && !contains(plan.itemOf(record, plan.roles.item), "?");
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
