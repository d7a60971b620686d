#pragma once

#include "core/import/dictionary.h"
#include "core/import/plan.h"

namespace hazemap::input {

/// Orders events whose times are equal as doubles. A double holds 16 digits, and nanoseconds or ranks may have 19.
struct TieBreak {
    double timeRemainder = 0; ///< What rounding took from the time.
    double rank = 0;
    double rankRemainder = 0;

    auto operator<=>(const TieBreak&) const = default;
};

/// Events in file order.
struct Events {
    std::vector<Index> owners;       ///< The session where the log names one, else the visitor.
    std::vector<Index> visitors;     ///< Only beside named sessions; noIndex where unknown.
    std::vector<double> times;       ///< Or empty.
    std::vector<TieBreak> tieBreaks; ///< Or empty.
    bool hasDates = false;           ///< Whether the times are Unix seconds.
    Dictionary ownerIds;
    Dictionary visitorIds;
};

struct Sessions {
    Groups events; ///< Positions in the log, in order of time. Sessions are in order of first appearance.
    StringList ids;
    std::vector<Index> visitorOf; ///< Or empty.
    StringList visitors;
};

/// Sorts each owner's events by time, and cuts a visitor's wherever they lie more than `gap` apart. A session belongs
/// to one visitor, unless its id is plainly unique or the visitor logs in midway.
Sessions findSessions(Events& events, bool ownersAreSessions, std::optional<double> gap);

} // namespace hazemap::input
