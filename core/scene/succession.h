#pragma once

#include "core/project/project.h"

namespace hazemap {

/// A newly trained project, with as much of the user's work on its predecessor as still holds.
struct Succession {
    Project project;
    QStringList lostNames;   ///< Those that the user gave to regions which are gone.
    QStringList lostRowSets; ///< The sub-maps and exclusions, which name rows of the old data.

    /// Says what was lost; empty if nothing was.
    QString losses() const;
};

/// Carries the work on `old` over to `next`, whose data may be newer. A name goes to the region that has at least half
/// of its members, and in which they are at least half.
Succession succeed(const Project& old, Project next);

} // namespace hazemap
