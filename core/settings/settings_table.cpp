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

const Setting* findSetting(QStringView key, std::optional<DataKind> kind) {
    const auto& table = settingsTable();
    const auto row = std::ranges::find_if(
        table, [&](const Setting& setting) { return setting.key == key && (!kind || setting.appliesTo(*kind)); });
    return row == table.end() ? nullptr : &*row;
}

QString groupLabel(SettingGroup group) {
    switch (group) {
    case SettingGroup::Reading:
        return SettingsRows::tr("Reading");
    case SettingGroup::Training:
        return SettingsRows::tr("Training");
    case SettingGroup::Factors:
        return SettingsRows::tr("Factors");
    case SettingGroup::Maps:
        return SettingsRows::tr("Maps");
    case SettingGroup::Gtm:
        break;
    }
    return SettingsRows::tr("GTM");
}

QString kindName(DataKind kind) {
    return choiceOf(u"kind", kind).value;
}

} // namespace hazemap
