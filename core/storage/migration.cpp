#include "core/storage/migration.h"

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

} // namespace

QJsonObject fromFormat1(QJsonObject manifest) {
    manifest[u"work"] = withWords({}, manifest[u"work"]);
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

} // namespace hazemap
