#pragma once

#include "ui/window/commands.h"

namespace hazemap {

/// Maps of a part of the data, or of its visitors.
class FilterCommands : public Commands {
    Q_OBJECT

public:
    FilterCommands(Document& document, Tasks& tasks, QWidget* window);

    QAction* const mapThese;
    QAction* const mapVisitors;
    QAction* const saved; ///< Opens a menu of the project's sub-maps.

private:
    void enterNew(const QString& name, Project (*derive)(const Project&));
    void offerSaved();
};

} // namespace hazemap
