#pragma once

#include "core/import/dictionary.h"
#include "core/import/plan.h"

namespace hazemap::input {

/// Events in file order.
struct Events {
    std::vector<Index> owners;   ///< The session where the log names one, else the visitor.
    std::vector<Index> visitors; ///< Only beside named sessions; noIndex where unknown.
    std::vector<double> times;   ///< Or empty.
    std::vector<float> ranks;    ///< Order events of equal time; or empty.
    Dictionary ownerIds;
    Dictionary visitorIds;
};

struct Sessions {
    Groups events; ///< Positions in the log, in order of time. Sessions are in order of first appearance.
    StringList ids;
    std::vector<Index> visitorOf; ///< Or empty.
    StringList visitors;
};

/// Sorts each owner's events by time, and cuts a visitor's wherever they lie more than `gap` apart.
Sessions findSessions(Events& events, bool ownersAreSessions, std::optional<double> gap);

} // namespace hazemap::input
