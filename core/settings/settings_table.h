#pragma once

#include "core/settings/options.h"

#include <QString>

#include <functional>
#include <optional>
#include <typeindex>

namespace hazemap {

enum class SettingGroup { Reading, Training, Factors, Segments, Maps, Gtm };

enum class SettingType {
    Choice,     ///< One of `choices`.
    ChoiceList, ///< Some of `choices`, joined by commas; or "none".
    Switch,     ///< "on" or "off".
    Integer,
    Number,
    Size,     ///< ROWSxCOLS, each within the range.
    Count,    ///< A Size, or a plain number of components.
    Interval, ///< START:END, two numbers; either may be "auto".
    Duration, ///< Such as 90s, 30m, 2h or 1d.
    Date,     ///< ISO 8601, in UTC unless it says otherwise.
    Text,
    TextList, ///< One entry per line; on the command line the option is repeated.
    File,
};

struct Choice {
    QString value;
    QString label;                       ///< Translated.
    std::type_index type = typeid(void); ///< With `code`, the enumerator that it stands for, if any.
    int code = 0;

    template <typename Enum>
    static Choice of(Enum enumerator, const QString& value, const QString& label) {
        return {value, label, typeid(Enum), static_cast<int>(enumerator)};
    }
};

struct Setting;

/// How a setting's text gets into its member of Options, and out of it.
struct Binding {
    std::function<void(const Setting&, Options&, const QString&)> write;
    std::function<QString(const Setting&, const Options&)> read;
};

/// One row of the table that the command line, the settings panel, validation and the project file all read.
/// A key that sets different members for different kinds of data has a row for each.
struct Setting {
    QString key; ///< As on the command line, without the dashes.
    SettingType type = SettingType::Text;
    QString label;               ///< Translated.
    QString help;                ///< Translated, in plain words.
    std::vector<Choice> choices; ///< For the other types, the words that may stand for a value: "auto", "none".
    double minimum = 0;
    double maximum = 0;
    Binding member;
    Abilities needs;    ///< It applies to data that has any of these; without any, to all data.
    bool basic = false; ///< Shown before the user asks for the advanced settings.
    SettingGroup group = SettingGroup::Reading;

    bool appliesTo(Abilities abilities) const { return !needs || abilities.testAnyFlags(needs); }
    /// Its value in `options`: "auto" where that depends on the data, and empty for none.
    QString textIn(const Options& options) const { return member.read(*this, options); }
    /// Null if `value` is none of the choices.
    const Choice* find(const QString& value) const;

    /// The form of a value, for help: "ROWSxCOLS", "rect|hex", "N|auto".
    QString placeholder() const;
    /// The standard spelling of `text`, or nothing if it is not a value of this setting.
    std::optional<QString> normalised(const QString& text) const;
    /// In words, what `normalised` accepts.
    QString expectation() const;
};

/// In the order of display. Translated at first use, so translators must be installed by then.
const std::vector<Setting>& settingsTable();
/// The row of `key` that applies to such data, or its first row if no abilities are given. Null if there is none.
const Setting* findSetting(QStringView key, Abilities abilities = {});

const Choice& choiceOf(std::type_index type, int code);
/// The word and the label of an enumerator that some setting offers.
template <typename Enum>
const Choice& choiceOf(Enum enumerator) {
    return choiceOf(typeid(Enum), static_cast<int>(enumerator));
}
/// The method or model of that name, if there is one.
std::optional<Method> methodNamed(const QString& name);

QString groupLabel(SettingGroup group);

} // namespace hazemap
