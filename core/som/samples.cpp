#include "core/som/samples.h"

#include <cmath>

namespace hazemap {

bool Samples::isObserved(std::size_t row) const {
    return std::ranges::any_of(means.row(row), [](float value) { return !std::isnan(value); });
}

std::vector<Index> Samples::observedRows() const {
    std::vector<Index> rows;
    rows.reserve(size());
    for (Index row = 0; row < size(); ++row) {
        if (isObserved(row)) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace hazemap
