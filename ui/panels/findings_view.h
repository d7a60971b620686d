#pragma once

#include "ui/cards/card.h"

#include <QWidget>

namespace hazemap {

/// A line per finding, over a bar for the selection and a tick for those it is compared with.
class FindingsView : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setFindings(std::vector<Finding> findings);
    const std::vector<Finding>& findings() const { return findings_; }

Q_SIGNALS:
    void chosen(const QString& condition);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Finding> findings_;
};

} // namespace hazemap
