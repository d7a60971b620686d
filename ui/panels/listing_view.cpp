#include "ui/panels/listing_view.h"

#include "ui/figures/text.h"
#include "ui/panels/style.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QStyledItemDelegate>

namespace hazemap {
namespace {

constexpr int intervalWidth = 88;

class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Listing& listing = static_cast<const ListingModel*>(index.model())->listing();
        const Column& column = listing.columns[index.column()];
        const Index row = listing.rows[index.row()];
        const Theme& theme = Theme::current();
        QRectF box = QRectF(option.rect).adjusted(5, 4, -5, -4);

        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, mix(theme.canvas, theme.accent, 0.17));
        }
        painter->setRenderHint(QPainter::Antialiasing);
        if (column.swatch) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(column.swatch(row));
            painter->drawRoundedRect(QRectF(box.left(), box.center().y() - 4.5, 9, 9), 2, 2);
            box.setLeft(box.left() + 15);
        }
        if (column.steps) {
            drawSteps(*painter, box, column.steps(row), true, theme);
        } else {
            drawLine(*painter, box, column.text(row), Theme::font(12), theme.ink,
                     Qt::Alignment::fromInt(index.data(Qt::TextAlignmentRole).toInt()));
        }
        if (column.interval) {
            paintInterval(*painter, box.adjusted(34, 0, -2, 0), column.interval(row), theme);
        }
        painter->restore();
    }

private:
    static void paintInterval(QPainter& painter, const QRectF& box, const Span& span, const Theme& theme) {
        const auto at = [&box](double share) { return QPointF(box.left() + share * box.width(), box.center().y()); };
        painter.setPen(QPen(theme.line, 1));
        painter.drawLine(at(0), at(1));
        painter.setPen(QPen(mix(theme.canvas, theme.accent, 0.4), 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at(span.low), at(span.high));
        painter.setPen(QPen(theme.accent, 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(at(span.middle));
    }
};

} // namespace

ListingView::ListingView(QWidget* parent) : QTableView(parent) {
    setModel(&model_);
    setItemDelegate(new CellPainter(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(22);
    verticalHeader()->setDefaultSectionSize(22);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, &busy_, &BusyBar::expectResult);
    connect(this, &QTableView::clicked, this, &ListingView::open);
}

void ListingView::setListing(Listing listing) {
    const bool sameKind = listing.title == this->listing().title;
    const int column = sameKind ? horizontalHeader()->sortIndicatorSection() : -1;
    setAccessibleName(listing.title);
    viewport()->setCursor(listing.open ? Qt::PointingHandCursor : Qt::ArrowCursor);
    model_.setListing(std::move(listing));
    sortByColumn(column, horizontalHeader()->sortIndicatorOrder());
    fitColumns();
}

void ListingView::fitColumns() {
    // The first rows stand for all, and the wide column takes what the first three columns leave.
    constexpr std::size_t sampled = 40;
    const std::vector<Column>& columns = listing().columns;
    const auto rows = std::span(listing().rows).first(std::min(sampled, listing().rows.size()));
    int spare = viewport()->width();
    int wide = -1;
    for (int index = 0; index < std::ssize(columns); ++index) {
        const Column& column = columns[index];
        double width = textWidth(column.name, Theme::font(11)) + 4;
        for (const Index row : rows) {
            width = std::max(width, textWidth(column.text(row), Theme::font(12)));
        }
        setColumnWidth(index, column.interval ? intervalWidth : static_cast<int>(std::min(width, 110.0)) + 14);
        if (column.wide) {
            wide = index;
        } else if ((index < 3 && (index == 0 || !columns[index - 1].interval)) || spare - columnWidth(index) > 130) {
            spare -= columnWidth(index);
        }
    }
    if (wide >= 0) {
        setColumnWidth(wide, std::max(spare, 90));
    }
}

void ListingView::open(const QModelIndex& index) {
    if (index.isValid() && listing().open) {
        Q_EMIT opened([open = listing().open, row = listing().rows[index.row()]](Focus& focus) { open(focus, row); });
    }
}

void ListingView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    busy_.setGeometry(viewport()->geometry());
    fitColumns();
}

void ListingView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        open(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ListingView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int column = 0; column < model_.columnCount(); ++column) {
        menu->addAction(withoutMnemonic(tr("Sort by %1").arg(listing().columns[column].name)), this, [this, column] {
            const QHeaderView& header = *horizontalHeader();
            const bool reverse =
                header.sortIndicatorSection() == column && header.sortIndicatorOrder() == Qt::AscendingOrder;
            sortByColumn(column, reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    menu->popup(event->globalPos());
}

} // namespace hazemap
