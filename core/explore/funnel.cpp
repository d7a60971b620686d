#include "core/explore/funnel.h"

#include <cmath>
#include <map>
#include <numeric>

namespace hazemap {

double medianOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) {
        return std::nan("");
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : std::midpoint(*middle, *std::max_element(values.begin(), middle));
}

double secondsOf(const Sequences& visits, Index row) {
    return visits.eventSeconds.empty() || visits.events[row].empty()
               ? std::nan("")
               : visits.eventSeconds[visits.events.offsets[row + 1] - 1];
}

std::vector<FunnelStep> funnelOf(const Sequences& visits, std::span<const Index> rows,
                                 std::span<const std::string> steps) {
    std::vector<FunnelStep> funnel;
    for (const std::string& name : steps) {
        const EventMatcher event(visits, name);
        const FunnelStep* before = funnel.empty() ? nullptr : &funnel.back();
        const std::span<const Index> candidates = before != nullptr ? before->reached : rows;
        FunnelStep step;
        std::vector<double> gaps;
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            const Index row = candidates[index];
            if (const Index at = event.find(row, before != nullptr ? before->at[index] + 1 : 0); at != noIndex) {
                step.reached.push_back(row);
                step.at.push_back(at);
                if (before != nullptr && !visits.eventSeconds.empty()) {
                    const auto seconds = std::span(visits.eventSeconds).subspan(visits.events.offsets[row]);
                    gaps.push_back(static_cast<double>(seconds[at]) - seconds[before->at[index]]);
                }
            }
        }
        step.medianSeconds = medianOf(std::move(gaps));
        funnel.push_back(std::move(step));
    }
    return funnel;
}

DropOff dropOffBetween(const Sequences& visits, const FunnelStep& from, const FunnelStep& to) {
    DropOff drop;
    std::map<Index, Index> counts;
    auto goesOn = to.reached.begin();
    for (std::size_t index = 0; index < from.reached.size(); ++index) {
        const Index row = from.reached[index];
        if (goesOn != to.reached.end() && *goesOn == row) {
            ++goesOn;
            continue;
        }
        drop.rows.push_back(row);
        ++counts[from.at[index] + 1 < visits.events[row].size() ? visits.events[row][from.at[index] + 1] : noIndex];
    }
    drop.instead.assign(counts.begin(), counts.end());
    std::ranges::stable_sort(drop.instead, std::greater(), &std::pair<Index, Index>::second);
    return drop;
}

std::vector<std::string> suggestedSteps(const Sequences& visits, std::span<const Index> rows, const std::string& goal) {
    constexpr std::size_t mostSteps = 4;
    // A goal that is a type of event has types before it.
    const bool byType = visits.symbols.find(goal) == noIndex && !visits.typeOfEvent.empty();
    const StringList& names = byType ? visits.types : visits.symbols;
    struct Tally {
        double visits = 0;
        double distance = 0;
        Index lastRow = noIndex;
    };
    std::vector<Tally> tallies(names.size());
    const FunnelStep converting = funnelOf(visits, rows, {&goal, 1}).front();
    for (std::size_t index = 0; index < converting.reached.size(); ++index) {
        const Index row = converting.reached[index];
        for (Index step = 0; step < converting.at[index]; ++step) {
            Tally& tally =
                tallies[byType ? visits.typeOfEvent[visits.events.offsets[row] + step] : visits.events[row][step]];
            if (tally.lastRow != row) {
                tally = {tally.visits + 1, tally.distance + converting.at[index] - step, row};
            }
        }
    }
    std::vector<Index> common;
    for (Index name = 0; name < names.size(); ++name) {
        if (tallies[name].visits > 0 && 2 * tallies[name].visits >= static_cast<double>(converting.reached.size())) {
            common.push_back(name);
        }
    }
    std::ranges::stable_sort(common, std::greater(), [&](Index name) { return tallies[name].visits; });
    common.resize(std::min(common.size(), mostSteps));
    std::ranges::stable_sort(common, std::greater(),
                             [&](Index name) { return tallies[name].distance / tallies[name].visits; });
    std::vector<std::string> steps;
    std::ranges::transform(common, std::back_inserter(steps),
                           [&names](Index name) { return std::string(names[name]); });
    steps.push_back(goal);
    return steps;
}

} // namespace hazemap
