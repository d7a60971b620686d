#pragma once

#include "core/settings/settings_table.h"

namespace hazemap {

// How each type of member is written as a setting's text. The text has passed `Setting::normalised`.

template <typename Member>
Member fromText(const Setting& setting, const QString& text) {
    if constexpr (std::is_same_v<Member, QString>) {
        return text;
    } else if constexpr (std::is_same_v<Member, QStringList>) {
        return text.split(u'\n', Qt::SkipEmptyParts);
    } else if constexpr (std::is_same_v<Member, QDateTime>) {
        return parseDate(text).value_or(QDateTime());
    } else if constexpr (std::is_same_v<Member, bool>) {
        return text == u"on";
    } else if constexpr (std::is_integral_v<Member>) {
        return text == u"auto" ? 0 : static_cast<Member>(*parseInteger(text));
    } else if constexpr (std::is_same_v<Member, double>) {
        return *(setting.type == SettingType::Duration ? parseDuration(text) : parseNumber(text));
    } else if constexpr (std::is_enum_v<Member>) {
        return static_cast<Member>(setting.find(text)->code);
    } else if constexpr (std::is_same_v<Member, GridSize>) {
        return *parseSize(text);
    } else if constexpr (std::is_same_v<Member, GtmSize>) {
        const auto size = parseSize(text);
        return size ? GtmSize{size->rows, size->cols} : GtmSize::ofCount(text.toUInt());
    } else { // optional
        return text == u"auto" || text == u"none" ? Member() : fromText<typename Member::value_type>(setting, text);
    }
}

template <typename Member>
QString toText(const Setting& setting, const Member& member) {
    if constexpr (std::is_same_v<Member, QString>) {
        return member;
    } else if constexpr (std::is_same_v<Member, QStringList>) {
        return member.join(u'\n');
    } else if constexpr (std::is_same_v<Member, QDateTime>) {
        return member.isValid() ? dateText(member) : QString();
    } else if constexpr (std::is_same_v<Member, bool>) {
        return member ? "on" : "off";
    } else if constexpr (std::is_integral_v<Member>) {
        return member == 0 && setting.find("auto") != nullptr ? "auto" : QString::number(member);
    } else if constexpr (std::is_same_v<Member, double>) {
        return setting.type == SettingType::Duration ? durationText(member) : shortestText(member);
    } else if constexpr (std::is_enum_v<Member>) {
        return choiceOf(member).value;
    } else if constexpr (requires { member.cols; }) {
        return sizeText({member.rows, member.cols});
    } else { // optional
        return member ? toText(setting, *member) : (setting.find("none") != nullptr ? "none" : "auto");
    }
}

/// Binds a setting to the member of Options at the end of a path, such as `&Options::gtm, &GtmOptions::order`.
template <typename... Path>
Binding bound(Path... path) {
    return {
        [path...](const Setting& setting, Options& options, const QString& text) {
            auto& member = (options.*....*path);
            member = fromText<std::remove_reference_t<decltype(member)>>(setting, text);
        },
        [path...](const Setting& setting, const Options& options) { return toText(setting, (options.*....*path)); }};
}

} // namespace hazemap
