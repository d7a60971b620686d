#pragma once

#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>

#include <unistd.h>

namespace hazemap::test {

/// A PostgreSQL of its own, on a free port of the loopback address, which asks for a password.
class PostgresServer {
public:
    static inline const QString password = QStringLiteral("opensesame");

    PostgresServer() {
        const QFileInfoList versions =
            QDir(QStringLiteral("/usr/lib/postgresql")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        if (versions.isEmpty() || !QFile::exists(versions.last().filePath() + "/bin/initdb")) {
            return;
        }
        programs_ = versions.last().filePath() + "/bin/";
        if (QTcpServer probe; probe.listen(QHostAddress::LocalHost)) {
            port_ = QString::number(probe.serverPort());
        }
        if (QFile file(folder_.filePath("password")); file.open(QIODevice::WriteOnly)) {
            file.write(password.toUtf8());
        }
        if (geteuid() == 0) {
            QProcess::execute("chown", {"-R", "postgres", folder_.path()});
        }
        started_ = call("initdb", {"-D", "data", "-U", "reader", "--pwfile=password", "--auth-local=trust",
                                   "--auth-host=scram-sha-256", "-E", "UTF8", "--no-locale", "--no-sync"}) &&
                   call("pg_ctl", {"start", "-D", "data", "-l", "log", "-o",
                                   "-h 127.0.0.1 -F -p " + port_ + " -k " + folder_.path()});
    }
    Q_DISABLE_COPY_MOVE(PostgresServer)
    ~PostgresServer() {
        if (started_) {
            call("pg_ctl", {"stop", "-D", "data", "-m", "immediate"});
        }
    }

    bool isInstalled() const { return !programs_.isEmpty(); }
    QString address() const { return "postgresql://reader@127.0.0.1:" + port_ + "/postgres"; }
    bool run(const QString& sql) const {
        return started_ &&
               call("psql", {"-X", "-h", folder_.path(), "-p", port_, "-U", "reader", "-c", sql, "postgres"});
    }

private:
    /// The server refuses to run as root.
    bool call(const QString& program, const QStringList& arguments) const {
        QStringList words = geteuid() == 0
                                ? QStringList{"setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"}
                                : QStringList();
        words << programs_ + program << arguments;
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(words[0], words.mid(1));
        return process.waitForFinished(120'000) && process.exitCode() == 0;
    }

    QTemporaryDir folder_;
    QString programs_;
    QString port_;
    bool started_ = false;
};

} // namespace hazemap::test
