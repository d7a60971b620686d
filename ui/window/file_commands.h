#pragma once

#include "ui/window/commands.h"
#include "ui/window/recovery.h"

namespace hazemap {

/// Opening, saving and closing. Whatever fails, the project that was open stays open.
class FileCommands : public Commands {
    Q_OBJECT
public:
    FileCommands(Document& document, Tasks& tasks, QWidget* window);

    /// A project, or data, which then trains at once. `settings` may hold reading options too.
    void openPath(const QString& path, const Settings& settings = {});
    void openExample(const QString& name, const Settings& settings = {});
    /// Calls `next` once nothing unsaved would be lost, or never if the user declines.
    void afterSaving(const std::function<void()>& next);

    /// Asks whether to open what an earlier window left unsaved, if anything. True if that is being opened.
    bool offerRecovery();
    static QStringList recentFiles();

    QAction* const openFile;
    QAction* const openFolder;
    QAction* const importFile;
    QAction* const update;
    QAction* const save;
    QAction* const saveAs;
    QAction* const close;

Q_SIGNALS:
    void recentFilesChanged();

private:
    QString askForFile(const QString& title);
    void read(const QString& path, const Settings& settings);
    /// Lets the user say how to read `path`; `doubt` is why they are asked.
    void askHowToRead(const QString& path, const Settings& settings, const QString& doubt);
    /// Calls `replace` once any work that was done since the user last agreed to leave the project is safe too.
    void afterLateWork(const std::function<void()>& replace);
    void adopt(const std::shared_ptr<const Imported>& input, const Settings& settings);
    void updateWith(const QString& path);
    void saveTo(QString path, const std::function<void()>& next = {});
    void remember(const QString& path);

    Recovery recovery_{document_};
    Annotations agreedWork_; ///< The work as it was when the user last agreed to leave it.
};

} // namespace hazemap
