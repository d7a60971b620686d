#include "core/project/project.h"

#include "core/output/text.h"

namespace hazemap {
namespace {

bool sameMap(const Project& a, const Project& b, MapId map) {
    return a.lattice(map) == b.lattice(map) &&
           (a.trained->gtm ? a.gtm().aspects == b.gtm().aspects : a.som(map).codebook == b.som(map).codebook);
}

} // namespace

std::vector<MapId> Project::maps() const {
    if (!trained) {
        return {};
    }
    std::vector<MapId> keys(trained->gtm ? 1 : 0);
    for (const MethodMaps& maps : trained->maps) {
        for (const Side side : {Side::Users, Side::Items}) {
            if (maps.of(side)) {
                keys.push_back({side, maps.method});
            }
        }
    }
    return keys;
}

MapId Project::chooseMap(Side side, std::optional<SomMethod> method) const {
    const std::vector<MapId> keys = maps();
    if (keys.empty()) {
        throw UserError(CoreText::tr("This project has no trained map."));
    }
    if (side == Side::Items && kind() != DataKind::Ratings) {
        throw UserError(CoreText::tr("Only a project of ratings has a map of items."));
    }
    if (method && trained->find(*method) == nullptr) {
        throw UserError(CoreText::tr("This project has no map of the method %1.").arg(methodChoice(*method).value));
    }
    return {side, method.value_or(keys.front().method)};
}

const Lattice& Project::lattice(MapId map) const {
    return trained->gtm ? trained->gtm->pointLattice : som(map).lattice;
}

const Factors& Project::factors() const {
    if (!trained || !trained->factors) {
        throw UserError(CoreText::tr("This needs a trained project of ratings."));
    }
    return *trained->factors;
}

const Gtm& Project::gtm() const {
    if (!trained || !trained->gtm) {
        throw UserError(CoreText::tr("This needs a trained project of sequences or documents."));
    }
    return *trained->gtm;
}

Project Project::retrained(std::shared_ptr<const Model> result) const {
    Project next{input, settings, std::move(result), {.goal = work.goal}};
    for (const MapId map : maps()) {
        if (std::ranges::count(next.maps(), map) > 0 && sameMap(*this, next, map)) {
            std::ranges::copy_if(work.maps, std::back_inserter(next.work.maps),
                                 [map](const MapNotes& notes) { return notes.map == map; });
        }
    }
    return next;
}

QString trainCommand(const Project& project) {
    const Imported& input = *project.input;
    QStringList words{"hazemap", "train"};
    if (input.synthetic) {
        words << "--example" << input.name;
    } else {
        words << (input.path.startsWith(u'-') ? "./" + input.path : input.path) << toSettings(input.recipe).arguments();
    }
    words << project.settings.without(SettingGroup::Reading).arguments() << "-o" << input.name + ".hazemap";
    return shellCommand(words);
}

const Choice& methodChoice(SomMethod method) {
    return choiceOf(u"methods", method);
}

const Choice& modelChoice(GtmKind kind) {
    return choiceOf(u"model", kind);
}

} // namespace hazemap
