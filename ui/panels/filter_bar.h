#pragma once

#include "ui/document/document.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>

namespace hazemap {

/// The way back from a sub-map, the chips of the filter and a field for more; under them, the steps of the funnel.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// `commands` become links, shown while they are enabled.
    FilterBar(Document& document, const QList<QAction*>& commands, QWidget* parent = nullptr);

private:
    void reset();
    void refresh();
    void addButton(const QString& text, const char* role, const std::function<void()>& onClick);
    void setSteps(const QString& list);
    /// Shows what `change` throws, and returns whether it succeeded.
    bool attempt(const std::function<void()>& change);

    Document& document_;
    QHBoxLayout* chips_ = new QHBoxLayout;
    QLineEdit* condition_ = new QLineEdit;
    QStringListModel suggestions_;
    QLabel* count_;
    QLabel* problem_;
    QWidget* funnel_ = new QWidget;
    QLineEdit* steps_ = new QLineEdit;
    QComboBox* nextStep_ = new QComboBox;
    QStringList shownLabels_;
};

/// Completes conditions wherever they hold the typed text. `suggestions` must outlive the field.
void completeConditions(QLineEdit* field, QStringListModel* suggestions);

} // namespace hazemap
