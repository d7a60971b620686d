#include "app/console.h"

#include "app/interrupt.h"
#include "app/text.h"
#include "core/import/utf8.h"

#include <QJsonDocument>

#include <cstdio>

#include <unistd.h>

namespace hazemap {
namespace {

constexpr qint64 millisecondsPerFrame = 100;
constexpr qsizetype barWidth = 24;
constexpr const char* wipeLine = "\r\x1b[K";

/// Text from a file must not steer the terminal.
QString withoutControls(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

void printBytes(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
        throw UserError(AppText::tr("Cannot write the output: %1.").arg(qt_error_string()));
    }
}

/// Exact for a program that reads them, and harmless on a terminal. `lines` ends at the end of one.
void printData(std::string_view lines) {
    static const bool isTerminal = isatty(STDOUT_FILENO) != 0;
    if (isTerminal) {
        print(fromUtf8(lines));
    } else {
        printBytes(lines);
    }
}

} // namespace

void print(const QString& text) {
    printBytes(withoutControls(text).toStdString());
}

void print(const QJsonObject& json) {
    printData(QJsonDocument(json).toJson().toStdString());
}

void print(const std::vector<Fact>& facts) {
    qsizetype width = 0;
    for (const Fact& fact : facts) {
        width = std::max(width, fact.name.size());
    }
    for (const Fact& fact : facts) {
        print(fact.name.leftJustified(width + 2) + fact.value + u'\n');
    }
}

void printCsv(const QString& path, const Arguments& arguments, const std::function<void(CsvWriter&)>& write) {
    const CsvText text = arguments.has("raw") ? CsvText::Raw : CsvText::Guarded;
    if (path.isEmpty()) {
        CsvWriter csv(printData, text);
        write(csv);
        csv.finish();
    } else {
        const DeferredInterrupt interrupt;
        saveCsv(path, write, interrupt.token(), text);
    }
}

void report(const QString& message) {
    std::fprintf(stderr, "hazemap: %s\n", qUtf8Printable(withoutControls(message)));
}

void warn(const QString& message) {
    report(AppText::tr("warning: %1").arg(message));
}

ProgressBar::ProgressBar() {
    sinceDrawn_.start();
}

void ProgressBar::show(const QString& text, double fraction) {
    static const bool isTerminal = isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
    if (!isTerminal || sinceDrawn_.elapsed() < millisecondsPerFrame) {
        return;
    }
    const auto filled = static_cast<qsizetype>(std::clamp(fraction, 0.0, 1.0) * barWidth);
    const QString bar = QString(filled, u'█').leftJustified(barWidth, u'░');
    std::fprintf(stderr, "%s%s %s", wipeLine, qUtf8Printable(bar), qUtf8Printable(text));
    sinceDrawn_.restart();
    drawn_ = true;
}

void ProgressBar::wipe() {
    if (std::exchange(drawn_, false)) {
        std::fputs(wipeLine, stderr);
    }
}

} // namespace hazemap
