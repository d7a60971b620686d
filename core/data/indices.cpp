#include "core/data/indices.h"

#include <numeric>

namespace hazemap {

std::vector<Index> firstIndices(std::size_t count) {
    std::vector<Index> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

std::vector<Index> otherRows(std::size_t rowCount, std::span<const Index> rows) {
    std::vector<Index> others = firstIndices(rowCount);
    for (const Index row : rows) {
        others[row] = noIndex;
    }
    std::erase(others, noIndex);
    return others;
}

} // namespace hazemap
