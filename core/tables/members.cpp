#include "core/explore/funnel.h"
#include "core/output/text.h"
#include "core/tables/tables.h"
#include <QDateTime>
#include <QTimeZone>

namespace hazemap {
namespace {

/// The columns on the rows themselves, which follow those on their places.
class OwnColumns {
public:
    OwnColumns(const Scene& scene, Side side)
        : rows_(rowsOf(scene.data(), side)), visits_(pathsOf(scene.data())),
          goal_(scene.project().options().visitCut().goal) {
        if (visits_ != nullptr && !goal_.empty()) {
            matcher_.emplace(*visits_, goal_);
        }
    }

    void writeHeader(CsvWriter& csv) const {
        static const QStringList taken =
            QStringLiteral("id label row col x y probability log_likelihood visitor region region_name certainty start "
                           "length seconds reached_goal path")
                .split(u' ');
        if (visits_ != nullptr) {
            csv.cells("start", "length", "seconds", "reached_goal", "path");
        }
        for (const Attribute& attribute : rows_.attributes) {
            csv.cell((taken.contains(fromUtf8(attribute.name)) ? "attribute_" : "") + fromUtf8(attribute.name));
        }
    }

    void write(CsvWriter& csv, Index row) {
        if (visits_ != nullptr) {
            const bool dated = !visits_->startTimes.empty() && !std::isnan(visits_->startTimes[row]);
            csv.cells(
                dated ? QDateTime::fromSecsSinceEpoch(static_cast<qint64>(visits_->startTimes[row]), QTimeZone::utc())
                            .toUTC()
                            .toString(Qt::ISODate)
                      : QString(),
                visits_->events[row].size(), secondsOf(*visits_, row),
                !matcher_ ? "" : (matcher_->find(row) != noIndex ? "1" : "0"),
                joined(visits_->symbols, visits_->events[row], ';'));
        }
        for (const Attribute& attribute : rows_.attributes) {
            attribute.isNumeric() ? csv.cell(attribute.numbers[row])
                                  : csv.cell(joined(attribute.levels, attribute.levelsOfRow[row], '|'));
        }
    }

private:
    /// It lasts until the next call.
    std::string_view joined(const StringList& texts, std::span<const Index> some, char separator) {
        buffer_.clear();
        for (const Index text : some) {
            buffer_.append(texts[text]) += separator;
        }
        return std::string_view(buffer_).substr(0, buffer_.size() - 1);
    }

    const Entities& rows_;
    const Sequences* visits_;
    std::string goal_;
    std::optional<EventMatcher> matcher_;
    std::string buffer_;
};

/// `places` has an entry for each of `rows`, which are rows of `data`, or noIndex to pass over.
void writePlaces(CsvWriter& csv, const Scene& scene, MapId map, const Dataset& data, std::span<const Index> rows,
                 const RowPlaces& places, OwnColumns* own) {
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
    if (own != nullptr) {
        own->writeHeader(csv);
    }
    csv.endRow();

    for (std::size_t line = 0; line < rows.size(); ++line) {
        const Index row = rows[line];
        if (row == noIndex) {
            continue;
        }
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
        if (own != nullptr) {
            own->write(csv, row);
        }
        csv.endRow();
    }
}

} // namespace

void writeMembers(CsvWriter& csv, const Scene& scene, MapId map, std::optional<std::span<const Index>> rows) {
    const std::span<const Index> lines = rows.value_or(scene.shown(map.side).rows);
    OwnColumns own(scene, map.side);
    writePlaces(csv, scene, map, scene.data(), lines, scene.wholeAtlas(map).placesOf(lines), &own);
}

void writePlacement(CsvWriter& csv, const Scene& scene, MapId map, const Dataset& other,
                    const QStringList& conditions) {
    const RowPlaces places = scene.wholeAtlas(map).place(other);
    const ConditionScope scope{other, map.side, [&] { return scene.regions(map)->regions.regionsOf(places.cells); }};
    std::vector<Chip> filter;
    std::ranges::transform(conditions, std::back_inserter(filter),
                           [&scope](const QString& condition) { return chipOf(condition, scope); });
    const KeptRows kept = keptRows(filter, map.side, places.cells.size());
    if (!kept.emptiedBy.isEmpty()) {
        throw UserError(emptiedText(kept));
    }
    std::vector<Index> lines(places.cells.size(), noIndex);
    for (const Index row : kept.rows) {
        lines[row] = row;
    }
    writePlaces(csv, scene, map, other, lines, places, nullptr);
}

} // namespace hazemap
