#pragma once

#include "ui/document/document.h"
#include "ui/document/tasks.h"

#include <QAction>

namespace hazemap {

/// A group of related actions. Each is enabled exactly while its condition holds.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(Document& document, Tasks& tasks, QWidget* window);

Q_SIGNALS:
    /// For the status bar.
    void reported(const QString& message);

protected:
    /// `name` is the action's object name, and its icon's if there is one.
    QAction* add(const char* name, const QString& text, const QKeySequence& shortcut, std::function<void()> run,
                 std::function<bool()> available = {});

    bool hasMaps() const { return document_.isOpen() && document_.scene()->hasMaps(); }
    /// The maps in view are those of a finished or stopped run.
    bool hasExactMaps() const { return document_.isOpen() && document_.scene()->isExact(); }

    Document& document_;
    Tasks& tasks_;
    QWidget* window_;

private:
    void refresh();

    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
};

} // namespace hazemap
