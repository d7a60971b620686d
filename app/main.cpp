#include "app/command.h"
#include "app/console.h"
#include "app/interrupt.h"
#include "app/text.h"
#include "ui/window/language.h"

#include <QApplication>
#include <QFileInfo>

#include <tbb/global_control.h>

namespace hazemap {
namespace {

enum Status { Done = 0, Failed = 1, WrongUsage = 2 };

/// Known before Qt starts, since it decides which kind of application to start.
constexpr std::array<std::pair<std::string_view, Command (*)()>, 8> commands{{
    {"inspect", inspectCommand},
    {"train", trainingCommand},
    {"predict", predictCommand},
    {"place", placeCommand},
    {"recommend", recommendCommand},
    {"explore", exploreCommand},
    {"compare", compareCommand},
    {"export", exportCommand},
}};

/// Qt warns where a login has no runtime folder, as under cron or in a container, though no command uses one.
void silenceRuntimeFolderWarning() {
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"QStandardPaths:")) {
                usual(type, context, message);
            }
        });
}

/// Commands need no display. Those that draw need fonts and widgets, which take a while to start.
std::unique_ptr<QCoreApplication> startHeadless(int& argc, char** argv) {
    const auto draws = [](std::string_view word) { return word.starts_with("--plot") || word == "--report"; };
    if (std::none_of(argv + 1, argv + argc, draws)) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    silenceRuntimeFolderWarning();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QApplication>(argc, argv);
}

void run(const Command& command, const QStringList& words) {
    const Arguments arguments(command, words);
    if (arguments.has("help")) {
        print(helpText(command));
        return;
    }
    std::optional<tbb::global_control> threads;
    if (const int count = arguments.settings().resolve({}).threads; count > 0) {
        threads.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
    command.run(arguments);
}

/// Turns whatever goes wrong into a message and an exit status. `help` is the command that explains the usage.
int statusOf(const std::function<void()>& work, const QString& help) {
    try {
        work();
        return Done;
    } catch (const UsageError& error) {
        report(error.message() + u'\n' + AppText::tr("See %1.").arg(help));
        return WrongUsage;
    } catch (const AmbiguousInput& error) {
        const QString choices = error.choices.empty()
                                    ? QString()
                                    : u' ' + AppText::tr("The choices are: %1").arg(error.choices.join(" | "));
        report(error.message() + u'\n' + AppText::tr("Answer with --%1.").arg(error.option) + choices);
    } catch (const UserError& error) {
        report(error.message());
    } catch (const Cancelled&) {
        return interruptedStatus;
    } catch (const std::bad_alloc&) {
        report(AppText::tr("There is not enough memory."));
    } catch (const std::exception& error) { // Such as a thread that the system refuses to start.
        report(QString::fromLocal8Bit(error.what()));
    }
    return Failed;
}

bool asksForHelp(std::string_view word) {
    return word == "--help" || word == "-h" || word == "help";
}

/// That of the command that `topic` names, or else the overview.
QString helpOn(const QString& topic) {
    std::vector<Command> all;
    all.reserve(commands.size());
    for (const auto& [name, describe] : commands) {
        all.push_back(describe());
    }
    const auto command = std::ranges::find(all, topic, &Command::name);
    return command != all.end() ? helpText(*command) : overviewText(all);
}

/// Without a display, Qt would abort with a message about its plugins.
bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

void runWithoutCommand(std::string_view first, bool opensWindow, bool isMistyped) {
    const QStringList words = QCoreApplication::arguments().mid(1);
    if (opensWindow) {
        run(windowCommand(), words);
    } else if (first == "--version") {
        print("hazemap " + QCoreApplication::applicationVersion() + u'\n');
    } else if (asksForHelp(first)) {
        print(helpOn(words.value(1)));
    } else if (isMistyped) {
        throw UsageError(AppText::tr("\"%1\" is neither a command nor a file.").arg(words.front()));
    } else {
        throw UsageError(AppText::tr("There is no display for the window. The commands need none."));
    }
}

int dispatch(int& argc, char** argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    const auto named = std::ranges::find(commands, first, [](const auto& command) { return command.first; });
    if (named != commands.end()) {
        const auto application = startHeadless(argc, argv);
        installLanguage(systemLanguage());
        handleSignals();
        const Command command = named->second();
        return statusOf([&] { run(command, QCoreApplication::arguments().mid(2)); },
                        "hazemap " + command.name + " --help");
    }
    const bool isMistyped = !first.empty() && !first.starts_with('-') && !QFileInfo::exists(QFile::decodeName(argv[1]));
    const bool opensWindow = first != "--version" && !asksForHelp(first) && !isMistyped && hasDisplay();
    const auto application = opensWindow ? std::make_unique<QApplication>(argc, argv) : startHeadless(argc, argv);
    installLanguage(opensWindow ? windowLanguage() : systemLanguage());
    return statusOf([=] { runWithoutCommand(first, opensWindow, isMistyped); }, "hazemap --help");
}

} // namespace
} // namespace hazemap

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("hazemap");
    QCoreApplication::setApplicationName("hazemap");
    QCoreApplication::setApplicationVersion(HAZEMAP_VERSION);
    return hazemap::dispatch(argc, argv);
}
