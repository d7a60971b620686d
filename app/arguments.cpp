#include "app/command.h"
#include "app/text.h"
#include "core/output/save_file.h"
#include "core/settings/setting_values.h"
#include "core/storage/project_file.h"

#include <QFileInfo>

namespace hazemap {
namespace {

QString dashed(const QStringList& options) {
    return "--" + options.join(", --");
}

void checkValue(const Option& option, const QString& value) {
    const QStringList allowed = option.placeholder.split(u'|');
    if (value.isEmpty()) {
        throw UsageError(AppText::tr("--%1 needs a value.").arg(option.names.back()));
    }
    if (allowed.size() > 1 && !allowed.contains(value)) {
        throw UsageError(AppText::tr("--%1 cannot be \"%2\": expected one of %3.")
                             .arg(option.names.back(), value, allowed.join(", ")));
    }
}

/// A folder's files are all read, apart from the projects among them.
bool isPartOf(const QFileInfo& file, const QFileInfo& input) {
    if (input.isDir()) {
        return file.isFile() && !isProjectFile(file.filePath()) &&
               file.canonicalFilePath().startsWith(input.canonicalFilePath() + u'/');
    }
    return input.isFile() && input == file;
}

} // namespace

bool takes(const Command& command, const Setting& setting) {
    return setting.key == u"threads" || std::ranges::count(command.groups, setting.group) > 0;
}

Arguments::Arguments(const Command& command, const QStringList& words) {
    parser_.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Option& option : command.options) {
        parser_.addOption({option.names, {}, option.placeholder});
        known_ << option.names;
        if (option.placeholder == u"FILE" && (option.names.back() == u"output" || option.names.back() == u"plot")) {
            outputs_ << option.names.back();
        }
    }
    std::vector<const Setting*> taken;
    for (const Setting& setting : settingsTable()) {
        if (takes(command, setting) && findSetting(setting.key) == &setting) {
            parser_.addOption({setting.key, {}, "VALUE"});
            taken.push_back(&setting);
            known_ << setting.key;
        }
    }
    if (!parser_.parse(QStringList(command.name) + words)) {
        throw UsageError(parser_.errorText());
    }
    for (const Option& option : command.options) {
        if (!option.placeholder.isEmpty() && has(option.names.back())) {
            checkValue(option, text(option.names.back()));
        }
    }
    for (const Setting* setting : taken) {
        const QString& key = setting->key;
        if (has(key)) {
            checkValue({{key}}, text(key));
            settings_.set(key, setting->type == SettingType::TextList ? parser_.values(key).join(u'\n') : text(key));
        }
    }
}

std::size_t Arguments::count(const QString& option, std::size_t otherwise) const {
    if (!has(option)) {
        return otherwise;
    }
    const auto number = parseInteger(text(option));
    if (!number || *number < 0) {
        throw UsageError(AppText::tr("--%1 cannot be \"%2\": expected a whole number.").arg(option, text(option)));
    }
    return static_cast<std::size_t>(*number);
}

QString Arguments::oneOf(const QStringList& options) const {
    QStringList given = options;
    given.removeIf([this](const QString& option) { return !has(option); });
    if (given.size() != 1) {
        throw UsageError(AppText::tr("Give exactly one of %1.").arg(dashed(options)));
    }
    return given.front();
}

QStringList Arguments::operands(const QStringList& names) const {
    QStringList given = parser_.positionalArguments();
    if (given.size() < names.size()) {
        throw UsageError(AppText::tr("%1 is missing.").arg(names[given.size()]));
    }
    if (given.size() > names.size()) {
        throw UsageError(AppText::tr("Unexpected argument \"%1\".").arg(given[names.size()]));
    }
    return given;
}

QString Arguments::outputPath(const QString& option) const {
    QString path = writablePath(option, {});
    if (QFileInfo(path).isFile() && isProjectFile(path)) {
        throw UsageError(AppText::tr("The output would overwrite the project %1.").arg(path));
    }
    return path;
}

QString Arguments::writablePath(const QString& option, const QString& replaceable) const {
    if (!has(option) || text(option) == u"-") {
        return {};
    }
    QString path = text(option);
    QStringList inputs = parser_.positionalArguments();
    for (const QString& name : parser_.optionNames()) {
        const Setting* setting = findSetting(name);
        if (name == u"new" || name == u"ask" || name == u"lists" ||
            (setting != nullptr && setting->type == SettingType::File)) {
            inputs << text(name);
        }
    }
    inputs.removeAll(replaceable);
    protect(inputs);
    checkWritable(path);
    return path;
}

void Arguments::protect(const QStringList& inputs) const {
    for (const QString& option : outputs_) {
        for (const QString& input : inputs) {
            if (has(option) && isPartOf(QFileInfo(text(option)), QFileInfo(input))) {
                throw UsageError(AppText::tr("The output would overwrite the input %1.").arg(input));
            }
        }
    }
}

} // namespace hazemap
