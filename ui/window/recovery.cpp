#include "ui/window/recovery.h"
#include "core/storage/project_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace hazemap {

namespace {

QDir recoveryRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/unsaved")};
}

QString lockOf(const QString& folder) {
    return folder + QStringLiteral(".lock");
}
QString notesIn(const QString& folder) {
    return folder + QStringLiteral("/notes");
}

} // namespace

Recovery::Recovery(Document& document)
    : document_(document), folder_(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(lockOf(folder_)) {
    due_.setSingleShot(true);
    due_.setInterval(1000);
    connect(&due_, &QTimer::timeout, this, &Recovery::keep);
    for (const auto changed : {&Document::stateChanged, &Document::focusChanged}) {
        connect(&document_, changed, this, [this] {
            if (!due_.isActive()) {
                due_.start();
            }
        });
    }
}

Recovery::~Recovery() {
    writing_.reset();
    QDir(folder_).removeRecursively();
}

void Recovery::keep() {
    const Project project = document_.wholeProject();
    // The notes on sub-maps are written with the copy.
    const int subMapRevision = project.subMaps.empty() ? 0 : document_.revision();
    const bool wanted = project.trained && document_.isModified() &&
                        (project.work.hasHandwork() || !project.work.filter.empty() || !project.subMaps.empty() ||
                         (document_.focus().selection && document_.training() == nullptr));
    if (wanted && !lock_.isLocked()) {
        // It holds the user's data.
        recoveryRoot().mkpath(QStringLiteral("."));
        QFile::setPermissions(recoveryRoot().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock();
    }
    if (!lock_.isLocked()) {
        return;
    }
    // A copy outlasts a cleared selection, so that the next click does not write all the data again.
    const bool keepsCopy = project.trained && document_.isModified();
    writing_->request(
        [this, project, wanted, keepsCopy, subMapRevision](const std::stop_token& stop) {
            if (!keepsCopy || copied_.lock() != project.trained ||
                std::exchange(copiedRevision_, subMapRevision) != subMapRevision) {
                QDir(folder_).removeRecursively();
                copied_.reset();
            }
            if (wanted && copied_.expired()) {
                QDir().mkpath(folder_);
                saveProject(project, folder_ + u'/' + fileStem(project) + QStringLiteral(".hazemap"), stop);
                copied_ = project.trained;
            }
            wanted ? saveNotes(project.work, notesIn(folder_)) : void(QFile::remove(notesIn(folder_)));
            return true;
        },
        [](bool) {});
}

std::optional<Recovery::Remains> Recovery::findRemains() {
    for (const QFileInfo& folder : recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QFileInfoList copies = QDir(folder.filePath()).entryInfoList({QStringLiteral("*.hazemap")});
        Remains remains{copies.value(0).completeBaseName(), folder.filePath(),
                        std::make_shared<QLockFile>(lockOf(folder.filePath()))};
        remains.lock->setStaleLockTime(0); // only a lock whose process has ended is stale
        if (remains.lock->tryLock()) {
            if (!copies.empty() && QFile::exists(notesIn(remains.folder))) {
                return remains;
            }
            remains.discard();
        }
    }
    return std::nullopt;
}

Project Recovery::Remains::open(const ReadControl& control) const {
    Project project = openProject(folder + u'/' + name + QStringLiteral(".hazemap"), control);
    openNotes(project, notesIn(folder));
    return project;
}

void Recovery::Remains::discard() const {
    QDir(folder).removeRecursively();
}

} // namespace hazemap
