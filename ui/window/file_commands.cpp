#include "ui/window/file_commands.h"

#include "core/download/public_examples.h"
#include "core/storage/project_file.h"
#include "ui/dialogs/import_dialog.h"
#include "ui/dialogs/messages.h"

#include <QFileDialog>
#include <QSettings>

namespace hazemap {

FileCommands::FileCommands(Document& document, Tasks& tasks, QWidget* window)
    : Commands(document, tasks, window),
      openFile(add("open", tr("&Open…"), QKeySequence::Open, [this] { openPath(askForFile(tr("Open"))); })),
      openFolder(
          add("openFolder", tr("Open &folder…"), tr("Ctrl+Shift+O"),
              [this] { openPath(QFileDialog::getExistingDirectory(window_, tr("Open folder"), lastFolder())); })),
      importFile(add("import", tr("&Import with options…"), tr("Ctrl+I"),
                     [this] {
                         if (const QString path = askForFile(tr("Import")); !path.isEmpty()) {
                             afterSaving([this, path] { askHowToRead(path, {}, {}); });
                         }
                     })),
      update(add(
          "update", tr("&Update with new data…"), {}, [this] { updateWith(askForFile(tr("Update with new data"))); },
          [this] {
              return hasExactMaps() && document_.subMapPath().empty() && document_.project().part<Segmentation>();
          })),
      save(add(
          "save", tr("&Save project"), QKeySequence::Save, [this] { saveTo(document_.path()); },
          [this] { return document_.isOpen(); })),
      saveAs(add(
          "saveAs", tr("Save project &as…"), tr("Ctrl+Shift+S"), [this] { saveTo({}); },
          [this] { return document_.isOpen(); })),
      close(add(
          "closeProject", tr("&Close project"), QKeySequence::Close,
          [this] { afterSaving([this] { document_.close(); }); }, [this] { return document_.isOpen(); })) {}

QString FileCommands::askForFile(const QString& title) {
    return QFileDialog::getOpenFileName(window_, title, lastFolder());
}

void FileCommands::openPath(const QString& path, const Settings& settings) {
    if (path.isEmpty()) {
        return;
    }
    afterSaving([this, path, settings] {
        if (!isProjectFile(path)) {
            read(path, settings);
            return;
        }
        tasks_.read(
            tr("Opening %1").arg(QFileInfo(path).fileName()),
            [path](const ReadControl& control) { return openProject(path, control); },
            [this, path](const Project& project) {
                afterLateWork([this, path, project] {
                    document_.open(project, path);
                    remember(path);
                });
            });
    });
}

void FileCommands::openExample(const QString& name, const Settings& settings) {
    const QString terms = termsToAccept(name);
    if (!terms.isEmpty() && ask(window_, terms + "\n\n" + tr("Accept these terms and download?"),
                                QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes) {
        return;
    }
    afterSaving([this, name, settings, answer = terms.isEmpty() ? Terms::NotAccepted : Terms::Accepted] {
        tasks_.read(
            answer == Terms::Accepted ? tr("Downloading %1").arg(name) : tr("Preparing the example"),
            [name, answer](const ReadControl& control) {
                return std::make_shared<const Imported>(loadExample(name, answer, control));
            },
            [this, settings](const std::shared_ptr<const Imported>& input) { adopt(input, settings); });
    });
}

void FileCommands::read(const QString& path, const Settings& settings) {
    struct Reading {
        std::shared_ptr<const Imported> input;
        QString doubt;
    };
    tasks_.read(
        tr("Reading %1").arg(QFileInfo(QDir::cleanPath(path)).fileName()),
        [path, settings](const ReadControl& control) {
            try {
                return Reading{std::make_shared<const Imported>(importData(path, toReadOptions(settings), control))};
            } catch (const UserError& error) {
                if (!QFileInfo(path).isReadable()) {
                    throw; // no option would help
                }
                return Reading{nullptr, error.message()};
            }
        },
        [this, path, settings](const Reading& reading) {
            if (reading.input) {
                adopt(reading.input, settings);
            } else {
                askHowToRead(path, settings, reading.doubt);
            }
        });
}

void FileCommands::askHowToRead(const QString& path, const Settings& settings, const QString& doubt) {
    auto* dialog = new ImportDialog(path, toReadOptions(settings), doubt, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, settings] { adopt(dialog->imported(), settings); });
    dialog->open();
}

void FileCommands::adopt(const std::shared_ptr<const Imported>& input, const Settings& settings) {
    afterLateWork([this, input, settings] {
        if (!input->synthetic) {
            remember(input->path);
        }
        document_.open({input, settings.without(SettingGroup::Reading)});
        document_.train();
    });
}

void FileCommands::updateWith(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    afterSaving([this, path] {
        tasks_.read(
            tr("Reading %1").arg(QFileInfo(path).fileName()),
            [path, old = document_.project().input](const ReadControl& control) {
                return std::make_shared<const Imported>(importUpdate(path, *old, {}, control));
            },
            [this](const std::shared_ptr<const Imported>& input) {
                afterLateWork([this, input] { document_.isOpen() ? document_.update(input) : void(); });
            });
    });
}

bool FileCommands::offerRecovery() {
    const std::optional<Recovery::Remains> remains = Recovery::findRemains();
    const auto answer = remains
                            ? ask(window_, tr("hazemap ended with unsaved work on “%1”. Open it?").arg(remains->name),
                                  QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel)
                            : QMessageBox::Cancel;
    if (answer == QMessageBox::Discard) {
        remains->discard();
    } else if (answer == QMessageBox::Open) {
        tasks_.read(
            tr("Opening %1").arg(remains->name),
            [remains](const ReadControl& control) { return remains->open(control); },
            [this, remains](Project project) {
                document_.open(std::move(project));
                document_.markModified();
                remains->discard();
            });
    }
    return answer == QMessageBox::Open;
}

void FileCommands::afterLateWork(const std::function<void()>& replace) {
    document_.work() == agreedWork_ ? replace() : afterSaving(replace);
}

void FileCommands::afterSaving(const std::function<void()>& next) {
    agreedWork_ = document_.work();
    if (!document_.isModified()) {
        next();
        return;
    }
    const QString question = tr("Save the project “%1” first?").arg(document_.wholeProject().input->name);
    const auto answer = ask(window_, question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) {
        saveTo(document_.path(), next);
    } else if (answer == QMessageBox::Discard) {
        next();
    }
}

void FileCommands::saveTo(QString path, const std::function<void()>& next) {
    if (!path.isEmpty() && document_.fileHasChanged()) {
        const auto answer = ask(window_,
                                tr("%1 has been changed elsewhere since it was opened here. Save a copy under another "
                                   "name? No replaces those changes.")
                                    .arg(QFileInfo(path).fileName()),
                                QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
        if (answer == QMessageBox::Cancel) {
            return;
        }
        path = answer == QMessageBox::No ? path : QString();
    }
    if (path.isEmpty()) {
        path = askSavePath(window_, tr("Save project"), fileStem(document_.wholeProject()), QStringLiteral("hazemap"));
    }
    if (path.isEmpty() || !document_.isOpen()) {
        return;
    }
    const Project project = document_.wholeProject();
    tasks_.write(
        tr("Saving %1").arg(QFileInfo(path).fileName()),
        [project, path](const ReadControl& control) { saveProject(project, path, control.stop); },
        [this, path, next, input = project.input, revision = document_.revision()] {
            if (document_.wholeProject().input == input) {
                document_.markSaved(path, revision);
            }
            remember(path);
            Q_EMIT reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            if (next) {
                next();
            }
        });
}

QStringList FileCommands::recentFiles() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void FileCommands::remember(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList paths = recentFiles();
    paths.prepend(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, mostRecent));
    rememberFolderOf(paths.front());
    Q_EMIT recentFilesChanged();
}

} // namespace hazemap
