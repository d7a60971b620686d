#pragma once

#include "ui/panels/busy_bar.h"
#include "ui/panels/listing_model.h"

#include <QTableView>

namespace hazemap {

/// A sortable table of a listing, with sequences and intervals drawn in its cells.
class ListingView : public QTableView {
    Q_OBJECT
public:
    explicit ListingView(QWidget* parent = nullptr);

    /// A listing under the same title keeps the order that the user chose.
    void setListing(Listing listing);
    const Listing& listing() const { return model_.listing(); }

Q_SIGNALS:
    void opened(const hazemap::FocusChange& change);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Sorting for the keyboard, which cannot reach the header.
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void open(const QModelIndex& index);
    void fitColumns();

    ListingModel model_;
    BusyBar busy_{model_.sorting(), this};
};

} // namespace hazemap
