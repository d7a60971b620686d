#include "core/settings/settings.h"

#include "core/settings/setting_values.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

UsageError wrongValue(const QString& key, const QString& value, const QString& expectation) {
    return UsageError(CoreText::tr("--%1 cannot be \"%2\": expected %3.").arg(key, value, expectation));
}

void validateMaps(const Settings& settings, DataKind kind) {
    const auto value = [&](const char* key) { return settings.value(key, kind); };
    for (const char* key : {"size", "user-size", "item-size"}) {
        const auto size = parseSize(value(key));
        if (size && size->rows * size->cols < 2) {
            throw wrongValue(key, value(key), CoreText::tr("at least two neurons"));
        }
        if (size && size->rows % 2 == 1 && value("grid") == u"hex" && value("topology") == u"torus") {
            throw wrongValue(key, value(key), CoreText::tr("an even number of rows on a hexagonal torus"));
        }
    }
    if (kind == DataKind::Table && value("methods") == u"none") {
        throw wrongValue("methods", "none", CoreText::tr("a method, since a table has nothing else to train"));
    }
}

void validateGtm(const Settings& settings, DataKind kind) {
    if (kind == DataKind::Documents && settings.value("model", kind) == u"constrained") {
        throw wrongValue("model", "constrained", CoreText::tr("another model, since documents have no order"));
    }
}

} // namespace

Settings::Settings(std::initializer_list<std::pair<QString, QString>> values) {
    for (const auto& [key, value] : values) {
        set(key, value);
    }
}

void Settings::set(const QString& key, const QString& value) {
    if (findSetting(key) == nullptr) {
        throw UsageError(CoreText::tr("There is no setting --%1.").arg(key));
    }
    if (value.isEmpty()) {
        unset(key);
        return;
    }
    QStringList expectations;
    for (const Setting& setting : settingsTable()) {
        if (setting.key != key) {
            continue;
        }
        if (const auto text = setting.normalised(value)) {
            values_[key] = *text;
            return;
        }
        expectations << setting.expectation();
    }
    expectations.removeDuplicates();
    throw wrongValue(key, value, expectations.join(CoreText::tr("; or ")));
}

QString Settings::value(const QString& key, DataKind kind) const {
    return isSet(key) && findSetting(key, kind) != nullptr ? values_[key] : presetValue(key, kind);
}

QString Settings::presetValue(const QString& key, DataKind kind) const {
    const Setting* setting = findSetting(key, kind);
    if (setting == nullptr) {
        return {};
    }
    if (key == u"user-size" || key == u"item-size") {
        return value("size", kind);
    }
    if (key == u"holdout" && isSet("test")) {
        return "0";
    }
    return values_.value("preset") == u"paper" && !setting->inPaper.isEmpty() ? setting->inPaper : setting->byDefault;
}

void Settings::validate(DataKind kind) const {
    for (const auto& [key, text] : values_.asKeyValueRange()) {
        const Setting* setting = findSetting(key, kind);
        if (setting != nullptr && !setting->normalised(text)) {
            throw wrongValue(key, text, setting->expectation());
        }
    }
    if (!value("test", kind).isEmpty() && value("holdout", kind) != u"0") {
        throw UsageError(CoreText::tr("Use either --holdout or --test, not both."));
    }
    validateMaps(*this, kind);
    validateGtm(*this, kind);
}

QStringList Settings::unusedFor(DataKind kind) const {
    QStringList keys = values_.keys();
    keys.removeIf([kind](const QString& key) { return findSetting(key, kind) != nullptr; });
    return keys;
}

Settings Settings::with(const Settings& other) const {
    Settings merged = *this;
    merged.values_.insert(other.values_);
    return merged;
}

Settings Settings::only(SettingGroup group) const {
    Settings kept = *this;
    kept.values_.removeIf([group](auto entry) { return findSetting(entry.key())->group != group; });
    return kept;
}

Settings Settings::without(SettingGroup group) const {
    Settings kept = *this;
    kept.values_.removeIf([group](auto entry) { return findSetting(entry.key())->group == group; });
    return kept;
}

QStringList Settings::arguments() const {
    QStringList words;
    for (const Setting& setting : settingsTable()) {
        if (!isSet(setting.key) || findSetting(setting.key) != &setting) {
            continue;
        }
        const QString text = values_[setting.key];
        for (const QString& entry : setting.type == SettingType::TextList ? text.split(u'\n') : QStringList(text)) {
            words << "--" + setting.key << entry;
        }
    }
    return words;
}

} // namespace hazemap
