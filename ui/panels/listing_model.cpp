#include "ui/panels/listing_model.h"

#include "ui/figures/text.h"
#include "ui/figures/theme.h"

namespace hazemap {
namespace {

constexpr std::size_t pageRows = 50'000;

QVariant alignmentOf(const Column& column) {
    const bool plainNumber = column.number && !column.steps && !column.interval;
    return (Qt::AlignVCenter | (plainNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

void ListingModel::setListing(Listing listing) {
    sorting_.cancel();
    beginResetModel();
    listing_ = std::move(listing);
    offered_ = std::min(pageRows, listing_.rows.size());
    endResetModel();
}

int ListingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(offered_);
}

bool ListingModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && offered_ < listing_.rows.size();
}

void ListingModel::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent)) {
        const std::size_t more = std::min(offered_ + pageRows, listing_.rows.size());
        beginInsertRows({}, rowCount(), static_cast<int>(more) - 1);
        offered_ = more;
        endInsertRows();
    }
}

int ListingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(listing_.columns.size());
}

QVariant ListingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Column& column = listing_.columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return column.text(listing_.rows[index.row()]);
    case Qt::ToolTipRole:
        return asRichText(column.text(listing_.rows[index.row()]));
    case Qt::ForegroundRole:
        return listing_.faint && listing_.faint(listing_.rows[index.row()]) ? QVariant(Theme::current().mutedInk)
                                                                            : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    default:
        return {};
    }
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(listing_.columns[section]);
    }
    const Column& column = listing_.columns[section];
    if (role == Qt::ToolTipRole && !column.help.isEmpty()) {
        return asRichText(column.help);
    }
    return role == Qt::DisplayRole ? column.name : QVariant();
}

void ListingModel::sort(int column, Qt::SortOrder order) {
    if (column < 0 || column >= columnCount()) {
        return;
    }
    sorting_.cancel();
    sorting_.request([rows = listing_.rows, by = listing_.columns[column],
                      order](const std::stop_token&) { return sortedRows(rows, by, order); },
                     [this](std::vector<Index> sorted) {
                         listing_.rows = std::move(sorted);
                         if (rowCount() > 0) {
                             Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
                         }
                     });
}

} // namespace hazemap
