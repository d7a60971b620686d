#include "core/examples/examples.h"
#include "core/explore/sequence_rows.h"
#include "core/project/training_run.h"
#include "core/tables/answers.h"
#include "core/tables/recommendations.h"

#include <QTest>
#include <ranges>

using namespace hazemap;

namespace {

using Lines = std::vector<QStringList>;

Scene trainedScene(const QString& example, const Settings& settings) {
    Project project{std::make_shared<Imported>(makeExample(example)), settings};
    project.trained = train(project);
    return Scene(project);
}

/// The lines after the header. A name may hold commas, so numbers are read from the end.
Lines linesOf(const std::function<void(CsvWriter&)>& write) {
    std::string text;
    CsvWriter csv([&text](std::string_view bytes) { text += bytes; });
    write(csv);
    csv.finish();
    Lines lines;
    for (const QString& line : QString::fromStdString(text).trimmed().split('\n').mid(1)) {
        lines.push_back(line.split(','));
    }
    return lines;
}

double fromEnd(const QStringList& line, int position) {
    return line[line.size() - 1 - position].toDouble();
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

    const Scene shop_ = trainedScene("shop", {{"aspects", "4x4"}, {"points", "8x8"}, {"iterations", "30"}});
    const std::vector<Index> buyers_ = shop_.index().search(Side::Users, "Confirmation").rows;

private Q_SLOTS:
    void searchFindsTheVisitsWithAPage() {
        const auto& log = std::get<Sequences>(shop_.data());
        std::vector<Index> expected;
        for (Index row = 0; row < log.rows.size(); ++row) {
            if (std::ranges::count(log.events[row], log.symbols.find("confirmation")) > 0) {
                expected.push_back(row);
            }
        }
        QCOMPARE(buyers_, expected);
    }

    void searchForTwoPagesFindsTheVisitsWithBoth() {
        const auto& log = std::get<Sequences>(shop_.data());
        std::vector<Index> expected = buyers_;
        std::erase_if(expected,
                      [&](Index row) { return !std::ranges::count(log.events[row], log.symbols.find("home")); });
        QVERIFY(!expected.empty() && expected != buyers_);
        QCOMPARE(shop_.index().search(Side::Users, "confirmation home").rows, expected);
    }

    void aGivenNameStaysWithItsCells() {
        const Atlas& atlas = shop_.chains();
        const Regions before = atlas.regionTree().cut(4);
        MapNotes notes{.regionCount = 4};
        for (Index region = 0; region < 4; ++region) {
            renameRegion(notes, before.cellsOf(region), QString("mine %1").arg(region));
        }
        notes.regionCount = 5;
        const NamedRegions after = namedRegions(shop_.project(), atlas, notes);
        Index kept = 0;
        for (Index region = 0; region < 5; ++region) {
            const std::vector<Index> cells = after.regions.cellsOf(region);
            const Index earlier = before.regionOfCell[cells.front()];
            QCOMPARE(after.names[region] == QString("mine %1").arg(earlier), before.cellsOf(earlier) == cells);
            kept += before.cellsOf(earlier) == cells ? 1 : 0;
            renameRegion(notes, cells, {});
        }
        QCOMPARE(kept, 3U);
        QCOMPARE(notes.names.size(), 1U);
    }

    void conversionsAddUpToTheBuyers() {
        double converted = 0;
        Project project = shop_.project();
        project.settings.set("goal", "confirmation");
        for (const QStringList& line : linesOf([&](CsvWriter& csv) { writeConversion(csv, Scene(project)); })) {
            converted += fromEnd(line, 0) * fromEnd(line, 1);
        }
        QCOMPARE(std::llround(converted), std::ssize(buyers_));
    }

    void buyersStandOutByTheirGoal() {
        const Lines traits = linesOf([this](CsvWriter& csv) { writeTraits(csv, shop_.chains(), {buyers_}); });
        const auto goal = std::ranges::find(traits, "confirmation", [](const QStringList& line) { return line[1]; });
        QVERIFY(goal - traits.begin() < 3);
        QCOMPARE(fromEnd(*goal, 1), 0.0);
    }

    void aPeriodIsComparedWithTheRest() {
        const Period whole = periodOf(shop_.data());
        const Period early{whole.from, std::midpoint(whole.from, whole.until)};
        const Comparison comparison = Comparison::ofPeriod(shop_, shop_.project().chooseMap(), early);
        const std::vector<double>& starts = shop_.project().visits().startTimes;
        const auto before =
            static_cast<double>(std::ranges::count_if(starts, [&](double time) { return time < early.until; }));
        QCOMPARE(comparison.subject.size(), before);
        QCOMPARE(comparison.baseline.size(), static_cast<double>(starts.size()) - before);
    }

    void commonestPathsAreRealAndCounted() {
        const Sequences& visits = shop_.project().visits();
        std::map<std::vector<Index>, Index> counts;
        for (const Index row : buyers_) {
            ++counts[{visits.events[row].begin(), visits.events[row].end()}];
        }
        const std::vector<CommonPath> paths = commonestPaths(visits, buyers_, 3);
        QCOMPARE(paths.at(0).count, std::ranges::max(counts | std::views::values));
        for (const CommonPath& path : paths) {
            QCOMPARE(path.count, counts.at({visits.events[path.row].begin(), visits.events[path.row].end()}));
        }
    }

    void surprisesComeHighestFirst() {
        const Lines lines = linesOf([this](CsvWriter& csv) { writeSurprise(csv, shop_, buyers_); });
        QCOMPARE(lines.size(), buyers_.size());
        QVERIFY(
            std::ranges::is_sorted(lines, std::greater(), [](const QStringList& line) { return fromEnd(line, 0); }));
    }

    void sequencesGeneratedAmongBuyersGoToTheCheckout() {
        std::vector<Index> cells(buyers_.size());
        std::ranges::transform(buyers_, cells.begin(),
                               [this](Index row) { return shop_.chains().cells().cellOfRow[row]; });
        const Index home = CellMap(shop_.chains().lattice(), cells).busiest(cells);
        const Lines lines = linesOf([&](CsvWriter& csv) { writeGenerated(csv, shop_, std::span(&home, 1)); });
        QVERIFY(std::ranges::count_if(lines, [](const QStringList& line) { return line.back().contains("checkout"); }) >
                20);
    }

    void theNextQuestionsAreUnratedItems() {
        const Scene movies = trainedScene("movies", {{"methods", "none"}, {"components", "5"}});
        const auto ask = [&movies](const std::string& rated) {
            const Ratings newcomer{.users = {{"new"}}, .items = {{rated}}, .byUser = {1, {0, 1}, {0}, {5}}};
            QStringList items;
            for (const QStringList& line : linesOf([&](CsvWriter& csv) { writeQuestions(csv, movies, newcomer, 0); })) {
                items << line[2];
            }
            return items;
        };
        const QStringList first = ask("1");
        QVERIFY(!first.contains("1") && first.size() > 100);
        QVERIFY(!ask(first.front().toStdString()).contains(first.front()));
    }
};

QTEST_GUILESS_MAIN(AnswersTest)
#include "answers_test.moc"
