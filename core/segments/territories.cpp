#include "core/segments/territories.h"

#include "core/data/indices.h"

#include <queue>
#include <tuple>
#include <utility>

namespace hazemap {
namespace {

std::vector<Index> strongestClaims(const Matrix<float>& claims) {
    std::vector<Index> owners(claims.rows());
    std::vector<Index> cellsHeld(claims.cols());
    for (std::size_t cell = 0; cell < owners.size(); ++cell) {
        owners[cell] = static_cast<Index>(std::ranges::max_element(claims.row(cell)) - claims.row(cell).begin());
        ++cellsHeld[owners[cell]];
    }
    const std::vector<Index> cells = firstIndices(owners.size());
    for (Index segment = 0; segment < claims.cols(); ++segment) {
        const auto claim = [&](Index cell) { return claims(cell, segment); };
        const auto claimOnSpare = [&](Index cell) { return cellsHeld[owners[cell]] > 1 ? claim(cell) : -1; };
        const Index cell = std::ranges::max(cells, {}, claimOnSpare);
        if (cellsHeld[segment] == 0 && claimOnSpare(cell) >= 0 && claim(std::ranges::max(cells, {}, claim)) > 0) {
            --cellsHeld[owners[cell]];
            owners[cell] = segment;
            cellsHeld[segment] = 1;
        }
    }
    return owners;
}

std::vector<std::vector<Index>> largestPatches(const Lattice& lattice, std::vector<Index> owners, std::size_t count) {
    std::vector<std::vector<Index>> largest(count);
    for (Index start = 0; start < lattice.size(); ++start) {
        const Index segment = std::exchange(owners[start], noIndex);
        if (segment == noIndex) {
            continue;
        }
        std::vector<Index> patch{start};
        for (std::size_t at = 0; at < patch.size(); ++at) {
            for (const Index next : lattice.neighbours(patch[at])) {
                if (owners[next] == segment) {
                    owners[next] = noIndex;
                    patch.push_back(next);
                }
            }
        }
        if (patch.size() > largest[segment].size()) {
            largest[segment] = std::move(patch);
        }
    }
    return largest;
}

} // namespace

std::vector<Index> territoriesOf(const Lattice& lattice, const Matrix<float>& claims) {
    const auto patches = largestPatches(lattice, strongestClaims(claims), claims.cols());
    std::priority_queue<std::tuple<float, Index, Index>> bids;
    for (Index segment = 0; segment < patches.size(); ++segment) {
        for (const Index cell : patches[segment]) {
            bids.emplace(std::numeric_limits<float>::infinity(), cell, segment);
        }
    }
    std::vector<Index> owners(lattice.size(), noIndex);
    while (!bids.empty()) {
        const auto [claim, cell, segment] = bids.top();
        bids.pop();
        if (owners[cell] == noIndex) {
            owners[cell] = segment;
            for (const Index next : lattice.neighbours(cell)) {
                bids.emplace(claims(next, segment), next, segment);
            }
        }
    }
    return owners;
}

} // namespace hazemap
