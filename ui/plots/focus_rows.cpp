#include "ui/plots/focus_rows.h"

#include "core/explore/flow.h"
#include "core/import/import.h"

#include <numeric>

namespace hazemap {
std::vector<Index> selectedRows(const Scene& scene, const Selection& selection) {
    return scene.atlas(selection.map).cells().rowsIn(selection.cells);
}

std::vector<Index> rowsInView(const Scene& scene, const Focus& focus, Side side) {
    return focus.selection && focus.selection->map.side == side ? selectedRows(scene, *focus.selection)
                                                                : scene.shown(side).rows;
}

DropOff dropOffInView(const Scene& scene, const Focus& focus) {
    const std::vector<FunnelStep> funnel =
        funnelOf(scene.project().visits(), rowsInView(scene, focus), scene.funnelSteps());
    return focus.step > 0 && focus.step < funnel.size()
               ? dropOffBetween(scene.project().visits(), funnel[focus.step - 1], funnel[focus.step])
               : DropOff();
}

std::vector<Index> listedRows(const Scene& scene, const Focus& focus, Side side) {
    if (!focus.search.isEmpty()) {
        return scene.search(side, focus.search).rows;
    }
    return focus.question == Question::DropOff ? dropOffInView(scene, focus).rows : rowsInView(scene, focus, side);
}

std::optional<std::vector<Index>> baselineRows(const Scene& scene, const Focus& focus) {
    if (!focus.baseline || !focus.selection || focus.baseline->map.side != focus.selection->map.side ||
        focus.baseline == focus.selection) {
        return std::nullopt;
    }
    return selectedRows(scene, *focus.baseline);
}

std::vector<Index> subjectRows(const Scene& scene, const Subject& subject) {
    if (!subject.isVisitor) {
        return {subject.index};
    }
    const Groups visits = visitsByVisitor(scene.project().visits());
    return {visits[subject.index].begin(), visits[subject.index].end()};
}

SparseRows trialPairs(const Scene& scene, const Trial& trial) {
    std::vector<Trial::Entry> entries(trial.counted().begin(), trial.counted().end());
    std::ranges::sort(entries, {}, &Trial::Entry::index);
    SparseRows pairs{.columnCount = pairsOf(scene.data())->byUser.columnCount};
    for (const Trial::Entry entry : entries) {
        pairs.add(entry.index, entry.rating);
    }
    pairs.endRow();
    return pairs;
}

Index askedItem(const Scene& scene, const Subject& subject) {
    if (subject.lookFor.isEmpty()) {
        return subject.asked;
    }
    const std::vector<Index> matches = scene.index().findRows(Side::Items, subject.lookFor);
    return matches.empty() ? noIndex : matches.front();
}

std::vector<Index> trialSymbols(const Scene& scene, const Trial& trial) {
    if (scene.project().kind().whatIf == WhatIf::Type) {
        return scene.project().gtm().vocabulary().encode(stemsOf(trial.text, scene.project().input->recipe.language));
    }
    std::vector<Index> symbols;
    std::ranges::transform(trial.counted(), std::back_inserter(symbols), &Trial::Entry::index);
    return symbols;
}

Trial replayOf(const Scene& scene, Index row) {
    Trial trial{.shown = 1};
    if (const auto* sequences = pathsOf(scene.data())) {
        const std::vector<Index> symbolOf = scene.project().gtm().vocabulary().encode(sequences->symbols);
        for (const Index event : sequences->events[row]) {
            trial.entries.push_back({symbolOf[event]});
        }
        return trial;
    }
    const auto& ratings = *pairsOf(scene.data());
    std::vector<Offset> entries(ratings.byUser.sizeOf(row));
    std::iota(entries.begin(), entries.end(), ratings.byUser.offsets[row]);
    if (!ratings.times.empty()) {
        std::ranges::stable_sort(entries, {}, [&ratings](Offset entry) { return ratings.times[entry]; });
    }
    for (const Offset entry : entries) {
        trial.entries.push_back({ratings.byUser.columns[entry], ratings.byUser.values[entry]});
    }
    return trial;
}

Focus fittedTo(const Scene& scene, Focus focus) {
    if (!scene.hasMaps()) {
        return {};
    }
    for (std::optional<Selection>* selection : {&focus.selection, &focus.baseline}) {
        if (*selection && (!scene.has((*selection)->map) ||
                           !allBelow((*selection)->cells, scene.project().map((*selection)->map).lattice().size()))) {
            selection->reset();
        }
    }
    const auto fitsItsMap = [&scene](const auto& entry) {
        return !scene.has(entry.first) ||
               entry.second.subject.hits().size() == scene.project().map(entry.first).lattice().size();
    };
    if (focus.population && !std::ranges::all_of(focus.population->maps, fitsItsMap)) {
        focus.population.reset();
    }
    if (scene.project().can(Ability::Chains) && focus.trial) {
        std::erase_if(focus.trial->entries, [&gtm = scene.project().gtm()](Trial::Entry entry) {
            return entry.index >= gtm.vocabulary().size();
        });
    }
    return focus;
}

} // namespace hazemap
