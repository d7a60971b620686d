#include "core/download/download.h"
#include "core/download/example_cache.h"
#include "core/storage/zip.h"
#include "tests/support/loopback_server.h"
#include "tests/support/real_data.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QCryptographicHash>
#include <QMessageBox>
#include <QNetworkProxy>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <fcntl.h>
#include <unistd.h>

using namespace hazemap;
using test::LoopbackServer;

namespace {

QByteArray zipOf(const std::vector<std::pair<std::string, QByteArray>>& files) {
    QByteArray bytes;
    ZipWriter zip([&bytes](std::string_view more) { bytes.append(QByteArrayView(more)); });
    for (const auto& [name, content] : files) {
        zip.begin(name, content.size());
        zip.write(content.toStdString());
    }
    zip.finish();
    return bytes;
}

QByteArray gzipped(const QByteArray& bytes) {
    QProcess gzip;
    gzip.start("gzip", {"-1"});
    gzip.write(bytes);
    gzip.closeWriteChannel();
    gzip.waitForFinished();
    return gzip.readAllStandardOutput();
}

QByteArray realFile(std::string_view name) {
    QFile file(QString::fromStdString(test::realData(name)));
    return file.exists() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const UserError& error) {
        return error.message();
    }
    return {};
}

const QByteArray visits = QByteArray("1 2 2 3\n2 1\n3 3 1 2 1\n").repeated(20);

} // namespace

/// Every address in this test is that of its own server.
class PublicExamplesTest : public QObject {
    Q_OBJECT

    PublicExample sample() const {
        return {.example = {.name = "sample"},
                .terms = "Be kind.",
                .address = server_->address() + "sample.zip",
                .archiveBytes = 2000,
                .mainFile = "visits.seq",
                .sha256 = QCryptographicHash::hash(visits, QCryptographicHash::Sha256).toHex(),
                .otherFiles = {"README"}};
    }

    /// The exit status, and standard error.
    static std::pair<int, QString> inspect(const QStringList& options, const QString& input) {
        QProcess process;
        process.setStandardInputFile(input);
        QEventLoop loop;
        connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
        process.start(HAZEMAP_PROGRAM, QStringList{"inspect", "--example", "msnbc"} + options);
        loop.exec();
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardError())};
    }

    std::unique_ptr<LoopbackServer> server_;
    std::unique_ptr<QTemporaryDir> home_;

