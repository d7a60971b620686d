#include "tests/support/sample_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>
#include <QXmlStreamReader>

#include <csignal>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace hazemap;
using namespace hazemap::test;

namespace {

struct Outcome {
    int status = -1; ///< -1 for a crash.
    QByteArray out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
};

Outcome outcomeOf(QProcess& process) {
    const bool exited = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

/// Runs the real program, without a display.
class CommandLineTest : public QObject {
    Q_OBJECT

    void start(QProcess& process, const QString& words, const char* locale = "C.UTF-8") const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE", "XDG_RUNTIME_DIR"}) {
            environment.remove(name);
        }
        environment.insert("LC_ALL", locale);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(HAZEMAP_PROGRAM, QProcess::splitCommand(words));
    }

    Outcome run(const QString& words, const char* locale = "C.UTF-8") const {
        QProcess process;
        start(process, words, locale);
        return outcomeOf(process);
    }

    QStringList files() const { return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden); }

    Scratch folder_;

private Q_SLOTS:
    void initTestCase() {
        for (const DataKind kind : sampleKinds) {
            const QString name =
                QStringList{"ratings", "sequences", "documents", "table", "choices"}[static_cast<int>(kind)];
            folder_.write(name + ".csv", sampleText(kind));
            const Outcome outcome = run(QString("train %1.csv --kind %1 -o %1.hazemap --json").arg(name));
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QCOMPARE(outcome.json()["data"].toObject()["kind"], name);
        }
        folder_.write("dates.csv", "user,time,page\na,03/04/2024 10:00,home\na,04/03/2024 10:01,cart\n"
                                   "b,05/04/2024 10:00,home\n");
        folder_.write("pairs.csv", "user,item\nu0,m3\nu0,m4\n");
        QVERIFY(QDir(folder_.path()).mkdir("parts"));
        folder_.write("parts/ratings.csv", sampleText(DataKind::Ratings));
        folder_.write("hostile.csv", sampleText(DataKind::Sequences).replace("home", "=<b>&\x1b[2J\u009b\uffff"));
        QCOMPARE(run("train hostile.csv -o hostile.hazemap").status, 0);
    }

    void commandsGiveTheirTables_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<int>("rows");
        QTest::newRow("predict ratings.hazemap pairs.csv") << "user,item,mean,sd,low,high,known" << 2;
        QTest::newRow("predict sequences.hazemap sequences.csv") << "id,symbol,probability" << 300;
        QTest::newRow("place table.hazemap table.csv") << "id,label,row,col,x,y,region" << 60;
        QTest::newRow("place ratings.hazemap ratings.csv --side items") << "id,label,row,col,x,y" << 30;
        QTest::newRow("place documents.hazemap documents.csv")
            << "id,label,row,col,x,y,probability,log_likelihood" << 60;
        QTest::newRow("recommend ratings.hazemap --user u1 --top 3") << "user,rank,item,label,mean,low,high" << 3;
        QTest::newRow("recommend ratings.hazemap --new ratings.csv --top 2") << "user,rank" << 120;
        QTest::newRow("recommend ratings.hazemap --item m1 --top 4") << "item,rank,similar" << 4;
        QTest::newRow("recommend choices.hazemap --user u1 --top 3") << "user,rank,item,label,score" << 3;
        QTest::newRow("recommend choices.hazemap --user u1 --why m0 --top 2")
            << "item,rank,score,reason,label,contribution" << 2;
        QTest::newRow("place choices.hazemap choices.csv") << "id,label,row,col,x,y,region,region_name,certainty" << 60;
        QTest::newRow("explore choices.hazemap --table ranking --regions 2") << "region,name,lists,users,ndcg" << 6;
        QTest::newRow("explore table.hazemap --table neighbours --id u1") << "rank,id,label,distance" << 50;
        QTest::newRow("explore sequences.hazemap --table paths") << "rank,count,share,path" << 30;
        QTest::newRow("explore sequences.hazemap --table funnel --steps home,boat --where length>9")
            << "step,name,reached,share,median_seconds" << 2;
        QTest::newRow("export sequences.hazemap --table members --side visitors") << "id,label,row,col" << 60;
        QTest::newRow("export table.hazemap --table members --where height>5") << "id,label,row,col" << 20;
        QTest::newRow("place table.hazemap table.csv --where not:height>5") << "id,label,row,col" << 40;
        QTest::newRow("compare choices.csv --methods guided,som") << "method,size,train_size,preset,seed,ndcg" << 2;
        QTest::newRow("export ratings.hazemap --table factors --side items") << "id,bias,mean1" << 30;
        QTest::newRow("export sequences.hazemap --table members")
            << "id,label,row,col,x,y,probability,log_likelihood,visitor" << 60;
        QTest::newRow("export table.hazemap --table regions --regions 3") << "region,name,size,share,stability" << 3;
        QTest::newRow("export table.hazemap --table history") << "stage,step,guided_rows_quantization_error" << 40;
        QTest::newRow("compare table.csv --kind table --sizes 2x2,3x3 --seeds 2") << "method,size,train_size" << 4;
        QTest::newRow("compare sequences.hazemap --models global,mixture --aspects 3") << "model,size" << 2;
    }

    void commandsGiveTheirTables() {
        QFETCH(QString, header);
        QFETCH(int, rows);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.err, "");
        QVERIFY2(outcome.out.startsWith(header.toUtf8()), outcome.out.left(200));
        QCOMPARE(csvRows(outcome.out).size(), rows);
    }

    void mistakesGetTheirStatusAndCause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("train ratings.csv") << 2 << "-o";
        QTest::newRow("train -o x.hazemap") << 2 << "DATA";
        QTest::newRow("train ratings.csv -o x.hazemap --colour red") << 2 << "colour";
        QTest::newRow("train ratings.csv -o x.hazemap --size 5000x5000") << 2 << "limit";
        QTest::newRow("train ratings.csv -o ./ratings.csv") << 2 << "overwrite";
        QTest::newRow("train parts -o parts/ratings.csv") << 2 << "overwrite";
        QTest::newRow("train --example nothing -o x.hazemap") << 2 << "movies";
        QTest::newRow("train absent.csv -o x.hazemap") << 1 << "absent.csv";
        QTest::newRow("train ratings.csv -o absent/x.hazemap") << 1 << "Cannot write";
        QTest::newRow("inspect dates.csv") << 1 << "--date-order";
        QTest::newRow("export ratings.hazemap") << 2 << "--table";
        QTest::newRow("export ratings.hazemap --table members -o ratings.hazemap") << 2 << "overwrite";
        QTest::newRow("recommend ratings.hazemap --all -o ratings.csv") << 2 << "overwrite";
        QTest::newRow("train sequences.csv -o x.hazemap --goal nowhere") << 1 << "nowhere";
        QTest::newRow("train table.hazemap --where height>5 -o table.hazemap") << 2 << "overwrite";
        QTest::newRow("export table.hazemap --table members --where heigt>5") << 1 << "height";
        QTest::newRow("explore sequences.hazemap --table funnel --steps home,bot") << 1 << "boat";
        QTest::newRow("explore table.hazemap --table update") << 1 << "continue";
        QTest::newRow("export ratings.hazemap --table aspects") << 1 << "sequences";
        QTest::newRow("export ratings.hazemap --table members --from-map som") << 1 << "som";
        QTest::newRow("export table.hazemap --table members --side items") << 1 << "ratings";
        QTest::newRow("export ratings.csv --table members") << 1 << "not a hazemap project";
        QTest::newRow("recommend ratings.hazemap --user nobody") << 1 << "nobody";
        QTest::newRow("recommend ratings.hazemap --all --user u1") << 2 << "exactly one";
        QTest::newRow("recommend ratings.hazemap --all --top -1") << 2 << "--top";
        QTest::newRow("recommend sequences.hazemap --all") << 1 << "ratings";
        QTest::newRow("compare table.hazemap --experiment paper") << 2 << "ratings";
        QTest::newRow("compare ratings.csv --plot x.bmp") << 2 << "png";
        QTest::newRow("compare ratings.csv --sizes 3x3,big") << 2 << "big";
    }

    void mistakesGetTheirStatusAndCause() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const QStringList before = files();
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
        QCOMPARE(files(), before);
    }

    void helpShowsDefaultsAndAnExample() {
        const QByteArray overview = run("--help").out;
        for (const QByteArray& command :
             QByteArray("inspect train predict place recommend explore compare export").split(' ')) {
            QVERIFY(overview.contains("\n  " + command));
            const Outcome help = run(command + " --help");
            QVERIFY(help.status == 0 && help.out.contains("Example:\n  hazemap " + command));
            QVERIFY(help.out.contains("default"));
            QCOMPARE(run("help " + command).out, help.out);
        }
        QVERIFY(run("--version").out.startsWith("hazemap "));
    }

    void compareDrawsItsResults() {
        const QString paper =
            "compare ratings.csv --experiment paper --sizes 2x2,3x3 --epochs 20 --iterations 20 --seeds 2";
        const Outcome outcome = run(paper + " --plot paper.svg");
        QCOMPARE(csvRows(outcome.out).size(), 12);
        QVERIFY(folder_.read("paper.svg").contains("PSOM 3x3"));
        QVERIFY(!folder_.read("paper.svg").contains("ublished"));
        QCOMPARE(run(paper + " --plot rmse.csv --figure test_rmse -o runs.csv").status, 0);
        const auto runs = csvRows(folder_.read("runs.csv"));
        const double mean = (runs.at(0)["test_rmse"].toDouble() + runs.at(6)["test_rmse"].toDouble()) / 2;
        QVERIFY(folder_.read("rmse.csv").contains(QByteArray::number(mean, 'f', 4)));
    }

    void whatTheProjectDoesNotKnowIsCounted() {
        folder_.write("new.csv", "user,item,rating\nme,m0,5\nme,unheard,1\nme,m1,2\n");
        const Outcome outcome = run("recommend ratings.hazemap --new new.csv --top 4 -o -");
        QVERIFY2(outcome.err.contains("1 of 3"), qPrintable(outcome.err));
        QCOMPARE(csvRows(outcome.out).size(), 4);
    }

    void withNothingHeldOutTheTestKeysAreNull() {
        const QJsonObject json = run("train ratings.csv -o x.hazemap --holdout 0 --json").json();
        QVERIFY(json["factors"]["test_rmse"].isNull() && json["maps"][0]["test_rmse"].isNull());
        QVERIFY(json["factors"]["train_rmse"].toDouble() > 0);
        QVERIFY(!json.contains("gtm"));
    }

    void degenerateDataTrainsOrIsRefused_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const char* text, const char* options, const char* expected) {
            QTest::newRow(name) << QByteArray(text) << options << expected;
        };
        add("empty", "", "", "refused");
        add("one rating", "user,item,rating\na,x,3\n", "", "unmapped");
        add("one user", "user,item,rating\na,x,3\na,y,4\na,z,1\na,w,2\na,v,2\n", "", "unmapped");
        add("one item", "user,item,rating\na,x,3\nb,x,4\nc,x,1\nd,x,2\ne,x,2\n", "", "unmapped");
        add("constant ratings", "user,item,rating\na,x,3\nb,y,3\nc,z,3\nd,w,3\n", "", "mapped");
        add("no overlap", "user,item,rating\na,x,3\nb,y,4\nc,z,1\nd,w,3\n", "--methods som,psom,weighted", "mapped");
        add("one event", "a\n", "--kind sequences --layout lines", "mapped");
        add("one symbol", "a a\na\na a a\n", "--kind sequences --layout lines --holdout 0.5", "mapped");
        add("one document", "id,text\n1,a few words\n", "--kind documents", "mapped");
        add("one row", "a,b\n1,2\n", "--kind table", "refused");
        add("one column", "a\n1.5\n2\n4\n8\n9\n", "--kind table", "mapped");
        add("constant table", "a,b\n1,2\n1,2\n1,2\n1,2\n1,2\n", "--kind table", "refused");
        add("gaps", "id,a,b,c\np,1,,7\nq,,,7\nr,2,3,7\ns,,5,7\nt,4,1,7\n", "--kind table", "mapped");
    }

    void degenerateDataTrainsOrIsRefused() {
        QFETCH(QByteArray, text);
        QFETCH(QString, options);
        QFETCH(QString, expected);
        folder_.write("odd.csv", text);
        const Outcome outcome = run("train odd.csv -o odd.hazemap --json " + options);
        QCOMPARE(outcome.status != 0, expected == "refused");
        if (outcome.status != 0) {
            QVERIFY2(outcome.status == 1 && outcome.err.startsWith("hazemap: "), qPrintable(outcome.err));
            return;
        }
        const bool mapped = outcome.json().contains("maps") || outcome.json().contains("gtm");
        QCOMPARE(mapped, expected == "mapped");
        QVERIFY(mapped || outcome.err.contains("cannot be mapped"));
        for (const QString command :
             {"export %1 --table members", "export %1 --table neurons", "export %1 --table regions", "place %1 odd.csv",
              "explore %1 --table traits --region 1", "explore %1 --table quality",
              "explore %1 --table change --new odd.csv", "export %1 --report -o odd.html"}) {
            const Outcome answer = run(command.arg("odd.hazemap"));
            QVERIFY2(answer.status == (mapped ? 0 : 1), qPrintable(command + ": " + answer.err));
        }
    }

    void exportedIdsAreGuardedUnlessRaw() {
        folder_.write("odd_ids.csv", sampleText(DataKind::Choices).replace("u1,", "@ann,"));
        QCOMPARE(run("train odd_ids.csv -o x.hazemap").status, 0);
        QVERIFY(run("recommend x.hazemap --user @ann").out.contains("\n'@ann,1,"));
        QVERIFY(run("recommend x.hazemap --user @ann --raw").out.contains("\n@ann,1,"));
    }

    void aFileThatTheShellAppendsToIsNotReplaced() {
        QProcess process;
        process.setStandardOutputFile(folder_.write("all.csv", "earlier\n"), QIODevice::Append);
        start(process, "export table.hazemap --table regions -o /dev/stdout");
        QCOMPARE(outcomeOf(process).status, 0);
        QVERIFY(folder_.read("all.csv").startsWith("earlier\nregion,name"));
    }

    void retrainingInPlaceKeepsNamesOrIsRefused() {
        QVERIFY(QFile::copy(QFINDTESTDATA("../project/fixtures/format1-ratings.hazemap"),
                            folder_.filePath("named.hazemap")));
        QCOMPARE(run("train named.hazemap -o named.hazemap --seed 2").status, 0);
        QVERIFY(run("export named.hazemap --table regions").out.contains("Bakers"));
        const QByteArray before = folder_.read("named.hazemap");
        const Outcome refused = run("train named.hazemap -o named.hazemap --methods none");
        QVERIFY2(refused.status == 1 && refused.err.contains("Bakers"), qPrintable(refused.err));
        QCOMPARE(folder_.read("named.hazemap"), before);
        QCOMPARE(run("train named.hazemap -o named.hazemap --methods none --forget-names").status, 0);
    }

    void newDataContinuesAProject() {
        folder_.write("later.csv", sampleText(DataKind::Choices, 90, 2));
        QCOMPARE(run("train later.csv --continue choices.hazemap -o x.hazemap").status, 0);
        QCOMPARE(run("explore x.hazemap --table update").out.count('\n'),
                 run("export choices.hazemap --table regions").out.count('\n'));
    }

    void labelsCarryOverAndTheFilterReachesRecommendations() {
        QByteArray labels = "item,title,genre\n";
        for (int item = 0; item < 30; ++item) {
            labels += QString("m%1,Song %1,%2\n").arg(item).arg(item < 20 ? "pop" : "jazz").toUtf8();
        }
        folder_.write("songs.csv", labels);
        folder_.write("next.csv", sampleText(DataKind::Choices, 90, 2));
        QCOMPARE(run("train choices.csv --item-labels songs.csv --test next.csv -o songs.hazemap").status, 0);
        QCOMPARE(run("train next.csv --continue songs.hazemap -o songs.hazemap").status, 0);
        QVERIFY(csvRows(run("explore songs.hazemap --table ranking").out).front()["ndcg"].toDouble() > 0.3);
        for (const QString question : {"--user u1", "--item m1"}) {
            const auto lines = csvRows(run("recommend songs.hazemap --top 4 --where genre=jazz " + question).out);
            QCOMPARE(lines.size(), 4);
            for (const auto& line : lines) {
                QVERIFY2(line["label"].startsWith("Song 2") && line["label"].size() == 7, qPrintable(line["label"]));
            }
        }
        QVERIFY(run("export songs.hazemap --table members --where genre=jazz").err.contains("has no effect"));
    }

    void oneRowIsNotCertain() {
        const auto lines = csvRows(run("explore table.hazemap --table change --where id=u1").out);
        QVERIFY(lines.front()["new_share_margin"].toDouble() > 0.7);
    }

    void aDateMeansItsWholeDay() {
        QCOMPARE(csvRows(run("export sequences.hazemap --table members --where start=2023-11-15").out).size(), 24);
    }

    void aProjectCanBeWrittenToAPipe() {
        const Outcome outcome = run("train table.csv -o /dev/stdout");
        QVERIFY2(outcome.status == 0 && outcome.out.startsWith("PK"), qPrintable(outcome.err));
    }

    void noOutputReplacesWorkUnasked() {
        QVERIFY(QFile::copy(QFINDTESTDATA("../project/fixtures/format1-ratings.hazemap"),
                            folder_.filePath("mine.hazemap")));
        const QByteArray before = folder_.read("mine.hazemap");
        QCOMPARE(run("train table.csv -o mine.hazemap").status, 1);
        QCOMPARE(run("export table.hazemap --table regions -o mine.hazemap").status, 2);
        QCOMPARE(folder_.read("mine.hazemap"), before);
        QCOMPARE(run("train table.csv -o mine.hazemap --forget-names").status, 0);
    }

    void theReportOfAHugeMapIsSmall() {
        QCOMPARE(run("train table.csv --kind table --size 120x120 --epochs 1 -o x.hazemap").status, 0);
        QCOMPARE(run("export x.hazemap --report -o x.html").status, 0);
        QVERIFY(folder_.read("x.html").size() < 2'000'000);
    }

    void usersTextStaysTextInFiles() {
        const Outcome plot = run("export hostile.hazemap --plot transitions -o hostile.svg");
        QCOMPARE(plot.err, "");
        QXmlStreamReader svg(folder_.read("hostile.svg"));
        bool labelled = false;
        while (!svg.atEnd()) {
            labelled |= svg.readNext() == QXmlStreamReader::Characters && svg.text().startsWith(u"=<b>&");
        }
        QVERIFY2(labelled && !svg.hasError(), qPrintable(svg.errorString()));

        QCOMPARE(run("export hostile.hazemap --report -o hostile.html").status, 0);
        QVERIFY(folder_.read("hostile.html").contains("=&lt;b&gt;&amp;"));
        QVERIFY(!folder_.read("hostile.html").contains("=<b>"));
        QVERIFY(run("predict hostile.hazemap hostile.csv").out.contains(",'=<b>&\x1b[2J"));
    }

    void usersTextDoesNotSteerATerminal() {
        QFile terminal;
        const int descriptor = posix_openpt(O_RDWR | O_NOCTTY);
        if (descriptor < 0 || grantpt(descriptor) != 0 || unlockpt(descriptor) != 0) {
            QSKIP("This system has no terminals.");
        }
        QVERIFY(terminal.open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFileDevice::AutoCloseHandle));
        folder_.write("visit.txt", "river\n");
        QProcess process;
        process.setStandardOutputFile(ptsname(descriptor));
        start(process, "predict hostile.hazemap visit.txt --top 0");
        QCOMPARE(outcomeOf(process).status, 0);
        QVERIFY(terminal.read(4096).contains("=<b>&\ufffd[2J\ufffd"));
    }

    void aGermanLocaleChangesNoFile() {
        const QString train = "train table.csv --kind table -o x.hazemap --holdout 0.25 --radius 2.5:0.5";
        QCOMPARE(run(train).status, 0);
        const QByteArray neurons = run("export x.hazemap --table neurons").out;
        QVERIFY(run(train, "de_DE.UTF-8").out.contains("0,"));
        QCOMPARE(run("export x.hazemap --table neurons", "de_DE.UTF-8").out, neurons);
    }

    void aFullDiskLeavesTheOldFile_data() {
        QTest::addColumn<int>("limit");
        QTest::newRow("train ratings.csv -o old") << 0;
        QTest::newRow("train sequences.csv -o old") << 50'000;
        QTest::newRow("export table.hazemap --table members -o old") << 100;
        QTest::newRow("export table.hazemap --report -o old") << 1000;
        QTest::newRow("export table.hazemap --plot hits -o old.png") << 1000;
        QTest::newRow("export table.hazemap --plot hits -o old.pdf") << 1000;
    }

    void aFullDiskLeavesTheOldFile() {
        QFETCH(int, limit);
        const QString name = QString(QTest::currentDataTag()).section(u' ', -1);
        folder_.write(name, "precious");
        const QStringList before = files();
        QProcess process;
        process.setChildProcessModifier([limit] {
            const rlimit size{static_cast<rlim_t>(limit), static_cast<rlim_t>(limit)};
            setrlimit(RLIMIT_FSIZE, &size);
        });
        start(process, QTest::currentDataTag());
        const Outcome outcome = outcomeOf(process);
        QVERIFY2(outcome.status == 1 && outcome.err.contains("Cannot write " + name + ": " + qt_error_string(EFBIG)),
                 qPrintable(outcome.err));
        QCOMPARE(folder_.read(name), "precious");
        QCOMPARE(files(), before);
    }

    void aFullStandardOutputIsAFailure() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no /dev/full.");
        }
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        start(process, "export table.hazemap --table neurons");
        QCOMPARE(outcomeOf(process).status, 1);
    }

    void aSignalDuringASaveLeavesTheOldFile_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("status");
        QTest::newRow("interrupt") << SIGINT << 130;
        QTest::newRow("kill") << SIGKILL << -1;
    }

    void aSignalDuringASaveLeavesTheOldFile() {
        QFETCH(int, signal);
        QFETCH(int, status);
        if (!QFile::exists("/proc/self/io")) {
            QSKIP("This system does not say how much a process has written.");
        }
        QCOMPARE(run("train --example movies -o movies.hazemap --components 2 --methods none").status, 0);
        folder_.write("old", "precious");
        QProcess process;
        start(process, "recommend movies.hazemap --all --top 0 -o old");
        const auto written = [&process] {
            QFile counts(QString("/proc/%1/io").arg(process.processId()));
            return counts.open(QIODevice::ReadOnly) ? counts.readAll().split('\n').value(1).mid(7).toLongLong() : 0;
        };
        QVERIFY(QTest::qWaitFor([&] { return written() > 100'000; }, 60'000));
        kill(static_cast<pid_t>(process.processId()), signal);
        QCOMPARE(outcomeOf(process).status, status);
        QCOMPARE(folder_.read("old"), "precious");
    }

    void ctrlCEndsALongRun() {
        QProcess process;
        start(process, "compare table.csv --kind table --epochs 20000 --seeds 1000");
        QVERIFY(process.waitForReadyRead(60'000));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QCOMPARE(outcomeOf(process).status, 130);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
