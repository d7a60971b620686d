#pragma once

#include "core/data/dataset.h"

#include <QString>

#include <optional>

namespace hazemap {

enum class SettingGroup { Reading, Training, Factors, Maps, Gtm };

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
    QString label; ///< Translated.
};

/// One row of the table that the command line, the settings panel, validation and the project file all read.
/// A key whose choices or default depend on the kind of data has one row for each case.
struct Setting {
    QString key; ///< As on the command line, without the dashes.
    SettingType type = SettingType::Text;
    QString label;               ///< Translated.
    QString help;                ///< Translated, in plain words.
    std::vector<Choice> choices; ///< For the other types, the words that may stand for a value: "auto", "none".
    double minimum = 0;
    double maximum = 0;
    QString byDefault;           ///< "auto" where it depends on the data; empty for none.
    QString inPaper;             ///< Under the paper preset; empty where that is the default too.
    std::vector<DataKind> kinds; ///< Empty for all.
    bool basic = false;          ///< Shown before the user asks for the advanced settings.
    SettingGroup group = SettingGroup::Reading;

    bool appliesTo(DataKind kind) const { return kinds.empty() || std::ranges::count(kinds, kind) > 0; }
    /// The enumerator behind one of the choices.
    template <typename Enum>
    Enum enumerator(const QString& value) const {
        return static_cast<Enum>(std::ranges::find(choices, value, &Choice::value) - choices.begin());
    }
    /// The form of a value, for help: "ROWSxCOLS", "rect|hex", "N|auto".
    QString placeholder() const;
    /// The standard spelling of `text`, or nothing if it is not a value of this setting.
    std::optional<QString> normalised(const QString& text) const;
    /// In words, what `normalised` accepts.
    QString expectation() const;
};

/// In the order of display. Translated at first use, so translators must be installed by then.
const std::vector<Setting>& settingsTable();
/// The row of `key` that applies to `kind`, or its first row if no kind is given. Null if there is none.
const Setting* findSetting(QStringView key, std::optional<DataKind> kind = {});

/// The choice that stands for an enumerator: a setting lists its choices in the order of their enumeration.
template <typename Enum>
const Choice& choiceOf(QStringView key, Enum value, std::optional<DataKind> kind = {}) {
    return findSetting(key, kind)->choices[static_cast<std::size_t>(value)];
}

QString groupLabel(SettingGroup group);
/// "ratings", "sequences", "documents" or "table".
QString kindName(DataKind kind);

} // namespace hazemap
