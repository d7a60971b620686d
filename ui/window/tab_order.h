#pragma once

#include <QWidget>

namespace hazemap {

/// Makes Tab pass through these widgets, and within each as its layouts are arranged. Left alone, Qt follows the order
/// in which controls were made, and those that come and go with the project end up last.
void orderTabs(const QWidgetList& widgets);

} // namespace hazemap
