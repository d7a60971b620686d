#include "core/import/containers/cell_source.h"
#include "core/import/containers/containers.h"
#include "core/import/containers/sql_connection.h"

#include <QSqlDriver>
#include <QSqlError>
#include <QSqlField>
#include <QSqlQuery>
#include <QSqlRecord>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace hazemap::input {
namespace {

std::string sqlText(const QVariant& value, bool hasZone) {
    if (value.isNull()) {
        return {};
    }
    switch (value.typeId()) {
    case QMetaType::QDateTime: {
        // Qt gives every time as a local one. One without a zone keeps its digits.
        const QDateTime time = hasZone ? value.toDateTime().toUTC() : value.toDateTime();
        return (time.date().toString(Qt::ISODate) + u' ' + time.time().toString(Qt::ISODateWithMs)).toStdString();
    }
    case QMetaType::Double:
        return QByteArray::number(value.toDouble(),
                                  std::abs(value.toDouble()) < 1e21 && std::abs(value.toDouble()) > 1e-6 ? 'f' : 'g',
                                  QLocale::FloatingPointShortest)
            .toStdString();
    case QMetaType::QByteArray:
        return value.toByteArray().toHex().toStdString();
    default:
        return value.toString().toStdString();
    }
}

/// Runs a query on a thread of its own, since a connection belongs to one thread, and stays one block ahead.
class SqlReader final : public CellReader {
public:
    SqlReader(const SqlAddress& address, const QString& query, std::vector<std::string>& names, std::stop_token stop)
        : names_(names), stop_(std::move(stop)),
          thread_([this, address, query](const std::stop_token& leave) { run(address, query, leave); }) {}
    Q_DISABLE_COPY_MOVE(SqlReader)

    ~SqlReader() override {
        thread_.request_stop();
        // The query may be just about to start, and so miss an interruption.
        std::unique_lock lock(mutex_);
        while (!changed_.wait_for(lock, std::chrono::milliseconds(20), [this] { return done_; })) {
            if (interrupt_) {
                interrupt_();
            }
        }
    }

    void fill(Cells& cells) override {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop_, [this] { return ready_ || failure_; });
        throwIfStopped(stop_);
        if (!ready_) {
            std::rethrow_exception(failure_);
        }
        cells = std::move(*ready_);
        ready_.reset();
        if (names_.empty()) {
            names_ = columns_;
        }
        changed_.notify_all();
    }

private:
    void update(auto change) {
        const std::scoped_lock lock(mutex_);
        change();
        changed_.notify_all();
    }

    void run(const SqlAddress& address, const QString& text, const std::stop_token& leave) {
        std::optional<SqlConnection> connection;
        std::exception_ptr failure;
        try {
            const std::function<void()> interrupt = connection.emplace(address).interrupter();
            update([&] { interrupt_ = interrupt; });
            stream(*connection, text, leave);
        } catch (...) {
            failure = std::current_exception();
        }
        update([&] {
            failure_ = failure;
            done_ = true;
        });
    }

    void stream(const SqlConnection& connection, const QString& text, const std::stop_token& leave) {
        constexpr int postgresTimeWithZone = 1184;
        QSqlQuery query(connection.database());
        query.setForwardOnly(true);
        if (!query.exec(text)) {
            throw connection.error(query.lastError());
        }
        std::vector<bool> hasZone;
        const QSqlRecord fields = query.record();
        for (int column = 0; column < fields.count(); ++column) {
            columns_.push_back(fields.fieldName(column).toStdString());
            hasZone.push_back(fields.field(column).typeID() == postgresTimeWithZone);
        }
        Offset line = 0;
        for (bool more = true; more && !leave.stop_requested();) {
            Cells cells;
            while (!cells.isFull() && !leave.stop_requested() && (more = query.next())) {
                for (int column = 0; column < fields.count(); ++column) {
                    cells.add(sqlText(query.value(column), hasZone[column]));
                }
                cells.endRow(++line);
            }
            if (query.lastError().isValid()) {
                throw connection.error(query.lastError());
            }
            cells.isLast = !more;
            std::unique_lock lock(mutex_);
            changed_.wait(lock, leave, [this] { return !ready_; });
            ready_ = std::move(cells);
            changed_.notify_all();
        }
    }

    std::vector<std::string>& names_;
    std::stop_token stop_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<std::string> columns_;
    std::optional<Cells> ready_;
    std::exception_ptr failure_;
    std::function<void()> interrupt_;
    bool done_ = false;
    std::jthread thread_; ///< Last, since it uses all the others.
};

QString queryOfTable(const Reading& reading, const SqlAddress& address, Plan& plan) {
    const SqlConnection connection(address);
    const QSqlDatabase& database = connection.database();
    plan.sheets = database.tables(QSql::Tables) + database.tables(QSql::Views);
    plan.sheets.removeIf([](const QString& table) { return table.startsWith(u"sqlite_"); });
    if (plan.sheets.isEmpty() && address.driver == u"QSQLITE") {
        // A damaged file lists no tables, and says why only when asked.
        if (QSqlQuery probe(database); !probe.exec(QStringLiteral("SELECT 1 FROM sqlite_master"))) {
            throw connection.error(probe.lastError());
        }
    }
    const QString table = plan.sheets[chooseSheet(reading, plan, [](qsizetype) { return true; })];
    // Qt passes a name that is already in quotes as it is, so those are doubled here.
    return QStringLiteral("SELECT * FROM ") + (address.driver == u"QSQLITE"
                                                   ? u'"' + QString(table).replace(u'"', QStringLiteral("\"\"")) + u'"'
                                                   : database.driver()->escapeIdentifier(table, QSqlDriver::TableName));
}

} // namespace

bool openDatabase(Reading& reading, Plan& plan) {
    constexpr std::string_view magic = "SQLite format 3";
    const bool isServer = isServerAddress(reading.path);
    if (!isServer && startOfOnlyFile(reading, magic.size()) != magic) {
        return false;
    }
    plan.isDatabase = true;
    const SqlAddress address =
        isServer ? SqlAddress::ofServer(reading.path) : SqlAddress::ofFile(reading.fileSet().mainFile().path);
    if (QFile file(address.database);
        !isServer && !(file.open(QIODevice::ReadOnly) && file.read(magic.size()).toStdString() == magic)) {
        throw reading.error(Import::tr("a SQLite file must be unpacked first."));
    }
    const QString query =
        reading.options.query.isEmpty() ? queryOfTable(reading, address, plan) : reading.options.query;
    const auto names = std::make_shared<std::vector<std::string>>();
    const auto source = std::make_shared<CellSource>(
        address.title, QStringLiteral("SQL"), [address, query, names, stop = reading.control.stop] {
            return std::make_unique<SqlReader>(address, query, *names, stop);
        });
    if (source->firstRecords(1).records.empty()) {
        throw reading.error(Import::tr("it has no rows of data."));
    }
    source->width = names->size();
    plan.sheet.names = *names;
    plan.sheet.source = source;
    if (isServer) {
        reading.name = plan.chosenSheet.isEmpty() && address.driver == u"QPSQL" ? address.database
                       : plan.chosenSheet.isEmpty()                             ? QStringLiteral("ODBC")
                                                                                : plan.chosenSheet;
    }
    return true;
}

} // namespace hazemap::input
