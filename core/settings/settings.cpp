#include "core/settings/settings.h"

#include "core/output/text.h"
#include "core/settings/setting_values.h"

namespace hazemap {
namespace {

UsageError wrongValue(const QString& key, const QString& value, const QString& expectation) {
    return UsageError(CoreText::tr("--%1 cannot be \"%2\": expected %3.").arg(key, value, expectation));
}

void validateMaps(const MapOptions& maps, Abilities abilities) {
    const Lattice& shape = maps.som.lattice;
    for (const auto& [key, size] :
         {std::pair("size", maps.size), std::pair("user-size", maps.userSize), std::pair("item-size", maps.itemSize)}) {
        if (size && size->rows * size->cols < 2) {
            throw wrongValue(key, sizeText(*size), CoreText::tr("at least two neurons"));
        }
        if (size && size->rows % 2 == 1 && shape.grid == Grid::Hex && shape.topology == Topology::Torus) {
            throw wrongValue(key, sizeText(*size), CoreText::tr("an even number of rows on a hexagonal torus"));
        }
    }
    if (abilities.testFlag(Ability::Columns) && maps.methods.empty()) {
        throw wrongValue("methods", "none", CoreText::tr("a method, since a table has nothing else to train"));
    }
    const auto needsVariances = [](Method method) { return method == Method::Psom || method == Method::Weighted; };
    if (!abilities.testFlag(Ability::Variances) && std::ranges::any_of(maps.methods, needsVariances)) {
        throw UsageError(CoreText::tr("The methods psom and weighted need ratings, or a table with --variances."));
    }
}

void validateGtm(const Options& options, Abilities abilities) {
    if (abilities.testFlag(Ability::Words) && options.model == Method::Constrained) {
        throw wrongValue("model", "constrained", CoreText::tr("another model, since documents have no order"));
    }
    if (options.gtm.topology == GtmTopology::Hub && options.gtm.aspects.rows * options.gtm.aspects.cols < 2) {
        throw UsageError(CoreText::tr("A hub needs at least two aspects."));
    }
}

/// A key with several rows can be in several groups.
bool isIn(const QString& key, SettingGroup group) {
    return std::ranges::any_of(settingsTable(),
                               [&](const Setting& row) { return row.key == key && row.group == group; });
}

/// Writes the values that are set into `options`, in the order of the table.
Options written(const Settings& settings, Options options, Abilities abilities) {
    for (const Setting& setting : settingsTable()) {
        const QString text = settings.given().value(setting.key);
        if (!text.isEmpty() && (!abilities || setting.appliesTo(abilities)) && setting.normalised(text)) {
            setting.member.write(setting, options, text);
        }
    }
    return options;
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

Options Settings::resolve(Abilities abilities) const {
    const Options usual = written(*this, Options::defaults(abilities), abilities);
    Options options = written(*this, Options::defaults(abilities, usual.preset), abilities);
    MapOptions& maps = options.maps;
    maps.unpublished = usual.maps.som;
    // The defaults that follow another setting.
    maps.userSize = isSet("user-size") && abilities.testFlag(Ability::Pairs) ? maps.userSize : maps.size;
    maps.itemSize = isSet("item-size") && abilities.testFlag(Ability::Pairs) ? maps.itemSize : maps.size;
    options.holdout.fraction = options.test.isEmpty() || isSet("holdout") ? options.holdout.fraction : 0;
    options.holdout.seed = options.factors.seed = options.seed;
    return options;
}

QString Settings::presetValue(const Setting& setting, Abilities abilities) const {
    Settings others = *this;
    others.unset(setting.key);
    return setting.textIn(others.resolve(abilities));
}

void Settings::validate(Abilities abilities) const {
    for (const auto& [key, text] : values_.asKeyValueRange()) {
        const Setting* setting = findSetting(key, abilities);
        if (setting != nullptr && !setting->normalised(text)) {
            throw wrongValue(key, text, setting->expectation());
        }
    }
    const Options options = resolve(abilities);
    if (!options.test.isEmpty() && options.holdout.fraction > 0) {
        throw UsageError(CoreText::tr("Use either --holdout or --test, not both."));
    }
    validateMaps(options.maps, abilities);
    validateGtm(options, abilities);
}

QStringList Settings::unusedFor(Abilities abilities) const {
    QStringList keys = values_.keys();
    keys.removeIf([abilities](const QString& key) { return findSetting(key, abilities) != nullptr; });
    return keys;
}

Settings Settings::with(const Settings& other) const {
    Settings merged = *this;
    merged.values_.insert(other.values_);
    return merged;
}

Settings Settings::only(SettingGroup group) const {
    Settings kept = *this;
    kept.values_.removeIf([group](auto entry) { return !isIn(entry.key(), group); });
    return kept;
}

Settings Settings::without(SettingGroup group) const {
    Settings kept = *this;
    kept.values_.removeIf([group](auto entry) { return isIn(entry.key(), group); });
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

ReadOptions toReadOptions(const Settings& settings) {
    return written(settings, {}, {}).reading;
}

Settings toSettings(const ReadOptions& options) {
    const Options all{.reading = options};
    Settings settings;
    for (const Setting& setting : settingsTable()) {
        if (setting.group == SettingGroup::Reading && setting.textIn(all) != setting.textIn({})) {
            settings.set(setting.key, setting.textIn(all));
        }
    }
    return settings;
}

} // namespace hazemap
