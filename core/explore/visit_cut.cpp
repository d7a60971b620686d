#include "core/explore/visit_cut.h"

namespace hazemap {

Index EventMatcher::find(std::size_t row, Index from) const {
    const Offset first = visits_->events.offsets[row];
    for (Offset event = first + from; event < visits_->events.offsets[row + 1]; ++event) {
        if (matches(event)) {
            return static_cast<Index>(event - first);
        }
    }
    return noIndex;
}

std::shared_ptr<const Dataset> cutVisits(const Dataset& data, const VisitCut& cut) {
    const Sequences* visits = pathsOf(data);
    if (visits == nullptr || cut == VisitCut()) {
        return {std::shared_ptr<const Dataset>(), &data};
    }
    const EventMatcher goal(*visits, cut.goal);
    Sequences left{.rows = {visits->rows.ids}, .symbols = visits->symbols, .ordered = visits->ordered};
    std::vector<Index> kept;
    for (std::size_t row = 0; row < visits->events.size(); ++row) {
        const std::span<const Index> events = visits->events[row];
        kept.clear();
        for (std::size_t step = 0; step < events.size() && (cut.steps == 0 || kept.size() < cut.steps); ++step) {
            if (cut.goal.empty() || !goal.matches(visits->events.offsets[row] + step)) {
                kept.push_back(events[step]);
            } else if (visits->ordered) { // a basket has no "before", so it only loses the goal
                break;
            }
        }
        left.events.add(kept.empty() ? events.first(std::min<std::size_t>(events.size(), 1)) : kept);
    }
    return std::make_shared<const Dataset>(std::move(left));
}

} // namespace hazemap
