#pragma once

#include "core/settings/settings.h"

#include <QCommandLineParser>

namespace hazemap {

class Arguments;

/// An option of one command. Settings are not listed as options: they come from the settings table.
struct Option {
    QStringList names;   ///< The last is the one to ask for.
    QString placeholder; ///< Empty for a flag. Words joined by | are the only values allowed.
    QString help;
};

struct Command {
    QString name;
    QString summary;
    QString usage; ///< What follows the name.
    QString example;
    std::vector<Option> options;
    std::vector<SettingGroup> groups; ///< The settings that it takes. Every command takes --threads.
    void (*run)(const Arguments&) = nullptr;
};

/// What runs when no command is named.
Command windowCommand();
Command inspectCommand();
Command trainingCommand();
Command predictCommand();
Command placeCommand();
Command recommendCommand();
Command exploreCommand();
Command compareCommand();
Command exportCommand();

/// The parsed words of a command. Everything here throws UsageError.
class Arguments {
public:
    /// `words` are those after the command's name.
    Arguments(const Command& command, const QStringList& words);

    /// False also for an option that the command does not take.
    bool has(const QString& option) const { return known_.contains(option) && parser_.isSet(option); }
    QString text(const QString& option) const { return has(option) ? parser_.value(option) : QString(); }
    /// The values of an option that may be repeated.
    QStringList texts(const QString& option) const { return has(option) ? parser_.values(option) : QStringList(); }
    /// A whole number, not negative.
    std::size_t count(const QString& option, std::size_t otherwise) const;
    /// The one of these options that is given.
    QString oneOf(const QStringList& options) const;

    bool hasOperands() const { return !parser_.positionalArguments().empty(); }
    /// The words that are no options, of which there must be one for each of `names`.
    QStringList operands(const QStringList& names) const;
    const Settings& settings() const { return settings_; }

    /// The value of an option that names a file to write; empty if it is not given. It is no input and no project, and
    /// can be written to, or else this throws UserError.
    QString outputPath(const QString& option = "output") const;
    /// The same for a project, which may replace another, and of the inputs `replaceable`.
    QString projectPath(const QString& replaceable) const { return writablePath("output", replaceable); }
    /// Throws UsageError if an output is one of these files, or lies in one of these folders.
    void protect(const QStringList& inputs) const;

private:
    QString writablePath(const QString& option, const QString& replaceable) const;

    QCommandLineParser parser_;
    QStringList known_{"help"};
    QStringList outputs_; ///< The options that name a file to write.
    Settings settings_;
};

/// Whether the command takes this row of the settings table.
bool takes(const Command& command, const Setting& setting);

QString helpText(const Command& command);
QString overviewText(const std::vector<Command>& commands);

} // namespace hazemap
