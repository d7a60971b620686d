#include "ui/window/commands.h"

#include "ui/panels/style.h"

namespace hazemap {

Commands::Commands(Document& document, Tasks& tasks, QWidget* window)
    : document_(document), tasks_(tasks), window_(window) {
    for (const auto changed : {&Document::sceneChanged, &Document::focusChanged, &Document::stateChanged}) {
        connect(&document_, changed, this, &Commands::refresh);
    }
}

QAction* Commands::add(const char* name, const QString& text, const QKeySequence& shortcut, std::function<void()> run,
                       std::function<bool()> available) {
    auto* action = new QAction(icon(name), text, window_);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setIconVisibleInMenu(false);
    if (!shortcut.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, std::move(run));
    if (available) {
        action->setEnabled(available());
        conditions_.emplace_back(action, std::move(available));
    }
    return action;
}

void Commands::refresh() {
    for (const auto& [action, available] : conditions_) {
        action->setEnabled(available());
    }
}

} // namespace hazemap
