#include "core/data/indices.h"
#include "core/tables/tables.h"

namespace hazemap {
namespace {

/// `places` has an entry for each of `rows`, which are rows of `data`.
void writePlaces(CsvWriter& csv, const Scene& scene, MapId map, const Dataset& data, std::span<const Index> rows,
                 const RowPlaces& places) {
    const Lattice& lattice = scene.atlas(map).lattice();
    const Entities& members = rowsOf(data, map.side);
    const NamedRegions* regions = scene.regions(map);
    const auto* paths = pathsOf(data);
    const bool hasVisitors = paths != nullptr && !paths->visitorOf.empty();

    csv.cells("id", "label", "row", "col", "x", "y");
    for (const auto& [name, values] : places.measures) {
        csv.cell(name);
    }
    if (hasVisitors) {
        csv.cell("visitor");
    }
    if (regions != nullptr) {
        csv.cells("region", "region_name", "certainty");
    }
    csv.endRow();

    for (std::size_t line = 0; line < rows.size(); ++line) {
        const Index row = rows[line];
        const Index cell = places.cells[line];
        csv.cells(members.ids[row], members.label(row));
        if (cell == noIndex) {
            csv.cells("", "", "", "");
        } else {
            csv.cells(lattice.rowOf(cell), lattice.colOf(cell), static_cast<float>(places.means[line].x),
                      static_cast<float>(places.means[line].y));
        }
        for (const auto& [name, values] : places.measures) {
            csv.cell(values[line]);
        }
        if (hasVisitors) {
            csv.cell(paths->visitorOf[row] == noIndex ? std::string_view() : paths->visitors[paths->visitorOf[row]]);
        }
        if (regions != nullptr && cell == noIndex) {
            csv.cells("", "", "");
        } else if (regions != nullptr) {
            const Index region = regions->regions.regionOfCell[cell];
            csv.cells(region + 1, regions->names[region],
                      places.certainties.empty() ? static_cast<float>(unmeasured) : places.certainties[line]);
        }
        csv.endRow();
    }
}

} // namespace

void writeMembers(CsvWriter& csv, const Scene& scene, MapId map, std::optional<std::span<const Index>> rows) {
    const std::vector<Index> all = firstIndices(rows ? 0 : scene.atlas(map).rows().size());
    writePlaces(csv, scene, map, scene.data(), rows.value_or(all), scene.atlas(map).placesOf(rows.value_or(all)));
}

void writePlacement(CsvWriter& csv, const Scene& scene, MapId map, const Dataset& other) {
    writePlaces(csv, scene, map, other, firstIndices(rowsOf(other, map.side).size()), scene.atlas(map).place(other));
}

} // namespace hazemap
