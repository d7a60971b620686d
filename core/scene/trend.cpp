#include "core/scene/trend.h"
#include "core/explore/population.h"
#include "core/output/text.h"

#include <map>
#include <numeric>

namespace hazemap {

Trend Trend::of(const Scene& scene, MapId map, Unit unit) {
    constexpr double secondsPerDay = 86'400;
    constexpr double mostDays = 90;
    constexpr double firstMonday = 4; // in days since 1970
    if (!hasTimes(scene.data())) {
        throw UserError(CoreText::tr("The project's data has no times."));
    }
    const Period whole = periodOf(scene.data());
    Trend trend{
        unit == Unit::Week || (unit == Unit::Automatic && whole.until - whole.from > mostDays * secondsPerDay) ? 7 : 1};

    const Regions& regions = scene.regions(map)->regions;
    const std::vector<Index>& cellOfRow = scene.atlas(map).cells().cellOfRow;
    const Conversion& conversion = scene.conversion();
    struct Counts {
        double size = 0;
        Share conversion;
    };
    std::map<double, std::vector<Counts>> byDay;
    const auto count = [&](Index row, double time) {
        if (cellOfRow[row] == noIndex || std::isnan(time)) {
            return;
        }
        const double day =
            std::floor((time / secondsPerDay - firstMonday) / trend.daysPerPeriod) * trend.daysPerPeriod + firstMonday;
        std::vector<Counts>& counts = byDay.try_emplace(day, regions.size()).first->second;
        ++counts[regions.regionOfCell[cellOfRow[row]]].size;
        if (!conversion.empty() && conversion.cells[row] != noIndex) {
            Share& share = counts[regions.regionOfCell[conversion.cells[row]]].conversion;
            share = {share.hits + (conversion.reached[row] ? 1 : 0), share.total + 1};
        }
    };
    const Ratings* pairs = pairsOf(scene.data());
    const std::vector<bool> hiddenPartners = scene.hidden(opposite(map.side));
    for (Index row = 0; row < rowsOf(scene.data()).size(); ++row) {
        if (pairs == nullptr) {
            count(row, pathsOf(scene.data())->startTimes[row]);
            continue;
        }
        for (Offset entry = pairs->byUser.offsets[row]; entry < pairs->byUser.offsets[row + 1]; ++entry) {
            const Index item = pairs->byUser.columns[entry];
            if (hiddenPartners.empty() || !hiddenPartners[map.side == Side::Users ? item : row]) {
                count(map.side == Side::Users ? row : item, pairs->times[entry]);
            }
        }
    }

    trend.sizes = {byDay.size(), regions.size()};
    trend.conversions = {conversion.empty() ? 0 : byDay.size(), regions.size()};
    for (const auto& [day, counts] : byDay) {
        std::ranges::transform(counts, trend.sizes.row(trend.periods.size()).begin(), &Counts::size);
        if (!conversion.empty()) {
            std::ranges::transform(counts, trend.conversions.row(trend.periods.size()).begin(), &Counts::conversion);
        }
        trend.periods.push_back(QDate(1970, 1, 1).addDays(static_cast<qint64>(day)));
    }
    return trend;
}

double Trend::total(std::size_t period) const {
    return std::accumulate(sizes.row(period).begin(), sizes.row(period).end(), 0.0);
}

} // namespace hazemap
