#include "ui/plots/focus.h"

namespace hazemap {

void Trial::add(Entry entry) {
    entries.resize(counted().size());
    entries.push_back(entry);
    shown = asking = noIndex;
    text.clear();
}

void Focus::select(Selection cells) {
    *this = {population, baseline};
    if (!cells.cells.empty()) {
        selection = std::move(cells);
    }
}

void Focus::open(Subject opened) {
    subject = std::move(opened);
    trial.reset();
}

bool Focus::goBack() {
    const auto clear = []<typename Layer>(Layer& layer) { return std::exchange(layer, {}) != Layer{}; };
    if (question == Question::Ranking && !trial && !subject && search.isEmpty()) {
        lists.reset();
    }
    step = question == Question::DropOff && (trial || subject || !search.isEmpty()) ? step : 0;
    around.clear();
    return (trial && trial->shown == noIndex && !trial->entries.empty() && clear(trial->text)) || clear(trial) ||
           clear(subject) || clear(search) || clear(question) || clear(selection) || clear(baseline) ||
           clear(population);
}

} // namespace hazemap
