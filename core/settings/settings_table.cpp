#include "core/settings/settings_table.h"

#include "core/settings/settings_rows.h"

namespace hazemap {
namespace {

std::vector<Setting> buildTable() {
    std::vector<Setting> table;
    const auto add = [&table](SettingGroup group, std::vector<Setting> rows) {
        for (Setting& row : rows) {
            row.group = group;
            table.push_back(std::move(row));
        }
    };
    add(SettingGroup::Reading, SettingsRows::layout());
    add(SettingGroup::Reading, SettingsRows::spelling());
    add(SettingGroup::Reading, SettingsRows::events());
    add(SettingGroup::Reading, SettingsRows::companions());
    add(SettingGroup::Training, SettingsRows::training());
    add(SettingGroup::Factors, SettingsRows::factors());
    add(SettingGroup::Segments, SettingsRows::segments());
    add(SettingGroup::Maps, SettingsRows::mapShape());
    add(SettingGroup::Maps, SettingsRows::mapSchedule());
    add(SettingGroup::Gtm, SettingsRows::gtm());
    return table;
}

} // namespace

const std::vector<Setting>& settingsTable() {
    static const std::vector<Setting> table = buildTable();
    return table;
}

const Setting* findSetting(QStringView key, Abilities abilities) {
    const auto& table = settingsTable();
    const auto row = std::ranges::find_if(table, [&](const Setting& setting) {
        return setting.key == key && (!abilities || setting.appliesTo(abilities));
    });
    return row == table.end() ? nullptr : &*row;
}

const Choice& choiceOf(std::type_index type, int code) {
    for (const Setting& setting : settingsTable()) {
        for (const Choice& choice : setting.choices) {
            if (choice.type == type && choice.code == code) {
                return choice;
            }
        }
    }
    throw std::logic_error("No setting offers this enumerator.");
}

std::optional<Method> methodNamed(const QString& name) {
    for (const Setting& setting : settingsTable()) {
        if (const Choice* choice = setting.find(name); choice != nullptr && choice->type == typeid(Method)) {
            return static_cast<Method>(choice->code);
        }
    }
    return std::nullopt;
}

QString groupLabel(SettingGroup group) {
    switch (group) {
    case SettingGroup::Reading:
        return SettingsRows::tr("Reading");
    case SettingGroup::Training:
        return SettingsRows::tr("Training");
    case SettingGroup::Factors:
        return SettingsRows::tr("Factors");
    case SettingGroup::Segments:
        return SettingsRows::tr("Segments");
    case SettingGroup::Maps:
        return SettingsRows::tr("Maps");
    case SettingGroup::Gtm:
        break;
    }
    return SettingsRows::tr("GTM");
}

} // namespace hazemap
