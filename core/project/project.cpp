#include "core/project/project.h"

#include "core/explore/taste.h"
#include "core/output/text.h"

namespace hazemap {
std::vector<MapId> Project::maps() const {
    std::vector<MapId> ids;
    if (trained) {
        std::ranges::transform(trained->maps, std::back_inserter(ids), &TrainedMap::id);
    }
    return ids;
}

std::vector<Method> Project::methods() const {
    std::vector<Method> all;
    std::ranges::transform(maps(), std::back_inserter(all), &MapId::method);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

MapId Project::chooseMap(Side side, std::optional<Method> method) const {
    const std::vector<MapId> keys = maps();
    if (keys.empty()) {
        throw UserError(CoreText::tr("This project has no trained map."));
    }
    if (side == Side::Items && !can(Ability::Pairs)) {
        throw UserError(CoreText::tr("Only a project of ratings or choices has a map of items."));
    }
    if (method && trained->find({side, *method}) == nullptr) {
        throw UserError(CoreText::tr("This project has no map of the method %1.").arg(choiceOf(*method).value));
    }
    return {side, method.value_or(keys.front().method)};
}

const Factors& Project::factors() const {
    if (!part<Factors>()) {
        throw UserError(CoreText::tr("This needs a trained project of ratings."));
    }
    return *part<Factors>();
}

const GtmFit& Project::gtmFit() const {
    if (maps().empty() || !can(Ability::Chains)) {
        throw UserError(CoreText::tr("This needs a trained project of sequences or documents."));
    }
    return *trained->maps.front().gtm();
}

const Sequences& Project::visits() const {
    if (!can(Ability::Events)) {
        throw UserError(CoreText::tr("This needs a project of sequences."));
    }
    return *pathsOf(data());
}

std::vector<float> Project::taste(Side side, std::span<const Index> rows, std::span<const Index> others) const {
    return can(Ability::Pairs) && !can(Ability::Stars) ? affinity(pairsOf(data())->byUser, side, rows, others)
                                                       : affinity(factors(), side, rows, others);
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

} // namespace hazemap
