#pragma once

#include "ui/figures/tile.h"

#include <QWidget>

namespace hazemap {

/// One sequence as a row of coloured blocks. It hides while it has none.
class StepsView : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setSteps(Steps steps);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Steps steps_;
};

} // namespace hazemap
