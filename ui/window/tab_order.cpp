#include "ui/window/tab_order.h"

#include <QLayout>
#include <QScrollArea>

namespace hazemap {
namespace {

void collect(QWidget* widget, QWidgetList& stops);

void collect(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; QLayoutItem* item = layout.itemAt(index); ++index) {
        if (item->widget() != nullptr) {
            collect(item->widget(), stops);
        } else if (item->layout() != nullptr) {
            collect(*item->layout(), stops);
        }
    }
}

void collect(QWidget* widget, QWidgetList& stops) {
    if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
        stops << widget;
    } else if (const auto* scroller = qobject_cast<QScrollArea*>(widget)) {
        collect(scroller->widget(), stops);
    } else if (widget->layout() != nullptr) {
        collect(*widget->layout(), stops);
    }
}

} // namespace

void orderTabs(const QWidgetList& widgets) {
    QWidgetList stops;
    for (QWidget* widget : widgets) {
        collect(widget, stops);
    }
    for (qsizetype next = 1; next < stops.size(); ++next) {
        QWidget::setTabOrder(stops[next - 1], stops[next]);
    }
}

} // namespace hazemap
