#pragma once

#include "ui/document/document.h"
#include "ui/document/job.h"

#include <QLockFile>
#include <QTimer>

namespace hazemap {

/// Keeps a copy of unsaved names and selections, with the project that they belong to, for after a crash. It is
/// removed once the work is saved or given up.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// What a window left behind that is no longer running. It holds the lock, so no other window offers it too.
    struct Remains {
        QString name;
        QString folder;
        std::shared_ptr<QLockFile> lock;

        /// Throws UserError.
        Project open(const ReadControl& control) const;
        void discard() const;
    };
    static std::optional<Remains> findRemains();

private:
    void keep();

    Document& document_;
    QString folder_;
    QLockFile lock_;
    QTimer due_;
    /// The model of which the folder has a copy. Only the job reads and writes it.
    std::weak_ptr<const Model> copied_;
    int copiedRevision_ = 0;
    std::unique_ptr<Job> writing_ = std::make_unique<Job>();
};

} // namespace hazemap
