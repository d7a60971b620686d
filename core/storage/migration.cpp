#include "core/storage/migration.h"
#include "core/scene/atlases.h"
#include "core/scene/named_regions.h"
#include "core/storage/format1_names.h"

#include <QJsonArray>

namespace hazemap {
namespace {

/// Format 1 stored enumerators by number. Each key's words stand here in the order that they had then.
QJsonValue withWords(const QString& key, const QJsonValue& value) {
    static const QHash<QString, QStringList> words{
        {"side", {"users", "items"}},
        {"grid", {"rect", "hex"}},
        {"topology", {"sheet", "cylinder", "torus", "ring", "hub", "disc"}},
        {"method", {"som", "psom", "weighted"}},
        {"kind", {"gtm", "mixture", "constrained", "simplicial", "global"}},
        {"stage", {"preparing", "factors", "maps", "gtm", "done"}},
        {"measure",
         {"train_rmse", "test_rmse", "baseline_rmse", "components", "map_rmse", "quantization_error", "empty_neurons",
          "prior_variance", "train_likelihood", "test_likelihood", "global_train_likelihood",
          "global_test_likelihood"}}};
    if (value.isDouble() && words.contains(key)) {
        return words[key].value(value.toInt(-1));
    }
    if (value.isString() && key == u"warnings") {
        return QJsonObject{{"form", value}};
    }
    if (value.isArray()) {
        QJsonArray list = value.toArray();
        for (QJsonValueRef element : list) {
            element = withWords(key, element);
        }
        return list;
    }
    QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        *member = withWords(member.key(), *member);
    }
    return value.isObject() ? object : value;
}

/// The notes on a GTM were filed under the users' SOM.
QJsonObject withNotesOn(const QJsonValue& method, QJsonObject work) {
    QJsonArray maps = work[u"maps"].toArray();
    for (QJsonValueRef notes : maps) {
        QJsonObject renamed = notes.toObject();
        renamed[u"map"] = QJsonObject{{"side", "users"}, {"method", method}};
        notes = renamed;
    }
    work[u"maps"] = maps;
    return work;
}

Settings withFormat1Defaults(const Settings& settings, const Project& project) {
    const bool hasChains = project.can(Ability::Chains);
    const Settings usual{
        {hasChains ? "model" : "methods", hasChains ? "gtm" : (project.can(Ability::Variances) ? "weighted" : "som")}};
    Settings given = settings;
    if (given.given().value("methods") == u"auto") {
        given.unset("methods");
    }
    return given.given().value("preset") == u"paper" ? given : usual.with(given);
}

void nameByCells(Project& project, MapId map, const QJsonArray& numbered) {
    const auto atlas = makeAtlas(project, map);
    MapNotes& notes = project.work.edit(map);
    const std::vector<RegionName> given = std::exchange(notes.names, {});
    for (qsizetype index = 0; index < std::ssize(given); ++index) {
        const Regions regions = atlas->regionTree().cut(numbered[index][u"region_count"].toInt());
        renameRegion(notes, regions.cellsOf(numbered[index][u"region"].toInt()), given[index].name);
    }
    const Regions shown = regionsOf(*atlas, notes);
    const std::vector<QString> names = format1Names(*atlas, shown);
    for (Index region = 0; region < shown.size(); ++region) {
        notes.names.push_back({shown.cellsOf(region), names[region], false});
    }
}

} // namespace

QJsonObject fromFormat1(QJsonObject manifest) {
    manifest[u"work"] = withWords({}, manifest[u"work"]);
    QJsonObject input = manifest[u"input"].toObject();
    QJsonArray files{input.value(u"path")};
    for (const char* key : {"user-labels", "item-labels", "variances"}) {
        if (const QJsonValue path = input.value(u"recipe")[QLatin1String(key)]; path.isString()) {
            files.append(path);
        }
    }
    input[u"files"] = files;
    manifest[u"input"] = input;
    if (!manifest[u"trained"].isObject()) {
        return manifest;
    }
    QJsonObject trained = withWords({}, manifest[u"trained"]).toObject();
    if (trained[u"factors"].isNull()) {
        trained.remove(u"factor_scores");
    }
    if (const QJsonValue method = trained.value(u"gtm")[u"kind"]; method.isString()) {
        trained[u"gtm_method"] = method;
        manifest[u"work"] = withNotesOn(method, manifest[u"work"].toObject());
    }
    manifest[u"trained"] = trained;
    return manifest;
}

void completeFormat1(Project& project, const QJsonObject& manifest) {
    const QJsonValue work = manifest[u"work"];
    if (project.can(Ability::Events)) {
        project.settings.set("goal", work[u"goal"].toString());
    }
    if (!project.trained) {
        return;
    }
    project.settings = withFormat1Defaults(project.settings, project);
    auto model = std::make_shared<Model>(*project.trained);
    model->settings = withFormat1Defaults(model->settings, project);
    project.trained = std::move(model);
    for (const MapId map : project.maps()) {
        const auto notes = std::ranges::find(project.work.maps, map, &MapNotes::map);
        nameByCells(project, map, work[u"maps"][notes - project.work.maps.begin()][u"names"].toArray());
    }
}

} // namespace hazemap
