#include "core/project/scene/atlases.h"

#include "core/explore/gtm_atlas.h"
#include "core/explore/som_atlas.h"
#include "core/project/scene/nouns.h"
#include "core/project/text.h"

namespace hazemap {
namespace {

/// The words that could name some rows, best first.
QStringList nameParts(const Atlas& atlas, std::span<const Index> rows) {
    constexpr std::size_t candidates = 4;
    constexpr double weakest = 0.12; // of the best part's score
    QStringList parts;
    double best = 0;
    bool hasFavourite = false;
    for (const Trait& trait : atlas.traits({rows}, candidates)) {
        const QString name = traitName(trait);
        // Titles are long, so a name has room for one.
        const bool isFavourite = trait.kind == Trait::Kind::Favourite;
        if (!name.isEmpty() && !parts.contains(name) && trait.score >= weakest * best &&
            !(isFavourite && hasFavourite)) {
            parts << name;
            best = std::max(best, trait.score);
            hasFavourite |= isFavourite;
        }
    }
    return parts;
}

QString automaticName(const QStringList& parts, const std::vector<QString>& taken, Index region) {
    const auto isFree = [&taken](const QString& name) { return std::ranges::count(taken, name) == 0; };
    for (qsizetype length = 2; length <= 3 && !parts.empty(); ++length) {
        if (QString name = parts.mid(0, length).join(QStringLiteral(", ")); isFree(name)) {
            return name;
        }
    }
    return parts.empty() ? ProjectText::tr("Region %1").arg(region + 1)
                         : QStringLiteral("%1 (%2)").arg(parts.front(), QString::number(region + 1));
}

} // namespace

std::shared_ptr<const Atlas> makeAtlas(const Project& project, MapKey map) {
    const std::shared_ptr<const Dataset> data(project.input, &project.data());
    const std::shared_ptr<const Snapshot> snapshot = project.trained;
    if (snapshot->gtm) {
        return std::make_shared<GtmAtlas>(data, snapshot->gtm, snapshot->placement);
    }
    return std::make_shared<SomAtlas>(data, map.side, snapshot->find(map.method)->of(map.side), snapshot->factors,
                                      [data, snapshot, map] { return samplesOf(*data, *snapshot, map.side); });
}

NamedRegions namedRegions(const Atlas& atlas, const MapNotes& notes) {
    NamedRegions named{atlas.regionTree().cut(notes.regionCount)};
    for (Index region = 0; region < named.regions.size(); ++region) {
        const QStringList parts = nameParts(atlas, atlas.cells().rowsIn(named.regions.cellsOf(region)));
        named.names.push_back(automaticName(parts, named.names, region));
    }
    // Only now, so that renaming one region leaves the others' names alone.
    for (Index region = 0; region < named.regions.size(); ++region) {
        if (const QString given = notes.nameOf(region); !given.isEmpty()) {
            named.names[region] = given;
        }
    }
    return named;
}

} // namespace hazemap
