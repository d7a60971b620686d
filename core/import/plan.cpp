#include "core/import/plan.h"

#include "core/import/columns/kind.h"
#include "core/import/columns/roles.h"
#include "core/import/columns/spelling.h"
#include "core/import/layouts/layouts.h"
#include "core/import/sources/sources.h"
#include "core/import/text/web_requests.h"

namespace hazemap::input {

std::optional<double> Plan::timeOf(const Record& record) const {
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
    if (options.dropFailed && record[requests->status] >= "4") {
        return Skip::FailedRequest;
    }
    if (options.dropAssets && isAsset(record[roles.item])) {
        return Skip::Asset;
    }
    return options.dropRobots && isRobot(record[requests->agent]) ? std::optional(Skip::Robot) : std::nullopt;
}

std::string_view Plan::itemOf(const Record& record, Index column, const ReadOptions& options) const {
    const std::string_view cell = record[column];
    if (requests && cell.empty()) {
        return "-";
    }
    return requests && options.stripQueries ? withoutQuery(cell) : cell;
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

void interpretColumns(const Reading& reading, Plan& plan) {
    profileColumns(reading, plan);
    if (plan.sheet.sample.records.empty()) {
        throw reading.error(Import::tr("it has a header, but no rows with the same columns below it."));
    }
    assignNamedRoles(reading, plan);
    decideKind(reading, plan);
    plan.reader = readerFor(*plan.kind, plan.layout);
    completeRoles(reading, plan);
    plan.sheet.hasComments = plan.roles.text != 0;
    for (const Index column : plan.roles.rating == noIndex ? plan.roles.values : std::vector{plan.roles.rating}) {
        checkDecimal(reading, plan.sheet, column);
    }
    if (const Index column = plan.roles.time; column != noIndex) {
        plan.time = guessTimeFormat(reading, plan.sheet, column, plan.profiles[column]);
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
