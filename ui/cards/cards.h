#pragma once

#include "core/scene/scene.h"
#include "ui/cards/card.h"
#include "ui/plots/view_options.h"

namespace hazemap {

/// The card of the focus's top layer. `focus` fits the scene.
Card cardOf(const ScenePointer& scene, const ViewOptions& view, const Focus& focus);

// Its parts. The scene has maps.
Card overviewCard(const ScenePointer& scene, const ViewOptions& view, const Focus& focus);
Card selectionCard(const ScenePointer& scene, const Focus& focus);
Card profileCard(const ScenePointer& scene, const ViewOptions& view, const Subject& subject);
Card questionCard(const ScenePointer& scene, const ViewOptions& view, const Focus& focus);
Card trialCard(const ScenePointer& scene, const Trial& trial);

/// "120 visits · 4% · 93% stay together · 12% go on to the goal".
QString sizeText(const Scene& scene, const Selection& selection);
/// Links that keep only these rows, or exclude them.
void offerFilter(Card& card, const QString& label, Side side, std::vector<Index> rows);
/// Their findings, their conversion and those links, as for a selection.
void describeRows(Card& card, const Scene& scene, MapId map, const QString& label, const std::vector<Index>& rows);
/// What sets some rows apart, best first and varied in kind.
std::vector<Finding> findingsOf(const Atlas& atlas, const Contrast& contrast, std::size_t count);

} // namespace hazemap
