#pragma once

#include "core/import/errors.h"

#include <QSqlDatabase>

namespace hazemap::input {

/// Where a database is, in the terms of Qt SQL.
struct SqlAddress {
    QString driver;
    QString title; ///< For messages.
    QString database;
    QString host;
    int port = -1;
    QString user;
    QString password;
    QString options;

    /// Throws UsageError for an address that holds a password, without repeating it.
    static SqlAddress ofServer(const QString& address);
    static SqlAddress ofFile(const QString& path);
};

/// An open, read-only connection. Only the thread that made it may use it, but any may call `interrupter`'s result.
class SqlConnection {
public:
    /// Throws UserError, or AmbiguousInput for want of a password.
    explicit SqlConnection(SqlAddress address);
    Q_DISABLE_COPY_MOVE(SqlConnection)
    ~SqlConnection() { database_.rollback(); }

    const QSqlDatabase& database() const { return database_; }
    /// A function that breaks off the running query, for as long as the connection lives.
    std::function<void()> interrupter() const;
    UserError error(const QSqlError& cause) const;

private:
    /// Qt keeps connections by name until they are removed, which must come after their last use.
    struct Name {
        Name();
        Q_DISABLE_COPY_MOVE(Name)
        ~Name();
        QString text;
    };

    SqlAddress address_;
    Name name_;
    QSqlDatabase database_;
};

} // namespace hazemap::input
