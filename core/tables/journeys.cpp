#include "core/tables/journeys.h"
#include "core/explore/flow.h"
#include "core/explore/funnel.h"
#include "core/output/text.h"

namespace hazemap {

void writeFunnel(CsvWriter& csv, const Scene& scene, std::span<const Index> rows) {
    const std::vector<std::string> steps = scene.funnelSteps();
    csv.row("step", "name", "reached", "share", "median_seconds");
    std::size_t number = 0;
    for (const FunnelStep& step : funnelOf(scene.project().visits(), rows, steps)) {
        csv.row(number + 1, std::string_view(steps[number]), step.reached.size(),
                static_cast<double>(step.reached.size()) / static_cast<double>(rows.size()), step.medianSeconds);
        ++number;
    }
}

void writeFlow(CsvWriter& csv, const Scene& scene, std::span<const Index> rows, const QString& around) {
    constexpr std::size_t mostNodes = 200;
    const Sequences& visits = scene.project().visits();
    const Flow flow = flowOfVisits(
        visits, rows, around.isEmpty() ? std::string() : checkedEvents(visits, {around}).front(), mostNodes);
    const auto name = [&visits](Flow::Node node) {
        return node.what < Flow::unbegun
                   ? visits.symbols[node.what]
                   : (node.what == Flow::other
                          ? Vocabulary::otherName
                          : (node.what == Flow::ended ? Vocabulary::endName : Vocabulary::startName));
    };
    csv.row("step", "from", "to", "count");
    for (int column = 0; column < std::ssize(flow.links); ++column) {
        for (std::size_t from = 0; from < flow.links[column].rows(); ++from) {
            for (std::size_t to = 0; to < flow.links[column].cols(); ++to) {
                if (const Index count = flow.links[column](from, to); count > 0) {
                    csv.row(column + (around.isEmpty() ? 1 : -2), name(flow.columns[column][from]),
                            name(flow.columns[column + 1][to]), count);
                }
            }
        }
    }
}

void writeMoves(CsvWriter& csv, const Scene& scene, std::span<const Index> rows) {
    if (scene.project().visits().visitors.empty()) {
        throw UserError(CoreText::tr("The data does not say whose visits these are."));
    }
    const Flow flow = flowOfReturns(scene.project().visits(), rows, scene.regionOfRow(scene.project().chooseMap()));
    csv.row("from", "to", "count");
    for (std::size_t from = 0; from < flow.links[0].rows(); ++from) {
        for (std::size_t to = 0; to < flow.links[0].cols(); ++to) {
            const Index next = flow.columns[1][to].what;
            csv.row(flow.columns[0][from].what + 1, next == Flow::ended ? 0 : next + 1, flow.links[0](from, to));
        }
    }
}

void writeTrend(CsvWriter& csv, const Scene& scene, MapId map, Trend::Unit unit) {
    const Trend trend = Trend::of(scene, map, unit);
    csv.row("period", "region", "name", "size", "share", "conversion");
    for (std::size_t period = 0; period < trend.periods.size(); ++period) {
        for (std::size_t region = 0; region < trend.sizes.cols(); ++region) {
            csv.row(trend.periods[period].toString(Qt::ISODate), region + 1, scene.regions(map)->names[region],
                    std::llround(trend.sizes(period, region)), trend.sizes(period, region) / trend.total(period),
                    trend.conversions.empty() ? unmeasured : rateOf(trend.conversions(period, region)));
        }
    }
}

} // namespace hazemap
