#include "ui/panels/figure_view.h"

#include "ui/figures/text.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QToolTip>

namespace hazemap {

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(90, 90);
}

void FigureView::setFigure(FigurePointer figure) {
    figure_ = std::move(figure);
    if (figure_) {
        setAccessibleName(QStringList{figure_->title, figure_->subtitle}.join(u' ').trimmed());
        setAccessibleDescription(figure_->howToRead);
    } else {
        drawing_.cancel();
        picture_ = {};
    }
    invalidate();
}

QRectF FigureView::figureBox() const {
    return QRectF(rect()).adjusted(10, 6, -10, -4);
}

void FigureView::invalidate() {
    requestedPixels_ = {};
    update();
}

FigureView::Painting FigureView::painting() const {
    return {[figure = figure_, box = figureBox()](QPainter& painter, const Theme& theme) {
        figure->paint(painter, box, theme);
    }};
}

QString FigureView::tooltipAt(QPoint /*position*/) const {
    return figure_->howToRead;
}

bool FigureView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    } else if (event->type() == QEvent::ToolTip && figure_) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = tooltipAt(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : asRichText(text), this);
        return true;
    }
    return QWidget::event(event);
}

void FigureView::renewPicture() {
    requestedPixels_ = size() * devicePixelRatioF();
    const Painting wanted = painting();
    const auto draw = [wanted, pixels = requestedPixels_, ratio = devicePixelRatioF(),
                       theme = Theme::current()](const std::stop_token&) {
        QImage picture(pixels, QImage::Format_RGB32);
        picture.setDevicePixelRatio(ratio);
        picture.fill(theme.canvas);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        wanted.paint(painter, theme);
        painter.end();
        return picture;
    };
    if (wanted.isSlow) {
        drawing_.request(draw, [this](QImage picture) {
            picture_ = std::move(picture);
            update();
        });
    } else {
        drawing_.cancel();
        picture_ = draw({});
    }
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatioF();
    if (figure_ && requestedPixels_ != pixels) {
        renewPicture();
    }
    const Theme& theme = Theme::current();
    QPainter painter(this);
    if (picture_.size() != pixels) {
        painter.fillRect(rect(), theme.canvas);
    }
    painter.drawImage(0, 0, picture_);
    if (figure_) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintOverlay(painter, theme);
    }
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    if (const int part =
            figure_ && event->button() == Qt::LeftButton ? figure_->partAt(event->position(), figureBox()) : -1;
        part >= 0) {
        Q_EMIT partClicked(part);
    }
}

void FigureView::contextMenuEvent(QContextMenuEvent* event) {
    if (!figure_) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The figure may go while the menu is open.
    const auto request = [this](auto signal) {
        return [this, signal] {
            if (figure_) {
                Q_EMIT(this->*signal)(figure_);
            }
        };
    };
    menu->addAction(tr("&Copy this view"), this, request(&FigureView::copyRequested));
    menu->addAction(tr("&Export this view…"), this, request(&FigureView::exportRequested));
    menu->popup(event->globalPos());
}

} // namespace hazemap
