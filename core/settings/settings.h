#pragma once

#include "core/import/errors.h"
#include "core/import/read_options.h"
#include "core/settings/settings_table.h"

#include <QMap>

namespace hazemap {

/// What the user set, as text by key, for the command line, the panel and the project file. Code reads the typed
/// Options that `resolve` gives.
class Settings {
public:
    Settings() = default;
    Settings(std::initializer_list<std::pair<QString, QString>> values);

    /// Throws UsageError for an unknown key or a malformed value. An empty value unsets the key.
    void set(const QString& key, const QString& value);
    void unset(const QString& key) { values_.remove(key); }
    bool isSet(const QString& key) const { return values_.contains(key); }
    const QMap<QString, QString>& given() const { return values_; }

    /// The values in force for data with these abilities: the user's, else the preset's.
    Options resolve(Abilities abilities) const;
    /// The value that would be in force if the user had not set this row.
    QString presetValue(const Setting& setting, Abilities abilities) const;

    /// Throws UsageError if a value does not suit such data, or if two values contradict each other.
    void validate(Abilities abilities) const;
    /// The keys that are set but have no effect on such data.
    QStringList unusedFor(Abilities abilities) const;

    /// These settings, overridden by whatever `other` sets.
    Settings with(const Settings& other) const;
    Settings only(SettingGroup group) const;
    Settings without(SettingGroup group) const;

    /// "--key", "value", … in the order of the table.
    QStringList arguments() const;

    bool operator==(const Settings&) const = default;

private:
    QMap<QString, QString> values_;
};

ReadOptions toReadOptions(const Settings& settings);
/// Sets only what differs from a default ReadOptions.
Settings toSettings(const ReadOptions& options);

} // namespace hazemap
