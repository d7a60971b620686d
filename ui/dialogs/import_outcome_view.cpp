#include "ui/dialogs/import_outcome_view.h"

#include "ui/figures/text.h"
#include "ui/figures/theme.h"
#include "ui/panels/style.h"

#include <QHBoxLayout>
#include <QScrollArea>

namespace hazemap {
namespace {

constexpr int lineHeight = 19;
constexpr int viewHeight = 9 * lineHeight + 2;

} // namespace

/// A line per bar, with its label and count written over it.
class ImportOutcomeView::BarList : public QWidget {
public:
    void setBars(const ImportOutcome::Bars& bars) {
        bars_ = bars;
        QStringList spoken;
        for (const auto& [label, count] : bars.bars) {
            spoken += label + QStringLiteral(": ") + countText(count);
        }
        setAccessibleName(bars.title);
        setAccessibleDescription(spoken.join(u'\n'));
        setToolTip(asRichText(accessibleDescription()));
        setVisible(!bars.bars.empty());
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        if (bars_.bars.empty()) {
            return;
        }
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.45);
        QRectF line(0, 0, width(), lineHeight - 2);
        drawLine(painter, line, bars_.title, Theme::font(11, QFont::DemiBold), theme.mutedInk);
        const auto most = static_cast<double>(std::ranges::max(bars_.bars, {}, &ImportOutcome::Bar::count).count);
        const QFont font = Theme::font(11);
        for (const auto& [label, count] : bars_.bars) {
            line.translate(0, lineHeight);
            painter.setPen(Qt::NoPen);
            painter.setBrush(mix(theme.chrome, theme.accent, 0.24));
            painter.drawRoundedRect(
                QRectF(line.topLeft(), QSizeF(line.width() * static_cast<double>(count) / most, line.height())), 2, 2);
            const QString number = countText(count);
            drawLine(painter, line.adjusted(5, 0, -textWidth(number, font) - 12, 0), label, font, theme.ink);
            drawLine(painter, line.adjusted(0, 0, -4, 0), number, font, theme.ink, Qt::AlignRight);
        }
    }

private:
    ImportOutcome::Bars bars_;
};

ImportOutcomeView::ImportOutcomeView(QWidget* parent)
    : QWidget(parent), headline_(makeLabel({}, "strong")), details_(makeLabel({}, "muted")), lengths_(new BarList),
      commonest_(new BarList) {
    setFixedHeight(viewHeight);
    headline_->setObjectName("headline");
    details_->setObjectName("details");
    commonest_->setObjectName("commonest");
    details_->setAlignment(Qt::AlignTop);
    letShrink(headline_);
    letShrink(details_);
    auto* scroller = new QScrollArea;
    scroller->setWidget(details_);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    letShrink(scroller);
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addWidget(headline_);
    words->addWidget(scroller, 1);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(18);
    layout->addLayout(words, 9);
    layout->addWidget(lengths_, 4);
    layout->addWidget(commonest_, 7);
}

void ImportOutcomeView::setOutcome(const ImportOutcome& outcome) {
    headline_->setText(outcome.headline);
    details_->setText(outcome.details.join(u'\n'));
    lengths_->setBars(outcome.lengths);
    commonest_->setBars(outcome.commonest);
    setVisible(outcome.imported != nullptr);
}

} // namespace hazemap
