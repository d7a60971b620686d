#pragma once

#include "core/output/csv_writer.h"
#include "ui/document/tasks.h"
#include "ui/figures/figure.h"

#include <QWidget>

namespace hazemap {

/// Asks where to export something, and writes it in the background. Each `name` is a file's, without the extension.
class Exporter : public QObject {
    Q_OBJECT
public:
    /// Failures are reported by `tasks`.
    Exporter(Tasks& tasks, QWidget* window) : tasks_(tasks), window_(window) {}

    void exportFigure(const FigurePointer& figure, const QString& name);
    void exportTable(const QString& name, const std::function<void(CsvWriter&)>& write);
    /// For a path that the user has already chosen.
    void writeFile(const QString& path, std::function<void()> write);

Q_SIGNALS:
    void reported(const QString& message);

private:
    Tasks& tasks_;
    QWidget* window_;
};

void copyToClipboard(const Figure& figure);

} // namespace hazemap
