#include "tests/support/sample_files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <sys/resource.h>

using namespace hazemap;
using namespace hazemap::test;

namespace {

constexpr double megabyte = 1e6;

/// A header, and `line(row, at, draw)` for `length` places in each row. Half of a row's draws fall in its own fifth of
/// `range`.
QByteArray madeUp(const QByteArray& header, int rows, int length, int range, const auto& line) {
    QByteArray text = header;
    for (int row = 0; row < rows; ++row) {
        for (int at = 0; at < length; ++at) {
            const auto draw = static_cast<int>(randomBits(row, at) % (at % 2 == 0 ? range : range / 5));
            text += line(QByteArray::number(row), at, (draw + row % 5 * (range / 5)) % range);
        }
    }
    return text;
}

QByteArray wordOf(int number) {
    QByteArray word = "z";
    for (; number > 0; number /= 12) {
        word += "bcdfghjkpqvx"[number % 12];
    }
    return word;
}

struct LimitedRun {
    bool finished = false;
    QString message;
    double peak = 0; ///< Of the address space, which holds all that is resident.

    bool wasRefused() const { return message.contains("Try a smaller map"); }

    /// The first or the second size that the message names.
    double size(int which) const {
        const auto match = QRegularExpression(R"(about ([\d.]+) (\w+) of memory, and ([\d.]+) (\w+))").match(message);
        const auto thousands = QStringList{"bytes", "kB", "MB", "GB"}.indexOf(match.captured(2 * which + 2));
        return match.captured(2 * which + 1).toDouble() * std::pow(1000.0, thousands);
    }
};

} // namespace

/// Trains with the real program under a limit on its address space, as `ulimit -v` sets it.
class MemoryTest : public QObject {
    Q_OBJECT

    LimitedRun train(double limit) const {
        QFETCH(QString, words);
        QProcess process;
        process.setChildProcessModifier([limit] {
            const rlimit bytes{static_cast<rlim_t>(limit), static_cast<rlim_t>(limit)};
            setrlimit(RLIMIT_AS, &bytes);
        });
        process.setWorkingDirectory(folder_.path());
        process.start(HAZEMAP_PROGRAM,
                      QProcess::splitCommand(QString("train %1 --threads 2 -o out.hazemap").arg(words)));
        process.waitForStarted();
        const QRegularExpression peakLine(R"(VmPeak:\s*(\d+) kB)");
        LimitedRun run;
        while (process.state() != QProcess::NotRunning) {
            if (QFile status(QString("/proc/%1/status").arg(process.processId())); status.open(QIODevice::ReadOnly)) {
                run.peak = std::max(run.peak, 1024 * peakLine.match(status.readAll()).captured(1).toDouble());
            }
            process.waitForFinished(5);
        }
        run.finished = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        run.message = QString::fromUtf8(process.readAllStandardError());
        return run;
    }

    Scratch folder_;

private Q_SLOTS:
    void initTestCase() {
        // A sanitizer reserves terabytes of addresses, so nothing starts under a limit.
        if (QFile status("/proc/self/statm");
            !status.open(QIODevice::ReadOnly) || status.readAll().split(' ').front().toDouble() > 1e8) {
            QSKIP("The address space cannot be measured here.");
        }
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LANGUAGE");
        const auto number = [](int value) { return QByteArray::number(value); };
        folder_.write(
            "ratings.csv", madeUp("user,item,rating\n", 50'000, 4, 300, [&](const QByteArray& user, int at, int item) {
                return QByteArray('u' + user + ",i" + number(item) + ',' + number(1 + (item + at) % 5) + '\n');
            }));
        folder_.write("choices.csv", madeUp("user,item\n", 40'000, 4, 300, [&](const QByteArray& user, int, int item) {
                          return QByteArray('u' + user + ",i" + number(item) + '\n');
                      }));
        folder_.write("visits.csv",
                      madeUp("session,step,page\n", 5000, 20, 200, [&](const QByteArray& visit, int at, int page) {
                          return QByteArray('s' + visit + ',' + number(at) + ",p" + number(page) + '\n');
                      }));
        folder_.write("texts.csv", madeUp("id,text", 3000, 50, 15'000, [&](const QByteArray& id, int at, int word) {
                          return QByteArray((at == 0 ? "\nd" + id + ',' : QByteArray(" ")) + wordOf(word));
                      }));
        QByteArray columns = "id";
        for (int column = 0; column < 200; ++column) {
            columns += ",c" + number(column);
        }
        folder_.write("table.csv", madeUp(columns, 300, 200, 1000, [&](const QByteArray& id, int at, int value) {
                          return QByteArray((at == 0 ? "\nr" + id : QByteArray()) + ',' + number(value) + ".5");
                      }));
    }

    void whatIsNotRefusedFinishes_data() {
        QTest::addColumn<QString>("words");
        for (const char* words : {
                 "ratings.csv --ranker off --components 5 --iterations 3 --epochs 2",
                 "ratings.csv --ranker off --components 30 --iterations 3 --epochs 2 --methods weighted",
                 "choices.csv --epochs 2",
                 "visits.csv --iterations 3",
                 "visits.csv --iterations 2 --model gtm",
                 "texts.csv --iterations 3",
                 "table.csv --kind table --size 90x90 --epochs 2",
                 "table.csv --kind table --size 90x90 --epochs 2 --methods som",
             }) {
            QTest::newRow(words) << words;
        }
    }

    /// A refusal tells the estimate, and how much of the limit was already in use. From those follows the lowest limit
    /// that the program accepts.
    void whatIsNotRefusedFinishes() {
        constexpr double step = 15 * megabyte;
        double limit = 90 * megabyte;
        LimitedRun refused;
        while (!refused.wasRefused()) { // lower limits stop the program while it loads or reads
            limit += step;
            refused = train(limit);
            QVERIFY2(!refused.finished && limit < 1000 * megabyte, qPrintable("Never refused. " + refused.message));
        }
        const double estimate = refused.size(0);
        const double inUse = limit - refused.size(1);

        // What reading leaves behind varies with the timing of threads.
        LimitedRun run = train(inUse + estimate + megabyte);
        for (int more = 1; run.wasRefused() && more <= 5; ++more) {
            run = train(inUse + estimate + 5 * more * megabyte);
        }
        QVERIFY2(run.finished, qPrintable(run.message));
        const double needed = run.peak - inUse;
        qInfo("estimated %.0f MB, needed %.0f MB", estimate / megabyte, needed / megabyte);
        // The constant stands for the small things, and for freed memory that is used again.
        QCOMPARE_LE(estimate, 2 * needed + 60 * megabyte);
    }
};

QTEST_GUILESS_MAIN(MemoryTest)
#include "memory_test.moc"
