#pragma once

#include "core/data/dataset.h"

#include <memory>
#include <string>

namespace hazemap {

/// Which part of each visit counts. A visit that is judged by its conversion must be placed without it.
struct VisitCut {
    std::string goal; ///< A page or a type of event. A visit ends before it first reaches it, unless it starts there.
    Index steps = 0;  ///< The most events to keep; 0 for all.

    bool operator==(const VisitCut&) const = default;
};

/// Tells the events that are of one page, or else of one type.
class EventMatcher {
public:
    /// `visits` must outlive it.
    EventMatcher(const Sequences& visits, std::string_view name)
        : visits_(&visits), symbol_(visits.symbols.find(name)),
          type_(symbol_ == noIndex && !visits.typeOfEvent.empty() ? visits.types.find(name) : noIndex) {}

    bool isKnown() const { return symbol_ != noIndex || type_ != noIndex; }
    bool matches(Offset event) const {
        return type_ != noIndex ? visits_->typeOfEvent[event] == type_ : visits_->events.entries[event] == symbol_;
    }
    /// The first such event of a row, counted within it and from `from` on; or noIndex.
    Index find(std::size_t row, Index from = 0) const;

private:
    const Sequences* visits_;
    Index symbol_;
    Index type_;
};

/// The events that the cut leaves, with the rows' ids. Where there is nothing to cut, it only points at `data`.
std::shared_ptr<const Dataset> cutVisits(const Dataset& data, const VisitCut& cut);

} // namespace hazemap
