#include "core/import/sessions.h"

#include <tbb/parallel_for.h>

namespace hazemap::input {
namespace {

/// Some logs number each visitor's sessions from 1, so that a session's id alone does not name it.
void separateVisitors(Events& events) {
    std::vector<Index> firstVisitor(events.ownerIds.size(), noIndex);
    std::size_t strangers = 0;
    for (std::size_t event = 0; event < events.visitors.size(); ++event) {
        Index& first = firstVisitor[events.owners[event]];
        first = first == noIndex ? events.visitors[event] : first;
        strangers += events.visitors[event] != noIndex && events.visitors[event] != first ? 1 : 0;
    }
    if (strangers * 5 <= events.visitors.size()) {
        return;
    }
    Dictionary ids;
    for (std::size_t event = 0; event < events.owners.size(); ++event) {
        const Index visitor = events.visitors[event];
        std::string id(visitor == noIndex ? std::string_view() : events.visitorIds.texts()[visitor]);
        events.owners[event] = ids.add(id.append("#").append(events.ownerIds.texts()[events.owners[event]]));
    }
    events.ownerIds = std::move(ids);
}

void sortByTime(Groups& groups, const Events& events) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, groups.size()), [&](const auto& range) {
        std::vector<std::tuple<double, float, Index>> timed;
        for (std::size_t group = range.begin(); group < range.end(); ++group) {
            timed.clear();
            for (const Index event : groups[group]) {
                timed.emplace_back(events.times[event], events.ranks.empty() ? 0 : events.ranks[event], event);
            }
            if (!std::ranges::is_sorted(timed)) {
                std::ranges::sort(timed);
                std::ranges::transform(timed, groups.entries.data() + groups.offsets[group],
                                       [](auto entry) { return std::get<Index>(entry); });
            }
        }
    });
}

Sessions cutAtGaps(const Groups& byVisitor, const Events& events, double gap) {
    struct Stretch {
        Offset start;
        Index length;
        Index number; ///< Among its visitor's, from 1.
    };
    std::vector<Stretch> stretches;
    std::vector<Index> stretchStartingAt(events.owners.size(), noIndex);
    for (std::size_t visitor = 0; visitor < byVisitor.size(); ++visitor) {
        const std::span<const Index> own = byVisitor[visitor];
        Index number = 0;
        for (std::size_t first = 0, end = 1; first < own.size(); first = end++) {
            while (end < own.size() && events.times[own[end]] - events.times[own[end - 1]] <= gap) {
                ++end;
            }
            stretchStartingAt[std::ranges::min(own.subspan(first, end - first))] = static_cast<Index>(stretches.size());
            stretches.push_back({byVisitor.offsets[visitor] + first, static_cast<Index>(end - first), ++number});
        }
    }
    Sessions sessions;
    sessions.events.entries.reserve(events.owners.size());
    std::string id;
    for (std::size_t event = 0; event < stretchStartingAt.size(); ++event) {
        if (stretchStartingAt[event] != noIndex) {
            const Stretch& stretch = stretches[stretchStartingAt[event]];
            sessions.events.add(std::span(byVisitor.entries).subspan(stretch.start, stretch.length));
            sessions.visitorOf.push_back(events.owners[event]);
            id = events.ownerIds.texts()[events.owners[event]];
            sessions.ids.add(id.append("#").append(std::to_string(stretch.number)));
        }
    }
    return sessions;
}

} // namespace

Sessions findSessions(Events& events, bool ownersAreSessions, std::optional<double> gap) {
    separateVisitors(events);
    Sessions sessions{.events = Groups::invert(events.owners, events.ownerIds.size())};
    if (!events.times.empty()) {
        sortByTime(sessions.events, events);
    }
    if (!ownersAreSessions && gap && !events.times.empty()) {
        sessions = cutAtGaps(sessions.events, events, *gap);
        sessions.visitors = std::move(events.ownerIds).release();
        return sessions;
    }
    sessions.ids = std::move(events.ownerIds).release();
    sessions.visitors = ownersAreSessions ? std::move(events.visitorIds).release() : sessions.ids;
    for (Index session = 0; session < sessions.ids.size() && !sessions.visitors.empty(); ++session) {
        Index visitor = ownersAreSessions ? noIndex : session;
        for (const Index event : ownersAreSessions ? sessions.events[session] : std::span<const Index>()) {
            visitor = visitor == noIndex ? events.visitors[event] : visitor;
        }
        sessions.visitorOf.push_back(visitor);
    }
    return sessions;
}

} // namespace hazemap::input
