#include "app/command.h"
#include "app/text.h"
#include "core/kinds/kind.h"

namespace hazemap {
namespace {

constexpr qsizetype lineWidth = 100;
constexpr qsizetype helpColumn = 34;

/// A term, and beside it its wrapped description.
QString entry(const QString& term, const QString& description, qsizetype column = helpColumn) {
    QString text;
    QString line = "  " + term;
    if (line.size() + 2 > column) {
        text = std::exchange(line, {}) + u'\n';
    }
    for (const QString& word : description.split(u' ')) {
        if (line.size() > column && line.size() + 1 + word.size() > lineWidth) {
            text += std::exchange(line, {}) + u'\n';
        }
        line = line.leftJustified(column - 1) + u' ' + word;
    }
    return text + line + u'\n';
}

QString optionEntry(const Option& option) {
    QStringList names;
    for (const QString& name : option.names) {
        names << (name.size() == 1 ? "-" : "--") + name;
    }
    return entry((names.join(", ") + u' ' + option.placeholder).trimmed(), option.help);
}

/// The defaults of a row, each with the kinds of data that it is for unless that is all of them.
QString scopesOf(const Setting& setting) {
    std::vector<std::pair<QStringList, QStringList>> scopes;
    for (const auto& kind : allKinds()) {
        const QString usual = setting.textIn(Options::defaults(kind->abilities));
        const QString paper = setting.textIn(Options::defaults(kind->abilities, Preset::Paper));
        QStringList values;
        if (!usual.isEmpty()) {
            values << AppText::tr("default: %1").arg(usual);
        }
        if (paper != usual && setting.key != u"preset") {
            values << AppText::tr("paper: %1").arg(paper);
        }
        if (setting.appliesTo(kind->abilities)) {
            const auto same = std::ranges::find(scopes, values, &std::pair<QStringList, QStringList>::first);
            (same != scopes.end() ? *same : scopes.emplace_back(values, QStringList())).second << kind->key();
        }
    }
    QString text;
    for (auto [notes, kinds] : scopes) {
        if (kinds.size() < std::ssize(allKinds())) {
            notes << kinds.join(", ");
        }
        text += notes.empty() ? QString() : " [" + notes.join("; ") + u']';
    }
    return text;
}

QString settingEntries(const std::function<bool(const Setting&)>& wanted) {
    QString text;
    for (const Setting& row : settingsTable()) {
        text += wanted(row) ? entry("--" + row.key + u' ' + row.placeholder(), row.help + scopesOf(row)) : QString();
    }
    return text;
}

} // namespace

QString helpText(const Command& command) {
    QString text = AppText::tr("Usage: hazemap %1 %2").arg(command.name, command.usage).simplified() + "\n\n" +
                   command.summary + "\n\n" + AppText::tr("Example:") + "\n  " + command.example + "\n\n" +
                   AppText::tr("Options:") + u'\n';
    for (const Option& option : command.options) {
        text += optionEntry(option);
    }
    text += optionEntry({{"h", "help"}, {}, AppText::tr("Shows this help.")});
    if (std::ranges::count(command.groups, SettingGroup::Training) == 0) {
        text += settingEntries([](const Setting& setting) { return setting.key == u"threads"; });
    }
    for (const SettingGroup group : command.groups) {
        text += u'\n' + groupLabel(group) + ":\n";
        text += settingEntries([group](const Setting& setting) { return setting.group == group; });
    }
    return text;
}

QString overviewText(const std::vector<Command>& commands) {
    constexpr qsizetype summaryColumn = 14;
    QString text =
        AppText::tr("hazemap makes maps of users from ratings, clickstreams, documents and tables.") + "\n\n" +
        AppText::tr("Usage:") + u'\n' +
        entry("hazemap [FILE | --example NAME]", AppText::tr("Opens the window."), helpColumn + 2) +
        entry("hazemap COMMAND --help", AppText::tr("Shows a command's options and their defaults."), helpColumn + 2) +
        entry("hazemap --version", AppText::tr("Shows the version."), helpColumn + 2) + u'\n' +
        AppText::tr("Commands:") + u'\n';
    for (const Command& command : commands) {
        text += entry(command.name, command.summary, summaryColumn);
    }
    return text + u'\n' + AppText::tr("Example:") + "\n  hazemap train --example movies -o movies.hazemap\n\n" +
           AppText::tr("Exit status: 0 done, 1 bad input or failed write, 2 wrong usage, 130 interrupted.") + u'\n';
}

} // namespace hazemap
