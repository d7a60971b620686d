#include "ui/dialogs/import_table.h"

#include "ui/figures/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>

namespace hazemap {
namespace {

constexpr int previewLine = 21;
constexpr int roleRowHeight = 30;

bool shapesMap(ColumnRole role) {
    return role != ColumnRole::Attribute && role != ColumnRole::Category && role != ColumnRole::Label &&
           role != ColumnRole::Ignored;
}

} // namespace

class ImportTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setPreview(const Preview& preview) {
        beginResetModel();
        preview_ = preview;
        endResetModel();
    }
    const Preview& preview() const { return preview_; }
    int roleRows() const { return preview_.choices.empty() ? 0 : 1; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(preview_.rows.size()) + roleRows();
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : std::max(static_cast<int>(preview_.columns.size()), 1);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.row() < roleRows()) {
            return {};
        }
        const Preview::Row& row = preview_.rows[index.row() - roleRows()];
        const bool whole = preview_.columns.empty();
        const ColumnRole part = whole ? ColumnRole::Attribute : preview_.columns[index.column()].role;
        const Theme& theme = Theme::current();
        switch (role) {
        case Qt::DisplayRole:
            return whole ? row.cells.join(QStringLiteral("  ·  ")) : row.cells.value(index.column());
        case Qt::ForegroundRole:
            return !row.fits ? theme.highlight : part == ColumnRole::Ignored ? theme.mutedInk : theme.ink;
        case Qt::BackgroundRole:
            return shapesMap(part) ? QVariant(mix(theme.canvas, theme.accent, 0.08)) : QVariant();
        case Qt::ToolTipRole:
            return row.fits ? QVariant() : ImportTable::tr("This row has the wrong shape, and is skipped.");
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        if (orientation == Qt::Horizontal) {
            return preview_.columns.empty() ? QString() : preview_.columns[section].title;
        }
        return section < roleRows() ? ImportTable::tr("Role")
                                    : QString::number(preview_.rows[section - roleRows()].line);
    }

private:
    Preview preview_;
};

ImportTable::ImportTable(QWidget* parent) : QTableView(parent), model_(new Model(this)) {
    setModel(model_);
    setProperty("role", "preview");
    setShowGrid(false);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setMinimumSectionSize(previewLine);
    verticalHeader()->setDefaultSectionSize(previewLine);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &ImportTable::addRoleBoxes);
}

void ImportTable::showPreview(const Preview& preview) {
    const int scrolled = horizontalScrollBar()->value();
    model_->setPreview(preview);
    horizontalHeader()->setVisible(!preview.columns.empty());
    constexpr std::size_t rowsMeasured = 12;
    const QFontMetrics metrics = fontMetrics();
    for (int column = 0; column < std::ssize(preview.columns); ++column) {
        QString longest = preview.columns[column].title;
        for (const Preview::Row& row : std::span(preview.rows).first(std::min(preview.rows.size(), rowsMeasured))) {
            longest = row.fits && row.cells.value(column).size() > longest.size() ? row.cells[column] : longest;
        }
        setColumnWidth(column, std::clamp(metrics.horizontalAdvance(longest.left(60)) + 18,
                                          preview.choices.empty() ? 56 : 96, 230));
    }
    if (model_->rowCount({}) > 0) {
        setRowHeight(0, model_->roleRows() > 0 ? roleRowHeight : previewLine);
    }
    updateGeometries();
    horizontalScrollBar()->setValue(scrolled);
    addRoleBoxes();
}

void ImportTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    addRoleBoxes();
}

void ImportTable::addRoleBoxes() {
    const Preview& preview = model_->preview();
    const int last = columnAt(viewport()->width()) < 0 ? static_cast<int>(preview.columns.size()) - 1
                                                       : columnAt(viewport()->width());
    for (int column = std::max(columnAt(0), 0); column <= last && !preview.choices.empty(); ++column) {
        if (indexWidget(model_->index(0, column)) != nullptr) {
            continue;
        }
        const ColumnRole current = preview.columns[column].role;
        std::vector<ColumnRole> roles = preview.choices;
        if (std::ranges::count(roles, current) == 0) {
            roles.push_back(current);
        }
        auto* box = new QComboBox;
        for (const ColumnRole role : roles) {
            box->addItem(nameOf(role));
        }
        box->setCurrentText(nameOf(current));
        box->setProperty("role", shapesMap(current) ? "chosen" : "spare");
        box->setObjectName(QStringLiteral("role%1").arg(column + 1));
        box->setAccessibleName(tr("Role of %1").arg(preview.columns[column].title));
        connect(box, &QComboBox::activated, this, [this, column, roles, current](int index) {
            if (roles[index] != current) {
                Q_EMIT roleChosen(column, roles[index]);
            }
        });
        setIndexWidget(model_->index(0, column), box);
    }
}

QString ImportTable::nameOf(ColumnRole role) {
    switch (role) {
    case ColumnRole::User:
        return tr("User");
    case ColumnRole::Session:
        return tr("Session");
    case ColumnRole::Item:
        return tr("Item");
    case ColumnRole::Rating:
        return tr("Rating");
    case ColumnRole::Amount:
        return tr("Amount");
    case ColumnRole::Type:
        return tr("Event type");
    case ColumnRole::Category:
        return tr("Category");
    case ColumnRole::Time:
        return tr("Time");
    case ColumnRole::Text:
        return tr("Text");
    case ColumnRole::Id:
        return tr("Id");
    case ColumnRole::Value:
        return tr("Value");
    case ColumnRole::Label:
        return tr("Name");
    case ColumnRole::Attribute:
        return tr("Attribute");
    case ColumnRole::Ignored:
        break;
    }
    return tr("Ignore");
}

} // namespace hazemap
