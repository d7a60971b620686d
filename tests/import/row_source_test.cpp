#include "core/import/plan.h"
#include "tests/import/files.h"

#include <QTest>

using namespace hazemap;
using namespace hazemap::input;
using test::spell;

namespace {

using Rows = std::vector<std::vector<std::string>>;

/// Cells that were never text in a file, as a database gives them. Each block has one row.
class MemorySource final : public RowSource {
public:
    explicit MemorySource(Rows rows) : rows_(std::move(rows)) {}

    QString name() const override { return "memory"; }
    QString format() const override { return "cells"; }
    void rewind() override { next_ = 0; }
    std::unique_ptr<RowBlock> nextBlock() override {
        if (next_ == rows_.size()) {
            return nullptr;
        }
        auto block = std::make_unique<OneRow>();
        block->row = {{rows_[next_].begin(), rows_[next_].end()}, next_ + 1};
        ++next_;
        return block;
    }

private:
    struct OneRow final : RowBlock {
        bool next(Record& record) override {
            record = std::exchange(row, {});
            return record.line > 0;
        }
        Record row;
    };

    Rows rows_;
    std::size_t next_ = 0;
};

} // namespace

class RowSourceTest : public QObject {
    Q_OBJECT

    test::Files files_;

private Q_SLOTS:
    void anySourceGetsRolesAndLayouts_data() {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("description");
        const auto row = [](const char* description, const QByteArray& csv) {
            QTest::newRow(description) << csv << description;
        };
        row("ratings (cells; user: user, item: item, rating: stars)", "item,user,stars\nx,ann,4\ny,ann,2\nx,bob,5");
        row("an event log (cells; session: session, item: page, time: time)",
            "session,page,time\ns,b,2024-03-01 09:01\ns,a,2024-03-01 09:00\nt,b,2024-03-01 10:00");
        row("a sequence on each line (cells; item: steps, id: id)", "id,steps\nv,a>b>c\nw,b>a");
        row("a column of texts (cells; id: id, text: text)", "id,text\n1,roses came early\n2,fold the flour in");
        row("a table of numbers (cells; id: name)", "name,height,weight\np,1.7,68.5\nq,1.6,\nr,1.8,80.5");
    }

    void anySourceGetsRolesAndLayouts() {
        QFETCH(QByteArray, csv);
        QFETCH(QString, description);
        Rows rows;
        for (const QByteArray& line : csv.split('\n')) {
            std::ranges::transform(line.split(','), std::back_inserter(rows.emplace_back()), &QByteArray::toStdString);
        }
        Reading reading("no file", {}, Purpose::Training, {});
        Plan plan{
            .sheet = {.source = std::make_shared<MemorySource>(Rows(rows.begin() + 1, rows.end())), .names = rows[0]}};
        interpretColumns(reading, plan);
        QCOMPARE(describe(plan), description);
        QCOMPARE(spell(readDataset(reading, plan)), test::outcome(files_.write(csv)));
    }
};

QTEST_GUILESS_MAIN(RowSourceTest)
#include "row_source_test.moc"
