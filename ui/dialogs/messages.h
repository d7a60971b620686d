#pragma once

#include <QMessageBox>

// Message boxes whose text is never taken for markup.

namespace hazemap {

/// Returns at once. An empty message, which stands for a cancellation, shows nothing.
void showProblem(QWidget* parent, const QString& message);

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons buttons);

/// True if there is no such file, or the user agrees to replace it.
bool mayReplace(QWidget* parent, const QString& path);

/// Asks where to save a file with this extension, starting in the folder used last. Empty if the user declines.
QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& extension);

/// Where the user last opened or saved something.
QString lastFolder();
void rememberFolderOf(const QString& path);

} // namespace hazemap
