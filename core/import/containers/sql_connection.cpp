#include "core/import/containers/sql_connection.h"

#include "core/import/containers/containers.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QUuid>

#include <sqlite3.h>

#include <map>
#include <mutex>

namespace hazemap {
namespace {

std::mutex passwordMutex;
std::map<QString, QString> passwords;

} // namespace

void rememberPassword(const QString& database, const QString& password) {
    const std::scoped_lock lock(passwordMutex);
    passwords[database] = password;
}

namespace input {

bool isServerAddress(const QString& path) {
    return path.startsWith(u"postgresql://") || path.startsWith(u"postgres://") || path.startsWith(u"odbc:");
}

SqlAddress SqlAddress::ofServer(const QString& address) {
    static const QRegularExpression secret(QStringLiteral(R"(://[^/@:]*:[^@]*@|(pwd|password|token|secret)\s*=)"),
                                           QRegularExpression::CaseInsensitiveOption);
    if (address.contains(secret) || QUrl::fromPercentEncoding(address.toUtf8()).contains(secret)) {
        throw UsageError(Import::tr("The address of a database is saved with the project, so it must not hold a "
                                    "password. Put that in ~/.pgpass, PGPASSWORD or the ODBC source."));
    }
    const std::scoped_lock lock(passwordMutex);
    const QString& password = passwords[address];
    if (address.startsWith(u"odbc:")) {
        return {.driver = QStringLiteral("QODBC"),
                .title = address,
                .database = address.mid(5),
                .password = password,
                .options = QStringLiteral("SQL_ATTR_ACCESS_MODE=SQL_MODE_READ_ONLY;SQL_ATTR_LOGIN_TIMEOUT=10")};
    }
    const QUrl url(address);
    if (!url.isValid()) {
        throw UsageError(Import::tr("The address of a database is postgresql://USER@HOST/NAME or odbc:SOURCE."));
    }
    return {QStringLiteral("QPSQL"),
            address,
            url.path().mid(1),
            url.host(),
            url.port(),
            url.userName(),
            password,
            QStringLiteral("connect_timeout=10;") + url.query(QUrl::FullyDecoded).replace(u'&', u';')};
}

SqlAddress SqlAddress::ofFile(const QString& path) {
    return {.driver = QStringLiteral("QSQLITE"),
            .title = QFileInfo(path).fileName(),
            .database = QFileInfo(path).absoluteFilePath(),
            .options = QStringLiteral("QSQLITE_OPEN_READONLY")};
}

SqlConnection::Name::Name() : text(QUuid::createUuid().toString()) {}

SqlConnection::Name::~Name() {
    QSqlDatabase::removeDatabase(text);
}

SqlConnection::SqlConnection(SqlAddress address) : address_(std::move(address)) {
    if (!QSqlDatabase::isDriverAvailable(address_.driver)) {
        throw UserError(
            inFile(address_.title, Import::tr("Qt's database driver %1 is not installed.").arg(address_.driver)));
    }
    database_ = QSqlDatabase::addDatabase(address_.driver, name_.text);
    database_.setDatabaseName(address_.database);
    database_.setHostName(address_.host);
    database_.setPort(address_.port);
    database_.setConnectOptions(address_.options);
    database_.setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!database_.open(address_.user, address_.password)) {
        const QSqlError cause = database_.lastError();
        if (cause.text().contains(u"password", Qt::CaseInsensitive) || cause.nativeErrorCode().contains(u"28000")) {
            throw AmbiguousInput(error(cause).message(), QStringLiteral("database"));
        }
        throw error(cause);
    }
    if (QSqlQuery query(database_);
        address_.driver == u"QPSQL" &&
        !query.exec(QStringLiteral("SET SESSION CHARACTERISTICS AS TRANSACTION READ ONLY"))) {
        throw error(query.lastError());
    }
    // It is never committed, in case a driver ignores the wish to only read.
    database_.transaction();
}

std::function<void()> SqlConnection::interrupter() const {
    QSqlQuery query(database_);
    if (address_.driver == u"QPSQL" && query.exec(QStringLiteral("SELECT pg_backend_pid()")) && query.next()) {
        return [address = address_, process = query.value(0).toInt()] {
            try {
                const SqlConnection second(address);
                QSqlQuery(second.database()).exec(QStringLiteral("SELECT pg_cancel_backend(%1)").arg(process));
            } catch (const UserError&) {
                return; // A server that cannot be reached has dropped the query too.
            }
        };
    }
    // Qt may have been built with a SQLite of its own, whose handles ours must not touch.
    if (address_.driver == u"QSQLITE" && query.exec(QStringLiteral("SELECT sqlite_source_id()")) && query.next() &&
        query.value(0).toString() == QLatin1String(sqlite3_sourceid())) {
        return [handle = *static_cast<sqlite3* const*>(database_.driver()->handle().constData())] {
            sqlite3_interrupt(handle);
        };
    }
    return [] {};
}

UserError SqlConnection::error(const QSqlError& cause) const {
    return UserError(
        inFile(address_.title, (cause.databaseText().isEmpty() ? cause.text() : cause.databaseText()).simplified()));
}

} // namespace input
} // namespace hazemap
