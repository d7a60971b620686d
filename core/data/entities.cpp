#include "core/data/entities.h"

namespace hazemap {

std::string_view Entities::label(std::size_t row) const {
    return labels.empty() || labels[row].empty() ? ids[row] : labels[row];
}

bool Entities::consistent() const {
    const auto coversEveryRow = [this](const Attribute& attribute) {
        return attribute.isNumeric() ? attribute.numbers.size() == size()
                                     : attribute.levelsOfRow.size() == size() &&
                                           allBelow(attribute.levelsOfRow.entries, attribute.levels.size());
    };
    return (labels.empty() || labels.size() == size()) && std::ranges::all_of(attributes, coversEveryRow);
}

} // namespace hazemap
