#include "ui/panels/findings_view.h"

#include "ui/figures/text.h"
#include <QMouseEvent>

namespace hazemap {
namespace {

constexpr int lineHeight = 27;

} // namespace

void FindingsView::setFindings(std::vector<Finding> findings) {
    findings_ = std::move(findings);
    QStringList lines;
    for (const Finding& finding : findings_) {
        lines << tr("%1: %2").arg(finding.name, finding.detail);
    }
    setAccessibleName(lines.join(u'\n'));
    const bool filters =
        std::ranges::any_of(findings_, [](const Finding& finding) { return !finding.condition.isEmpty(); });
    setToolTip(asRichText((filters ? lines << tr("Click a line to keep only those.") : lines).join(u'\n')));
    setCursor(filters ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setFixedHeight(lineHeight * static_cast<int>(findings_.size()));
    update();
}

void FindingsView::mousePressEvent(QMouseEvent* event) {
    if (const auto line = static_cast<std::size_t>(event->position().y() / lineHeight);
        line < findings_.size() && !findings_[line].condition.isEmpty()) {
        Q_EMIT chosen(findings_[line].condition);
    }
}

void FindingsView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF line(0, 0, width(), 16);
    for (const Finding& finding : findings_) {
        const double detailWidth = textWidth(finding.detail, Theme::font(11));
        drawLine(painter, line.adjusted(0, 0, -detailWidth - 8, 0), finding.name, Theme::font(12), theme.ink);
        drawLine(painter, line, finding.detail, Theme::font(11), theme.mutedInk, Qt::AlignRight);

        const QRectF track(line.left(), line.bottom() + 2, line.width(), 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.line);
        painter.drawRoundedRect(track, 1.5, 1.5);
        painter.setBrush(theme.accent);
        painter.drawRoundedRect(track.adjusted(0, 0, -(1 - finding.inside) * track.width(), 0), 1.5, 1.5);
        painter.fillRect(QRectF(finding.outside * (track.width() - 2), track.top() - 2, 2, 7), theme.ink);
        line.translate(0, lineHeight);
    }
}

} // namespace hazemap
