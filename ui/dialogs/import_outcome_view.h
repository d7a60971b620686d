#pragma once

#include "ui/dialogs/import_outcome.h"

#include <QLabel>

namespace hazemap {

/// The counts of a reading, beside bars of its lengths and of its commonest items.
class ImportOutcomeView : public QWidget {
    Q_OBJECT
public:
    explicit ImportOutcomeView(QWidget* parent = nullptr);

    void setOutcome(const ImportOutcome& outcome);

private:
    class BarList;

    QLabel* headline_;
    QLabel* details_;
    BarList* lengths_;
    BarList* commonest_;
};

} // namespace hazemap
