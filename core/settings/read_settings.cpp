#include "core/settings/setting_values.h"
#include "core/settings/settings.h"

namespace hazemap {
namespace {

/// Every member of ReadOptions, under the key of its setting.
void readFields(auto& options, auto&& visit) {
    visit("kind", options.kind);
    visit("layout", options.layout);
    visit("user-column", options.userColumn);
    visit("item-column", options.itemColumn);
    visit("rating-column", options.ratingColumn);
    visit("time-column", options.timeColumn);
    visit("session-column", options.sessionColumn);
    visit("text-column", options.textColumn);
    visit("id-column", options.idColumn);
    visit("columns", options.valueColumns);
    visit("ignore-columns", options.ignoredColumns);
    visit("header", options.header);
    visit("delimiter", options.delimiter);
    visit("decimal", options.decimal);
    visit("encoding", options.encoding);
    visit("missing", options.missing);
    visit("date-order", options.dateOrder);
    visit("gap", options.gapSeconds);
    visit("min-length", options.minimumLength);
    visit("collapse-repeats", options.collapseRepeats);
    visit("from", options.from);
    visit("until", options.until);
    visit("drop-assets", options.dropAssets);
    visit("drop-failed", options.dropFailed);
    visit("drop-robots", options.dropRobots);
    visit("strip-queries", options.stripQueries);
    visit("path-depth", options.pathDepth);
    visit("page-pattern", options.pagePatterns);
    visit("group-by", options.groupBy);
    visit("language", options.language);
    visit("user-labels", options.userLabels);
    visit("item-labels", options.itemLabels);
    visit("variances", options.variances);
}

template <typename Member>
Member fromText(const Setting& setting, const QString& text) {
    if constexpr (std::is_same_v<Member, QString>) {
        return text;
    } else if constexpr (std::is_same_v<Member, QStringList>) {
        return text.split(u'\n', Qt::SkipEmptyParts);
    } else if constexpr (std::is_same_v<Member, QDateTime>) {
        return parseDate(text).value_or(QDateTime());
    } else if constexpr (std::is_same_v<Member, int>) {
        return text.toInt();
    } else if constexpr (std::is_same_v<Member, bool>) {
        return text == u"on";
    } else if constexpr (std::is_same_v<Member, std::optional<double>>) {
        return parseDuration(text);
    } else if constexpr (std::is_enum_v<Member>) {
        return setting.enumerator<Member>(text);
    } else {
        return text == u"auto" ? Member() : fromText<typename Member::value_type>(setting, text);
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
    } else if constexpr (std::is_same_v<Member, int>) {
        return QString::number(member);
    } else if constexpr (std::is_same_v<Member, bool>) {
        return member ? "on" : "off";
    } else if constexpr (std::is_same_v<Member, std::optional<double>>) {
        return member ? durationText(*member) : "none";
    } else if constexpr (std::is_enum_v<Member>) {
        return choiceOf(setting.key, member).value;
    } else {
        return member ? toText(setting, *member) : QString();
    }
}

Settings allOf(const ReadOptions& options) {
    Settings settings;
    readFields(options,
               [&](const QString& key, const auto& member) { settings.set(key, toText(*findSetting(key), member)); });
    return settings;
}

} // namespace

ReadOptions toReadOptions(const Settings& settings) {
    ReadOptions options;
    if (settings.given().value("filters") == u"off") {
        options.dropAssets = options.dropFailed = options.dropRobots = options.stripQueries = false;
    }
    readFields(options, [&]<typename Member>(const QString& key, Member& member) {
        if (settings.isSet(key)) {
            member = fromText<Member>(*findSetting(key), settings.given()[key]);
        }
    });
    return options;
}

Settings toSettings(const ReadOptions& options) {
    Settings settings = allOf(options);
    const Settings defaults = allOf({});
    for (const auto& [key, text] : defaults.given().asKeyValueRange()) {
        if (settings.given().value(key) == text) {
            settings.unset(key);
        }
    }
    return settings;
}

} // namespace hazemap
