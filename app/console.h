#pragma once

#include "app/command.h"
#include "core/output/csv_writer.h"
#include "core/scene/summary.h"

#include <QElapsedTimer>

// Results go to standard output, and everything else to standard error.

namespace hazemap {

/// These throw UserError if standard output cannot be written.
void print(const QString& text);
void print(const QJsonObject& json);
void print(const std::vector<Fact>& facts);

/// Writes a table to `path`, or to standard output if that is empty.
void printCsv(const QString& path, const Arguments& arguments, const std::function<void(CsvWriter&)>& write);

void report(const QString& message);
void warn(const QString& message);

/// A line on a terminal that appears once work has taken a moment, and is wiped afterwards. Elsewhere, nothing.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar() { wipe(); }

    void show(const QString& text, double fraction);
    void wipe();

private:
    QElapsedTimer sinceDrawn_;
    bool drawn_ = false;
};

} // namespace hazemap
