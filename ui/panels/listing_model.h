#pragma once

#include "ui/cards/card.h"
#include "ui/document/job.h"

#include <QAbstractTableModel>

namespace hazemap {

/// A listing as a table model that sorts in the background. It offers its rows a page at a time, since a view spends
/// time on every row that it knows of.
class ListingModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setListing(Listing listing);
    const Listing& listing() const { return listing_; }
    const Job& sorting() const { return sorting_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    Listing listing_;
    std::size_t offered_ = 0;
    Job sorting_;
};

} // namespace hazemap
