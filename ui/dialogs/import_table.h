#pragma once

#include "core/import/preview.h"

#include <QTableView>

namespace hazemap {

/// A preview's rows, under a row of controls for the roles of its columns where those can be chosen.
class ImportTable : public QTableView {
    Q_OBJECT
public:
    explicit ImportTable(QWidget* parent = nullptr);

    void showPreview(const Preview& preview);

Q_SIGNALS:
    void roleChosen(int column, hazemap::ColumnRole role);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    static QString nameOf(ColumnRole role);
    /// Only for the columns in view, since a wide file has hundreds.
    void addRoleBoxes();

    Model* model_;
};

} // namespace hazemap
