#include "core/data/inheritance.h"

#include <algorithm>
#include <cmath>

namespace hazemap {

namespace {

void inherit(Entities& rows, const Entities& old) {
    const std::vector<Index> oldRows = old.ids.findAll(rows.ids);
    if (rows.labels.empty() && !old.labels.empty()) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows.labels.add(oldRows[row] == noIndex ? std::string_view() : old.labels[oldRows[row]]);
        }
    }
    for (const Attribute& known : old.attributes) {
        if (std::ranges::count(rows.attributes, known.name, &Attribute::name) > 0) {
            continue;
        }
        Attribute attribute{.name = known.name, .levels = known.levels};
        for (const Index row : oldRows) {
            if (known.isNumeric()) {
                attribute.numbers.push_back(row == noIndex ? std::nan("") : known.numbers[row]);
            } else {
                attribute.levelsOfRow.add(row == noIndex ? std::span<const Index>() : known.levelsOfRow[row]);
            }
        }
        rows.attributes.push_back(std::move(attribute));
    }
}

} // namespace

void inheritDescriptions(Dataset& data, const Dataset& old) {
    std::visit(
        [before = pairsOf(old)]<typename Kind>(Kind& kind) {
            if constexpr (std::is_base_of_v<Ratings, Kind>) {
                if (before != nullptr) {
                    inherit(kind.users, before->users);
                    inherit(kind.items, before->items);
                }
            }
        },
        data);
}

} // namespace hazemap
