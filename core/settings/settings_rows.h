#pragma once

#include "core/settings/binding.h"

#include <QCoreApplication>

namespace hazemap {

/// The parts of the settings table. Use `settingsTable`.
class SettingsRows {
    Q_DECLARE_TR_FUNCTIONS(SettingsRows)

public:
    static std::vector<Setting> layout();
    static std::vector<Setting> spelling();
    static std::vector<Setting> events();
    static std::vector<Setting> companions();

    static std::vector<Setting> training();
    static std::vector<Setting> factors();
    static std::vector<Setting> segments();
    static std::vector<Setting> mapShape();
    static std::vector<Setting> mapSchedule();
    static std::vector<Setting> gtm();

private:
    using enum Ability;
    using Type = SettingType;

    static Choice automatic() { return {"auto", tr("Automatic")}; }
    static Choice none() { return {"none", tr("None")}; }
};

} // namespace hazemap
