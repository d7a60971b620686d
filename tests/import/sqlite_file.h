#pragma once

#include <QFile>
#include <QStringList>

#include <sqlite3.h>

namespace hazemap::test {

/// Runs statements on a SQLite file, which it makes if need be.
inline void runSql(const QString& path, const QByteArrayList& statements) {
    sqlite3* database = nullptr;
    if (sqlite3_open(QFile::encodeName(path).constData(), &database) != SQLITE_OK ||
        sqlite3_exec(database, statements.join(';').constData(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        qFatal("cannot write a test database");
    }
    sqlite3_close(database);
}

} // namespace hazemap::test
