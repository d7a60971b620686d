#include "core/data/indices.h"
#include "core/model/new_rows.h"
#include "core/tables/tables.h"

namespace hazemap {
namespace {

/// Writes the lines of `members` and `place`.
class MemberLines {
public:
    MemberLines(CsvWriter& csv, const Project& project, MapId map, const Dataset& data, const NamedRegions* regions)
        : csv_(csv), lattice_(project.lattice(map)), rows_(rowsOf(data, map.side)),
          sequences_(std::get_if<Sequences>(&data)), regions_(regions) {
        csv_.cells("id", "label", "row", "col", "x", "y");
        if (project.trained->gtm) {
            csv_.cells("probability", "log_likelihood");
        }
        if (hasVisitors()) {
            csv_.cell("visitor");
        }
        if (regions_ != nullptr) {
            csv_.cells("region", "region_name");
        }
        csv_.endRow();
    }

    void write(const GtmPlacement& placement, std::span<const Index> rows) {
        for (const Index row : rows) {
            const RowPlace place = placement[row];
            begin(row, place.cell, place.mean);
            csv_.cells(place.probability, place.logLikelihood);
            end(row, place.cell);
        }
    }

    /// `samples` has an entry for each of `rows`, and `cellOfRow` one for every row of the data.
    void write(const SomMap& map, const Samples& samples, std::span<const Index> cellOfRow,
               std::span<const Index> rows) {
        const std::vector<Point> means = map.meanPositions(samples);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            begin(rows[index], cellOfRow[rows[index]], means[index]);
            end(rows[index], cellOfRow[rows[index]]);
        }
    }

private:
    bool hasVisitors() const { return sequences_ != nullptr && !sequences_->visitorOf.empty(); }

    void begin(Index row, Index cell, Point mean) {
        csv_.cells(rows_.ids[row], rows_.label(row));
        if (cell == noIndex) {
            csv_.cells("", "", "", "");
        } else {
            csv_.cells(lattice_.rowOf(cell), lattice_.colOf(cell), static_cast<float>(mean.x),
                       static_cast<float>(mean.y));
        }
    }

    void end(Index row, Index cell) {
        if (hasVisitors()) {
            const Index visitor = sequences_->visitorOf[row];
            csv_.cell(visitor == noIndex ? std::string_view() : sequences_->visitors[visitor]);
        }
        if (regions_ != nullptr && cell == noIndex) {
            csv_.cells("", "");
        } else if (regions_ != nullptr) {
            const Index region = regions_->regions.regionOfCell[cell];
            csv_.cells(region + 1, regions_->names[region]);
        }
        csv_.endRow();
    }

    CsvWriter& csv_;
    const Lattice& lattice_;
    const Entities& rows_;
    const Sequences* sequences_;
    const NamedRegions* regions_;
};

std::vector<Index> allRows(const Dataset& data, Side side) {
    return firstIndices(rowsOf(data, side).size());
}

} // namespace

void writeMembers(CsvWriter& csv, const Project& project, MapId map, std::optional<std::span<const Index>> rows,
                  const NamedRegions* regions) {
    const std::vector<Index> all = rows ? std::vector<Index>() : allRows(project.data(), map.side);
    MemberLines lines(csv, project, map, project.data(), regions);
    if (project.trained->gtm) {
        lines.write(*project.trained->placement, rows.value_or(all));
        return;
    }
    Samples samples = samplesOf(project.data(), *project.trained, map.side);
    if (rows) {
        samples = samplesOfRows(samples, *rows);
    }
    lines.write(project.som(map), samples, project.som(map).cellOfRow, rows.value_or(all));
}

void writePlacement(CsvWriter& csv, const Project& project, MapId map, const Dataset& other,
                    const NamedRegions* regions) {
    const std::vector<Index> all = allRows(other, map.side);
    MemberLines lines(csv, project, map, other, regions);
    if (project.trained->gtm) {
        lines.write(placeRows(project.gtm(), other), all);
        return;
    }
    const Samples samples = samplesOfNew(project.data(), *project.trained, other, map.side);
    lines.write(project.som(map), samples, project.som(map).place(samples), all);
}

} // namespace hazemap
