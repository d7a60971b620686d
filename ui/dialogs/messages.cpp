#include "ui/dialogs/messages.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

namespace hazemap {

void showProblem(QWidget* parent, const QString& message) {
    if (message.isEmpty()) {
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("hazemap"), message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Question, QStringLiteral("hazemap"), question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool mayReplace(QWidget* parent, const QString& path) {
    const QString question = QCoreApplication::translate("Messages", "%1 already exists. Replace it?");
    return !QFileInfo::exists(path) || ask(parent, question.arg(QDir::toNativeSeparators(path)),
                                           QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& extension) {
    QFileDialog dialog(parent, title, lastFolder(), QStringLiteral("*.") + extension);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(name + u'.' + extension);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().front();
    if (!path.endsWith(u'.' + extension, Qt::CaseInsensitive)) {
        path += u'.' + extension;
        if (!mayReplace(parent, path)) {
            return {};
        }
    }
    rememberFolderOf(path);
    return path;
}

QString lastFolder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

} // namespace hazemap
