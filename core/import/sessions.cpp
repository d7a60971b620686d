#include "core/import/sessions.h"

#include "core/data/indices.h"

#include <tbb/parallel_for.h>

namespace hazemap::input {
namespace {

/// The first known visitor of each session, or noIndex.
std::vector<Index> firstVisitors(const Groups& sessions, const Events& events) {
    std::vector<Index> visitors(sessions.size(), noIndex);
    for (std::size_t session = 0; session < sessions.size(); ++session) {
        for (const Index event : sessions[session]) {
            visitors[session] = visitors[session] == noIndex ? events.visitors[event] : visitors[session];
        }
    }
    return visitors;
}

/// Whether an id is a random token, such as a UUID, that two visitors would not get by chance.
bool isRandomToken(std::string_view id) {
    constexpr std::size_t shortestToken = 16;
    constexpr std::size_t fewestChanges = 4; ///< Between digits and letters.
    std::size_t changes = 0;
    for (std::size_t at = 1; at < id.size(); ++at) {
        changes += (isDigit(id[at - 1]) && isLetter(id[at])) || (isLetter(id[at - 1]) && isDigit(id[at])) ? 1 : 0;
    }
    return id.size() >= shortestToken && (changes >= fewestChanges || allDigits(id));
}

/// Whether an id is the Unix time, in any unit, at which its session began. Google Analytics makes them so.
bool isStartTime(std::string_view id, double start) {
    constexpr std::size_t digitsOfSeconds = 10;
    constexpr double day = 24 * 3600;
    return id.size() >= digitsOfSeconds && allDigits(id) &&
           std::abs(numberOrNan(id.substr(0, digitsOfSeconds), '.') - start) < day;
}

/// How the events under one session id are divided among visitors.
enum class Sharing { OneVisitor, UniqueId, Login, Collision };

/// Whether the event `later` goes on from `earlier`, as far as the log can tell: soon, or later, or on the next row.
bool goesOnFrom(Index earlier, Index later, const Events& events) {
    constexpr double longestLogin = 30 * 60;
    if (events.times.empty()) {
        return later == earlier + 1;
    }
    const double pause = events.times[later] - events.times[earlier];
    return events.hasDates ? pause <= longestLogin : pause > 0;
}

/// A login is a single change of visitor, with no break at it.
Sharing sharingOf(std::span<const Index> session, const Events& events) {
    std::size_t changes = 0;
    bool isSeamless = true;
    Index visitor = noIndex;
    for (std::size_t at = 0; at < session.size(); ++at) {
        const Index next = events.visitors[session[at]];
        if (next != noIndex && visitor != noIndex && next != visitor) {
            ++changes;
            isSeamless = goesOnFrom(session[at - 1], session[at], events);
        }
        visitor = next != noIndex ? next : visitor;
    }
    if (changes == 0) {
        return Sharing::OneVisitor;
    }
    const std::string_view id = events.ownerIds.texts()[events.owners[session[0]]];
    if (events.hasDates && isStartTime(id, events.times[session[0]])) {
        return Sharing::Collision;
    }
    return isRandomToken(id) ? Sharing::UniqueId : changes == 1 && isSeamless ? Sharing::Login : Sharing::Collision;
}

/// Gives each visitor of a shared session id their own, "visitor#session". False if there is no need.
bool separateVisitors(Events& events, const Groups& sessions) {
    std::vector<Sharing> sharing(sessions.size());
    tbb::parallel_for(std::size_t{0}, sessions.size(),
                      [&](std::size_t session) { sharing[session] = sharingOf(sessions[session], events); });
    const auto logins = std::ranges::count(sharing, Sharing::Login);
    const auto collisions = std::ranges::count(sharing, Sharing::Collision);
    // Some logs number each visitor's sessions from 1. There, and wherever ids collide, a login is a coincidence.
    const bool areCounters = (logins + collisions) * 2 > std::ssize(sharing) &&
                             (collisions >= logins || !events.hasDates || allDigits(events.ownerIds.texts()[0]));
    if (areCounters || collisions >= logins) {
        std::ranges::replace(sharing, Sharing::Login, Sharing::Collision);
    }
    if (std::ranges::count(sharing, Sharing::Collision) == 0) {
        return false;
    }
    const std::vector<Index> firstVisitor = firstVisitors(sessions, events);
    Dictionary ids;
    std::string id;
    for (std::size_t event = 0; event < events.owners.size(); ++event) {
        const Index session = events.owners[event];
        const bool isShared = sharing[session] == Sharing::Collision;
        const Index visitor = isShared ? events.visitors[event] : firstVisitor[session];
        id = (isShared || areCounters) && visitor != noIndex ? events.visitorIds.texts()[visitor] : "";
        id.append(isShared || areCounters ? "#" : "").append(events.ownerIds.texts()[session]);
        events.owners[event] = ids.add(id);
    }
    events.ownerIds = std::move(ids);
    return true;
}

Groups eventsOfOwners(const Events& events) {
    Groups groups = Groups::invert(events.owners, events.ownerIds.size());
    if (events.times.empty()) {
        return groups;
    }
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, groups.size()), [&](const auto& range) {
        std::vector<std::tuple<double, TieBreak, Index>> timed;
        for (std::size_t group = range.begin(); group < range.end(); ++group) {
            timed.clear();
            for (const Index event : groups[group]) {
                timed.emplace_back(events.times[event], events.tieBreaks.empty() ? TieBreak() : events.tieBreaks[event],
                                   event);
            }
            if (!std::ranges::is_sorted(timed)) {
                std::ranges::sort(timed);
                std::ranges::transform(timed, groups.entries.data() + groups.offsets[group],
                                       [](auto entry) { return std::get<Index>(entry); });
            }
        }
    });
    return groups;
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
    Sessions sessions{.events = eventsOfOwners(events)};
    if (!events.visitors.empty() && separateVisitors(events, sessions.events)) {
        sessions.events = eventsOfOwners(events);
    }
    if (!ownersAreSessions && gap && !events.times.empty()) {
        sessions = cutAtGaps(sessions.events, events, *gap);
        sessions.visitors = std::move(events.ownerIds).release();
        return sessions;
    }
    sessions.ids = std::move(events.ownerIds).release();
    sessions.visitors = ownersAreSessions ? std::move(events.visitorIds).release() : sessions.ids;
    if (!sessions.visitors.empty()) {
        sessions.visitorOf =
            ownersAreSessions ? firstVisitors(sessions.events, events) : firstIndices(sessions.ids.size());
    }
    return sessions;
}

} // namespace hazemap::input
