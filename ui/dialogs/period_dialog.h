#pragma once

#include "core/explore/population.h"

#include <QDateEdit>
#include <QDialog>

namespace hazemap {

/// Asks for a range of whole UTC days within the data's own.
class PeriodDialog : public QDialog {
    Q_OBJECT
public:
    explicit PeriodDialog(Period whole, QWidget* parent = nullptr);

    Period period() const;
    QString periodText() const;

private:
    QDateEdit* first_ = new QDateEdit;
    QDateEdit* last_ = new QDateEdit;
};

} // namespace hazemap
