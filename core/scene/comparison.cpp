#include "core/scene/comparison.h"
#include "core/data/indices.h"

#include <numeric>

namespace hazemap {

Population Population::ofRows(const Scene& scene, MapId map, std::span<const Index> rows) {
    const Atlas& atlas = scene.atlas(map);
    Population population{std::vector<float>(atlas.lattice().size()),
                          scene.conversion().perCell(rows, atlas.lattice())};
    for (const Index row : rows) {
        if (const Index cell = atlas.cells().cellOfRow[row]; cell != noIndex) {
            ++population.hits[cell];
        }
    }
    return population;
}

Population Population::ofData(const Scene& scene, MapId map, const Dataset& other) {
    const Atlas& atlas = scene.atlas(map);
    Population population{CellMap(atlas.lattice(), atlas.place(other).cells).hits()};
    if (!scene.conversion().empty()) {
        population.conversion = Conversion::of(scene.chains(), other, scene.project().options().visitCut())
                                    .perCell(firstIndices(rowsOf(other).size()), atlas.lattice());
    }
    return population;
}

double Population::size() const {
    return std::accumulate(hits.begin(), hits.end(), 0.0);
}

Comparison Comparison::ofPeriod(const Scene& scene, MapId map, Period period) {
    return {Population::ofRows(scene, map, rowsActiveIn(scene.data(), map.side, period)),
            Population::ofRows(scene, map, rowsActiveIn(scene.data(), map.side, period, false))};
}

Comparison Comparison::ofData(const Scene& scene, MapId map, const Dataset& other) {
    return {Population::ofData(scene, map, other),
            Population::ofRows(scene, map, firstIndices(scene.atlas(map).rows().size()))};
}

} // namespace hazemap
