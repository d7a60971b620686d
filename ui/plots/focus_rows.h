#pragma once

#include "core/explore/funnel.h"
#include "core/scene/scene.h"
#include "ui/plots/focus.h"

// What the parts of a focus stand for in a scene.

namespace hazemap {

std::vector<Index> selectedRows(const Scene& scene, const Selection& selection);
/// Those of the selection if there is one on that side, else all that the filter keeps.
std::vector<Index> rowsInView(const Scene& scene, const Focus& focus, Side side = Side::Users);
/// Those of them that reach the step before the one in focus, and not that one.
DropOff dropOffInView(const Scene& scene, const Focus& focus);
/// The rows that the inspector lists: of a search, a drop-off or a selection.
std::vector<Index> listedRows(const Scene& scene, const Focus& focus, Side side);
/// The rows that the selection is compared with; nothing for everyone else.
std::optional<std::vector<Index>> baselineRows(const Scene& scene, const Focus& focus);
/// One row, or all of a visitor's.
std::vector<Index> subjectRows(const Scene& scene, const Subject& subject);

/// A trial of ratings or choices as one user by the project's items.
SparseRows trialPairs(const Scene& scene, const Trial& trial);
/// The item whose recommendation is being explained to the user in focus, or noIndex.
Index askedItem(const Scene& scene, const Subject& subject);
/// The pages or words of a trial, as symbols of the model.
std::vector<Index> trialSymbols(const Scene& scene, const Trial& trial);

/// A real user's or visit's history as a trial, in order of time, with only its first entry shown.
Trial replayOf(const Scene& scene, Index row);

/// `focus` without whatever `scene` has no map for.
Focus fittedTo(const Scene& scene, Focus focus);

} // namespace hazemap
