#include "core/explore/flow.h"
#include "core/data/subset.h"

#include <cmath>
#include <unordered_map>

namespace hazemap {

Flow Flow::of(Matrix<Index> steps, std::size_t mostNodes) {
    Flow flow;
    for (std::size_t column = 0; column < steps.cols(); ++column) {
        std::unordered_map<Index, Index> counts;
        for (std::size_t path = 0; path < steps.rows(); ++path) {
            ++counts[steps(path, column)];
        }
        counts.erase(noIndex);
        std::vector<std::pair<Index, Index>> ranked(counts.begin(), counts.end());
        std::ranges::sort(ranked, {}, [](const auto& node) {
            return std::tuple(node.first >= unbegun, noIndex - node.second, node.first);
        });

        std::vector<Node>& nodes = flow.columns.emplace_back();
        std::unordered_map<Index, Index> nodeOf{{noIndex, noIndex}};
        for (const auto& [what, count] : ranked) {
            const Index shown = what < unbegun && nodes.size() >= mostNodes ? other : what;
            if (nodes.empty() || nodes.back().what != shown) {
                nodes.push_back({shown});
            }
            nodes.back().count += count;
            nodeOf[what] = static_cast<Index>(nodes.size() - 1);
        }
        if (column > 0) {
            flow.links.emplace_back(flow.columns[column - 1].size(), nodes.size());
        }
        for (std::size_t path = 0; path < steps.rows(); ++path) {
            const Index node = steps(path, column) = nodeOf[steps(path, column)];
            if (column > 0 && node != noIndex && steps(path, column - 1) != noIndex) {
                ++flow.links.back()(steps(path, column - 1), node);
            }
        }
    }
    return flow;
}

Flow flowOfVisits(const Sequences& visits, std::span<const Index> rows, const std::string& around,
                  std::size_t mostNodes) {
    constexpr std::ptrdiff_t columns = 5;
    const EventMatcher centre(visits, around);
    Matrix<Index> steps(rows.size(), columns, noIndex);
    for (std::size_t path = 0; path < rows.size(); ++path) {
        const std::span<const Index> events = visits.events[rows[path]];
        const Index at = around.empty() ? columns / 2 : centre.find(rows[path]);
        for (std::ptrdiff_t column = 0; column < columns && at != noIndex; ++column) {
            if (const std::ptrdiff_t step = at + column - columns / 2; step >= -1 && step <= std::ssize(events)) {
                steps(path, column) =
                    step < 0 ? Flow::unbegun : (step == std::ssize(events) ? Flow::ended : events[step]);
            }
        }
    }
    return Flow::of(std::move(steps), mostNodes);
}

Groups visitsByVisitor(const Sequences& visits) {
    Groups groups = Groups::invert(visits.visitorOf, visits.visitors.size());
    const auto start = [&visits](Index row) {
        return std::isnan(visits.startTimes[row]) ? -HUGE_VAL : visits.startTimes[row];
    };
    for (std::size_t visitor = 0; visitor < groups.size() && !visits.startTimes.empty(); ++visitor) {
        std::ranges::sort(std::span(groups.entries).subspan(groups.offsets[visitor], groups[visitor].size()), {},
                          [&](Index row) { return std::pair(start(row), row); });
    }
    return groups;
}

Flow flowOfReturns(const Sequences& visits, std::span<const Index> rows, std::span<const Index> regionOfVisit) {
    const Groups byVisitor = visitsByVisitor(visits);
    std::vector<Index> next(visits.rows.size(), noIndex);
    for (std::size_t visitor = 0; visitor < byVisitor.size(); ++visitor) {
        const std::span<const Index> own = byVisitor[visitor];
        for (std::size_t visit = 0; visit < own.size(); ++visit) {
            next[own[visit]] = visit + 1 < own.size() ? regionOfVisit[own[visit + 1]] : Flow::ended;
        }
    }
    Matrix<Index> steps(rows.size(), 2, noIndex);
    for (std::size_t path = 0; path < rows.size(); ++path) {
        if (next[rows[path]] != noIndex) {
            steps(path, 0) = regionOfVisit[rows[path]];
            steps(path, 1) = next[rows[path]];
        }
    }
    return Flow::of(std::move(steps), noIndex);
}

Sequences visitorsOf(const Sequences& visits) {
    const Groups byVisitor = visitsByVisitor(visits);
    Sequences people{.symbols = visits.symbols,
                     .ordered = visits.ordered,
                     .namedItems = visits.namedItems,
                     .types = visits.types,
                     .ofVisitors = true};
    std::vector<Index> firstVisits;
    Attribute counts{.name = "visits"};
    StringList ids;
    for (Index visitor = 0; visitor < byVisitor.size(); ++visitor) {
        if (byVisitor[visitor].empty()) {
            continue;
        }
        const Index first = firstVisits.emplace_back(byVisitor[visitor].front());
        for (const Index row : byVisitor[visitor]) {
            const double later =
                visits.startTimes.empty() ? 0 : std::fmax(0, visits.startTimes[row] - visits.startTimes[first]);
            for (Offset event = visits.events.offsets[row]; event < visits.events.offsets[row + 1]; ++event) {
                people.events.entries.push_back(visits.events.entries[event]);
                if (!visits.typeOfEvent.empty()) {
                    people.typeOfEvent.push_back(visits.typeOfEvent[event]);
                }
                if (!visits.eventSeconds.empty()) {
                    people.eventSeconds.push_back(
                        static_cast<std::uint32_t>(std::fmin(later + visits.eventSeconds[event], noIndex)));
                }
            }
        }
        people.events.offsets.push_back(people.events.entries.size());
        if (!visits.startTimes.empty()) {
            people.startTimes.push_back(visits.startTimes[first]);
        }
        ids.add(visits.visitors[visitor]);
        counts.numbers.push_back(static_cast<double>(byVisitor[visitor].size()));
    }
    people.rows = {std::move(ids), {}, pickRows(visits.rows, firstVisits).attributes};
    people.rows.attributes.push_back(std::move(counts));
    return people;
}

} // namespace hazemap
