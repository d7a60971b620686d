#include "core/data/dataset.h"

namespace hazemap {

bool Ratings::consistent() const {
    return byUser.rowCount() == users.size() && byUser.columnCount == items.size() &&
           (times.empty() || times.size() == byUser.entryCount());
}

bool Sequences::consistent() const {
    const auto isVisitor = [this](Index visitor) { return visitor == noIndex || visitor < visitors.size(); };
    return events.size() == rows.size() && allBelow(events.entries, symbols.size()) &&
           (visitorOf.empty() || visitorOf.size() == rows.size()) && std::ranges::all_of(visitorOf, isVisitor) &&
           (startTimes.empty() || startTimes.size() == rows.size()) &&
           (eventSeconds.empty() || eventSeconds.size() == events.entries.size()) &&
           (typeOfEvent.empty() ||
            (typeOfEvent.size() == events.entries.size() && std::ranges::max(typeOfEvent) < types.size()));
}

bool Documents::consistent() const {
    return texts.size() == rows.size() && counts.rowCount() == rows.size() && counts.columnCount == stems.size() &&
           words.size() == stems.size();
}

bool Table::consistent() const {
    return values.rows() == rows.size() && values.cols() == columns.size() &&
           (variances.empty() || (variances.rows() == values.rows() && variances.cols() == values.cols()));
}

const Entities& rowsOf(const Dataset& data, Side side) {
    return std::visit(
        [side]<typename Kind>(const Kind& kind) -> const Entities& {
            if constexpr (std::is_base_of_v<Ratings, Kind>) {
                return side == Side::Users ? kind.users : kind.items;
            } else {
                return kind.rows;
            }
        },
        data);
}

bool hasTimes(const Dataset& data) {
    return (pairsOf(data) != nullptr && !pairsOf(data)->times.empty()) ||
           (pathsOf(data) != nullptr && !pathsOf(data)->startTimes.empty());
}

const Ratings* pairsOf(const Dataset& data) {
    return kindOf(data) == DataKind::Choices ? &std::get<Choices>(data) : std::get_if<Ratings>(&data);
}

const Sequences* pathsOf(const Dataset& data) {
    return std::get_if<Sequences>(&data);
}

const Documents* textsOf(const Dataset& data) {
    return std::get_if<Documents>(&data);
}

const Table* numbersOf(const Dataset& data) {
    return std::get_if<Table>(&data);
}

std::vector<Side> sidesOf(const Dataset& data) {
    return pairsOf(data) != nullptr ? std::vector{Side::Users, Side::Items} : std::vector{Side::Users};
}

} // namespace hazemap
