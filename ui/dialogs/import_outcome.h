#pragma once

#include "core/import/preview.h"

#include <QCoreApplication>

namespace hazemap {

/// What a reading gave, in the form that the import dialog shows. Worked out away from the GUI thread.
struct ImportOutcome {
    Q_DECLARE_TR_FUNCTIONS(hazemap::ImportOutcome)

public:
    struct Bar {
        QString label;
        Offset count = 0;
    };
    struct Bars {
        QString title;
        std::vector<Bar> bars;
    };

    /// Throws only Cancelled.
    static ImportOutcome of(const QString& path, const ReadOptions& options, const ReadControl& control);

    std::shared_ptr<const Imported> imported; ///< Null after a problem.
    QString problem;
    QString option; ///< The setting that would settle the problem, and its plausible values.
    QStringList choices;

    QString headline;
    QStringList details;
    Bars lengths;
    Bars commonest;
    Preview firstRows;
};

} // namespace hazemap
