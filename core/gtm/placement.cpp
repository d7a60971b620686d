#include "core/gtm/placement.h"

namespace hazemap {

std::vector<Index> GtmPlacement::cellOfEachRow() const {
    std::vector<Index> cells(size());
    for (std::size_t row = 0; row < cells.size(); ++row) {
        cells[row] = cell[merged->distinctOf[row]];
    }
    return cells;
}

bool GtmPlacement::consistent() const {
    const auto fits = [this](const std::vector<float>& values) { return values.size() == cell.size(); };
    return (!merged || allBelow(merged->distinctOf, cell.size())) && fits(probability) && fits(logLikelihood) &&
           fits(x) && fits(y) && fits(spread);
}

} // namespace hazemap
