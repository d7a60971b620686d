#include "ui/panels/steps_view.h"

#include "ui/figures/text.h"

namespace hazemap {

void StepsView::setSteps(Steps steps) {
    steps_ = std::move(steps);
    setAccessibleName(stepsText(steps_));
    setToolTip(asRichText(accessibleName()));
    setFixedHeight(24);
    setVisible(!steps_.empty());
    update();
}

void StepsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawSteps(painter, QRectF(rect()).adjusted(0, 3, 0, -3), steps_, true, Theme::current());
}

} // namespace hazemap
