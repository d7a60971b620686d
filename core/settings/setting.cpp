#include "core/output/text.h"
#include "core/settings/setting_values.h"
#include "core/settings/settings_table.h"

namespace hazemap {
namespace {

QStringList wordsOf(const Setting& setting) {
    QStringList words;
    for (const Choice& choice : setting.choices) {
        words << choice.value;
    }
    return words;
}

bool inRange(const Setting& setting, double number) {
    return setting.minimum <= number && number <= setting.maximum;
}

std::optional<QString> normalisedNumber(const Setting& setting, const QString& text) {
    const auto number = parseNumber(text);
    return number && inRange(setting, *number) ? std::optional(shortestText(*number)) : std::nullopt;
}

std::optional<QString> normalisedInteger(const Setting& setting, const QString& text) {
    const auto number = parseInteger(text);
    return number && inRange(setting, static_cast<double>(*number)) ? std::optional(QString::number(*number))
                                                                    : std::nullopt;
}

std::optional<QString> normalisedSize(const Setting& setting, const QString& text) {
    const auto size = parseSize(text);
    return size && inRange(setting, size->rows) && inRange(setting, size->cols) ? std::optional(sizeText(*size))
                                                                                : std::nullopt;
}

std::optional<QString> normalisedCount(const Setting& setting, const QString& text) {
    const auto count = parseInteger(text);
    if (!count) {
        return normalisedSize(setting, text);
    }
    const bool fits = *count >= 1 && static_cast<double>(*count) <= setting.maximum * setting.maximum;
    return fits ? std::optional(QString::number(*count)) : std::nullopt;
}

std::optional<QString> normalisedInterval(const Setting& setting, const QString& text) {
    QStringList ends = text.split(u':');
    for (QString& end : ends) {
        end = end == u"auto" ? end : normalisedNumber(setting, end).value_or(QString());
    }
    return ends.size() == 2 && !ends.contains(QString()) ? std::optional(ends.join(u':')) : std::nullopt;
}

std::optional<QString> normalisedList(const Setting& setting, const QString& text) {
    if (text == u"none" || text == u"auto") {
        return text;
    }
    const QStringList allowed = wordsOf(setting);
    QStringList chosen;
    for (const QString& word : text.split(u',')) {
        if (!allowed.contains(word.trimmed())) {
            return std::nullopt;
        }
        chosen << word.trimmed();
    }
    chosen.removeDuplicates();
    return chosen.join(u',');
}

} // namespace

const Choice* Setting::find(const QString& value) const {
    const auto choice = std::ranges::find(choices, value, &Choice::value);
    return choice == choices.end() ? nullptr : &*choice;
}

std::optional<QString> Setting::normalised(const QString& text) const {
    QString word = text.trimmed().toLower();
    if (wordsOf(*this).contains(word)) {
        return word;
    }
    switch (type) {
    case SettingType::Choice:
        return std::nullopt;
    case SettingType::ChoiceList:
        return normalisedList(*this, word);
    case SettingType::Switch:
        return word == u"on" || word == u"off" ? std::optional(word) : std::nullopt;
    case SettingType::Integer:
        return normalisedInteger(*this, word);
    case SettingType::Number:
        return normalisedNumber(*this, word);
    case SettingType::Size:
        return normalisedSize(*this, word);
    case SettingType::Count:
        return normalisedCount(*this, word);
    case SettingType::Interval:
        return normalisedInterval(*this, word);
    case SettingType::Duration: {
        const auto seconds = parseDuration(word);
        return seconds ? std::optional(durationText(*seconds)) : std::nullopt;
    }
    case SettingType::Date: {
        const auto date = parseDate(text.trimmed());
        return date ? std::optional(dateText(*date)) : std::nullopt;
    }
    case SettingType::Text:
    case SettingType::TextList:
    case SettingType::File:
        break;
    }
    return text;
}

QString Setting::placeholder() const {
    const auto orWords = [this](const char* form) { return (QStringList(form) + wordsOf(*this)).join(u'|'); };
    switch (type) {
    case SettingType::Choice:
        return wordsOf(*this).join(u'|');
    case SettingType::ChoiceList:
        return wordsOf(*this).join(u',') + "|none";
    case SettingType::Switch:
        return orWords("on|off");
    case SettingType::Integer:
        return orWords("N");
    case SettingType::Number:
        return orWords("NUMBER");
    case SettingType::Size:
        return orWords("ROWSxCOLS");
    case SettingType::Count:
        return orWords("ROWSxCOLS|N");
    case SettingType::Interval:
        return orWords("START:END");
    case SettingType::Duration:
        return orWords("DURATION");
    case SettingType::Date:
        return orWords("DATE");
    case SettingType::File:
        return orWords("FILE");
    case SettingType::Text:
    case SettingType::TextList:
        break;
    }
    return orWords("TEXT");
}

QString Setting::expectation() const {
    const auto ranged = [this](const QString& form) {
        return form.arg(QString::number(minimum, 'g', 12), QString::number(maximum, 'g', 12));
    };
    const auto orWords = [this](const QString& form) {
        return choices.empty() ? form : CoreText::tr("%1, or %2").arg(form, wordsOf(*this).join(", "));
    };
    switch (type) {
    case SettingType::ChoiceList:
        return CoreText::tr("some of %1, joined by commas, or none").arg(wordsOf(*this).join(", "));
    case SettingType::Integer:
        return orWords(ranged(CoreText::tr("a whole number from %1 to %2")));
    case SettingType::Number:
        return orWords(ranged(CoreText::tr("a number from %1 to %2")));
    case SettingType::Size:
        return orWords(ranged(CoreText::tr("ROWSxCOLS, such as 20x20, with sides from %1 to the limit of %2")));
    case SettingType::Count:
        return ranged(CoreText::tr("ROWSxCOLS with sides from %1 to the limit of %2, or as many in a plain number"));
    case SettingType::Interval:
        return ranged(CoreText::tr("START:END, each a number from %1 to %2, or auto"));
    case SettingType::Duration:
        return orWords(CoreText::tr("a duration such as 90s, 30m, 2h or 1d"));
    case SettingType::Date:
        return CoreText::tr("a date such as 2024-03-31 or 2024-03-31T18:00");
    default:
        return CoreText::tr("one of %1").arg(placeholder().replace(u'|', ", "));
    }
}

} // namespace hazemap
