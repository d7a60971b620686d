#include "core/scene/atlases.h"

#include "core/explore/gtm_atlas.h"
#include "core/explore/som_atlas.h"
#include "core/model/new_rows.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"

namespace hazemap {
namespace {

/// The words that could name some rows, best first.
struct NameParts {
    QStringList words;
    qsizetype strong = 0; ///< The others serve only to tell two regions apart.
};

NameParts nameParts(const Atlas& atlas, std::span<const Index> rows) {
    constexpr std::size_t candidates = 4;
    constexpr double weakest = 0.12;     // of the best part's score
    constexpr double leastScore = 0.002; // nats per row; below it a trait is true of hardly any member
    NameParts parts;
    QStringList weak;
    double best = 0;
    bool hasFavourite = false;
    for (const Trait& trait : atlas.traits({rows}, candidates)) {
        const QString name = traitName(trait);
        // Titles are long, so a name has room for one.
        const bool isFavourite = trait.kind == Trait::Kind::Favourite;
        if (!name.isEmpty() && trait.score >= leastScore && !parts.words.contains(name) &&
            !(isFavourite && hasFavourite)) {
            (trait.score >= weakest * best ? parts.words : weak) << name;
            best = std::max(best, trait.score);
            hasFavourite |= isFavourite;
        }
    }
    parts.strong = parts.words.size();
    parts.words += weak;
    parts.words.removeDuplicates();
    return parts;
}

QString automaticName(const NameParts& parts, const std::vector<QString>& taken, Index region) {
    if (parts.words.empty()) {
        return CoreText::tr("Region %1").arg(region + 1);
    }
    for (qsizetype length = std::clamp<qsizetype>(parts.strong, 1, 2); length <= 3; ++length) {
        if (QString name = parts.words.mid(0, length).join(QStringLiteral(", "));
            std::ranges::count(taken, name) == 0) {
            return name;
        }
    }
    return QStringLiteral("%1 #%2").arg(parts.words.front(), QString::number(region + 1));
}

/// The region of a cut that has just the cells to which a name was given; or noIndex.
Index regionNamed(const Atlas& atlas, const RegionName& given, const Regions& regions) {
    const std::vector<Index> cells = atlas.regionTree().cut(given.regionCount).cellsOf(given.region);
    const Index region = cells.empty() ? noIndex : regions.regionOfCell[cells.front()];
    return region != noIndex && regions.cellsOf(region) == cells ? region : noIndex;
}

} // namespace

std::shared_ptr<const Atlas> makeAtlas(const Project& project, MapId map) {
    const Shared<Dataset> data(project.input, &project.data());
    const Shared<Model> model = project.trained;
    MappedRows rows{data, map.side, [data, model, map] { return kindFor(*data).traitFinder(*data, map.side, *model); }};
    if (const GtmFit* fit = project.map(map).gtm()) {
        return std::make_shared<GtmAtlas>(std::move(rows), fit->model, fit->placement);
    }
    return std::make_shared<SomAtlas>(std::move(rows), Shared<SomMap>(model, project.map(map).som()),
                                      [data, model, map](const Dataset* other) {
                                          return other != nullptr ? samplesOfNew(*data, *model, *other, map.side)
                                                                  : samplesOf(*data, *model, map.side);
                                      });
}

NamedRegions namedRegions(const Atlas& atlas, const MapNotes& notes) {
    NamedRegions named{atlas.regionTree().cut(notes.regionCount)};
    for (Index region = 0; region < named.regions.size(); ++region) {
        const NameParts parts = nameParts(atlas, atlas.cells().rowsIn(named.regions.cellsOf(region)));
        named.names.push_back(automaticName(parts, named.names, region));
    }
    // Only now, so that renaming one region leaves the others' names alone.
    for (const RegionName& given : notes.names) {
        if (const Index region = regionNamed(atlas, given, named.regions); region != noIndex) {
            named.names[region] = given.name;
        }
    }
    return named;
}

void renameRegion(const Atlas& atlas, MapNotes& notes, Index region, const QString& name) {
    const Regions regions = atlas.regionTree().cut(notes.regionCount);
    std::erase_if(notes.names, [&](const RegionName& given) { return regionNamed(atlas, given, regions) == region; });
    if (!name.isEmpty()) {
        notes.names.push_back({notes.regionCount, region, name});
    }
}

} // namespace hazemap
