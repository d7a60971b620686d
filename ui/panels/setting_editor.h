#pragma once

#include "core/settings/settings.h"

#include <QWidget>

namespace hazemap {

/// The control that suits one row of the settings table.
class SettingEditor : public QWidget {
    Q_OBJECT
public:
    explicit SettingEditor(const Setting& setting, QWidget* parent = nullptr);

    const Setting& setting() const { return setting_; }
    /// `given` is empty where the user set nothing, and `preset` is then in force.
    void setValue(const QString& given, const QString& preset) { show_(given, preset); }
    void markInvalid(bool invalid);

Q_SIGNALS:
    /// Not yet validated; empty to go back to the preset.
    void edited(const QString& value);

private:
    QWidget* makeChoice(const std::vector<Choice>& choices);
    QWidget* makeChoiceList();
    QWidget* makeField();

    const Setting& setting_;
    QWidget* control_;
    std::function<void(const QString& given, const QString& preset)> show_;
};

} // namespace hazemap