private Q_SLOTS:
    /// A failure here skips the test that would follow.
    void init() {
        server_ = std::make_unique<LoopbackServer>();
        home_ = std::make_unique<QTemporaryDir>();
        qputenv("XDG_CACHE_HOME", home_->filePath("cache").toUtf8());
        qputenv("XDG_CONFIG_HOME", home_->filePath("config").toUtf8());
        qputenv("HAZEMAP_EXAMPLES_MIRROR", server_->address().toUtf8());
        qputenv("LANGUAGE", "en");
        qputenv("no_proxy", "127.0.0.1");
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        for (const char* name : {"ml-100k", "msnbc"}) {
            QVERIFY(findPublicExample(name)->address.startsWith(server_->address()));
        }
        QVERIFY(cacheFolder(sample()).startsWith(home_->path()));
    }

    void downloadsOnceAndKeepsOnlyItsOwnFiles() {
        server_->send(LoopbackServer::ok(
            zipOf({{"../README", "Hello"}, {"data/visits.seq.gz", gzipped(visits)}, {"index.html", "<p>"}})));
        QVERIFY(termsToAccept(sample()).contains("Be kind."));
        std::vector<double> progress;
        const Imported input =
            loadExample(sample(), Terms::Accepted, {.progress = [&](double done) { progress.push_back(done); }});
        QCOMPARE(input.summary.rowsRead, Offset{60});
        QCOMPARE(input.name, "sample");
        QVERIFY(!input.synthetic);
        QVERIFY(!progress.empty() && progress.front() < 0.9 && std::ranges::is_sorted(progress));
        QCOMPARE(QDir(cacheFolder(sample())).entryList(QDir::Files), QStringList({"README", "visits.seq"}));

        QCOMPARE(termsToAccept(sample()), QString());
        QCOMPARE(loadExample(sample(), Terms::NotAccepted).summary.rowsRead, Offset{60});
        QCOMPARE(server_->requests, QStringList("/sample.zip"));

        saveFile(cachedMainFile(sample()), visits.left(100));
        QVERIFY(!termsToAccept(sample()).isEmpty());
        QCOMPARE(loadExample(sample(), Terms::Accepted).summary.rowsRead, Offset{60});
    }

    void asksForNothingWithoutConsent() {
        QVERIFY(errorOf([&] { loadExample(sample(), Terms::NotAccepted); }).contains("terms"));
        QCOMPARE(server_->requests, QStringList());
    }

    void explainsAFailureAndCachesNothing_data() {
        const QByteArray good = LoopbackServer::ok(zipOf({{"README", "Hello"}, {"visits.seq", visits}}));
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<QString>("message");
        QTest::newRow("hangs up") << QByteArray() << "you are online";
        QTest::newRow("cut short") << good.chopped(200) << "you are online";
        QTest::newRow("moved away") << QByteArray("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
                                    << "status 404";
        QTest::newRow("a login page") << LoopbackServer::ok("<html>Log in</html>") << "not the expected data";
        QTest::newRow("altered") << LoopbackServer::ok(zipOf({{"README", "Hello"}, {"visits.seq", visits + "1\n"}}))
                                 << "not the expected data";
        QTest::newRow("too large") << "HTTP/1.1 200 OK\r\n\r\n" + QByteArray(9000, 'x') << "more than expected";
    }

    void explainsAFailureAndCachesNothing() {
        QFETCH(QByteArray, response);
        QFETCH(QString, message);
        server_->send(response);
        const QString error = errorOf([&] { loadExample(sample(), Terms::Accepted); });
        QVERIFY2(error.contains(message), qPrintable(error));
        QVERIFY(!QFileInfo::exists(cacheFolder(sample())));
    }

    void givesUpOnASilentServer() {
        const Download download{server_->address(), 10, 10, std::chrono::milliseconds(50)};
        QVERIFY(errorOf([&] { fetch(download); }).contains("no answer"));
    }

    void cancelsHalfWay() {
        server_->answer = [](QTcpSocket& socket) { socket.write(LoopbackServer::ok(visits).chopped(10)); };
        std::stop_source stop;
        const ReadControl control{stop.get_token(), [&stop](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadExample(sample(), Terms::Accepted, control));
        QVERIFY(!isCached(sample()));
    }

    void commandLineNeedsAYes() {
        server_->send("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
        const auto [status, error] = inspect({}, QProcess::nullDevice());
        QCOMPARE(status, 1);
        QVERIFY2(error.contains("Creative Commons") && error.contains("--accept-terms"), qPrintable(error));

        const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        const auto closer = qScopeGuard([terminal] { close(terminal); });
        QVERIFY(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        for (const std::string_view answer : {"\n", "no\n", "y\n"}) {
            QCOMPARE(server_->requests.size(), 0);
            QCOMPARE(write(terminal, answer.data(), answer.size()), std::ssize(answer));
            QCOMPARE(inspect({}, ptsname(terminal)).first, 1);
        }
        QCOMPARE(server_->requests, QStringList("/msnbc+com+anonymous+web+data.zip"));
    }

    void commandLineReadsMsnbc() {
        const QByteArray archive = realFile("msnbc/msnbc990928.zip");
        if (archive.isEmpty()) {
            QSKIP("HAZEMAP_DATA is not set.");
        }
        server_->send(LoopbackServer::ok(archive));
        const auto [status, error] = inspect({"--accept-terms"}, QProcess::nullDevice());
        QVERIFY2(status == 0 && error.contains("Creative Commons"), qPrintable(error));
        QCOMPARE(loadExample("msnbc", Terms::NotAccepted).summary.rowsRead, Offset{989'818});
    }

    void windowAsksThenOpensMovieLens() {
        MainWindow window;
        const auto open = [&window](QMessageBox::StandardButton answer) {
            QTimer::singleShot(0, &window,
                               [&window, answer] { window.findChild<QMessageBox*>()->button(answer)->click(); });
            window.files().openExample("ml-100k", {{"methods", "none"}, {"components", "2"}, {"iterations", "2"}});
        };
        open(QMessageBox::No);
        QVERIFY(!Job::anyIsBusy());
        QCOMPARE(server_->requests, QStringList());

        if (realFile("ml-100k/u.data").isEmpty()) {
            QSKIP("HAZEMAP_DATA is not set.");
        }
        std::vector<std::pair<std::string, QByteArray>> files;
        for (const char* name :
             {"ml-100k/README", "ml-100k/u.data", "ml-100k/u.item", "ml-100k/u.user", "ml-100k/u1.test"}) {
            files.emplace_back(name, realFile(name));
        }
        server_->send(LoopbackServer::ok(zipOf(files)));
        open(QMessageBox::Yes);
        QTRY_VERIFY_WITH_TIMEOUT(window.document().isOpen(), 60'000);
        const Project project = window.document().project();
        const auto& ratings = std::get<Ratings>(project.data());
        QCOMPARE(ratings.byUser.entryCount(), Offset{100'000});
        QVERIFY(ratings.items.label(ratings.items.ids.find("1")) == "Toy Story (1995)");
        QVERIFY(!ratings.users.attributes.empty());
    }
};

QTEST_MAIN(PublicExamplesTest)
#include "public_examples_test.moc"
