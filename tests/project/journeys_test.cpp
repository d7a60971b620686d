#include "core/data/indices.h"
#include "core/explore/flow.h"
#include "core/explore/funnel.h"
#include "core/scene/comparison.h"
#include "core/tables/journeys.h"
#include "core/tables/tables.h"
#include "tests/project/sample_projects.h"

#include <random>

using namespace hazemap;
using namespace hazemap::test;

namespace {

struct Visit {
    int visitor = 0;
    int day = 0;
    QStringList pages;
    std::vector<int> seconds;

    bool onPhone() const { return visitor % 3 == 0; }
};

std::vector<Visit> randomVisits(unsigned seed) {
    const QStringList pages{"home", "search", "item", "cart", "pay", "help"};
    std::mt19937 random(seed);
    std::vector<Visit> visits;
    for (int visitor = 0; visitor < 300; ++visitor) {
        for (int day = 0; day == 0 || (day < 20 && random() % 3 != 0); day += 1 + static_cast<int>(random() % 5)) {
            Visit& visit = visits.emplace_back(Visit{visitor, day});
            for (int time = 0, length = 1 + static_cast<int>(random() % 9); visit.pages.size() < length;
                 time += 1 + static_cast<int>(random() % 90)) {
                visit.pages << pages[static_cast<int>(random() % 2 == 0 ? random() % 6 : (visitor + random() % 2) % 6)];
                visit.seconds.push_back(time);
            }
        }
    }
    return visits;
}

Project projectOf(const std::vector<Visit>& visits) {
    QString text = "visitor,page,time,device\n";
    for (const Visit& visit : visits) {
        for (qsizetype step = 0; step < visit.pages.size(); ++step) {
            // The first day is 2024-01-01, a Monday.
            text += QString("v%1,%2,%3,%4\n")
                        .arg(visit.visitor)
                        .arg(visit.pages[step])
                        .arg(1'704'100'000 + 86'400 * visit.day + visit.seconds[step])
                        .arg(visit.onPhone() ? "phone" : "desk");
        }
    }
    return trained({std::make_shared<const Imported>(importText(text.toUtf8(), DataKind::Sequences)),
                    {{"goal", "pay"}, {"points", "8x8"}, {"aspects", "4x4"}}});
}

} // namespace

class JourneysTest : public QObject {
    Q_OBJECT

    std::vector<Visit> visits_;
    Project project_;

    std::vector<Index> rowsWhere(const std::function<bool(const Visit&)>& holds) const {
        std::vector<Index> rows = firstIndices(visits_.size());
        std::erase_if(rows, [&](Index row) { return !holds(visits_[row]); });
        return rows;
    }

    Project filtered(const QStringList& conditions) const {
        Project project = project_;
        for (const QString& condition : conditions) {
            project.work.filter.push_back(Scene(project_).chipOf(condition, project_.chooseMap()));
        }
        return project;
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1U, 2U, 3U}) {
            QTest::addRow("%u", seed) << seed;
        }
    }

    void init() {
        QFETCH_GLOBAL(unsigned, seed);
        visits_ = randomVisits(seed);
        project_ = projectOf(visits_);
    }

    void conditionsEqualARecount() {
        const std::map<QString, std::function<bool(const Visit&)>> conditions{
            {"has:cart", [](const Visit& visit) { return visit.pages.contains("cart"); }},
            {"not: starts:home", [](const Visit& visit) { return visit.pages.front() != "home"; }},
            {"ends:pay", [](const Visit& visit) { return visit.pages.back() == "pay"; }},
            {"Device = phone", &Visit::onPhone},
            {"device~PH", &Visit::onPhone},
            {"length>=4", [](const Visit& visit) { return visit.pages.size() >= 4; }},
            {"seconds<100", [](const Visit& visit) { return visit.seconds.back() < 100; }},
            {"start>2024-01-05", [](const Visit& visit) { return visit.day >= 4; }},
            {"not:visitor=v7", [](const Visit& visit) { return visit.visitor != 7; }}};
        for (const auto& [condition, holds] : conditions) {
            const Scene scene(filtered({condition, "length<9"}));
            const std::vector<Index> expected =
                rowsWhere([&test = holds](const Visit& visit) { return test(visit) && visit.pages.size() < 9; });
            QCOMPARE(scene.shown(Side::Users).rows, expected);
            const std::vector<double>& sizes = scene.regions(project_.chooseMap())->regions.weights;
            QCOMPARE(std::accumulate(sizes.begin(), sizes.end(), 0.0), static_cast<double>(expected.size()));
        }
    }

    void aBadConditionNamesTheNearestGoodOne() {
        QVERIFY(refusal([&] { filtered({"has:kart"}); }).endsWith("“cart”?"));
        QVERIFY(refusal([&] { filtered({"devise=phone"}); }).endsWith("“device”?"));
        QVERIFY(refusal([&] { filtered({"device=fone"}); }).endsWith("“phone”?"));
        QVERIFY(refusal([&] { filtered({"length>many"}); }).contains("no number"));
        QVERIFY(
            refusal([&] { filteredProject(filtered({"has:cart", "length>99", "has:pay"})); }).contains("“length>99”"));
    }

    void aFunnelEqualsARecount() {
        const std::vector<std::string> steps{"item", "cart", "cart"};
        std::vector<std::vector<double>> gaps(steps.size());
        for (const Visit& visit : visits_) {
            std::size_t done = 0;
            for (int at = 0, last = 0; at < visit.pages.size() && done < steps.size(); ++at) {
                if (visit.pages[at].toStdString() == steps[done]) {
                    gaps[done++].push_back(visit.seconds[at] - std::exchange(last, visit.seconds[at]));
                }
            }
        }
        const std::vector<FunnelStep> funnel = funnelOf(project_.visits(), firstIndices(visits_.size()), steps);
        for (std::size_t step = 1; step < steps.size(); ++step) {
            std::ranges::sort(gaps[step]);
            QCOMPARE(funnel[step].reached.size(), gaps[step].size());
            QCOMPARE(funnel[step].medianSeconds,
                     (gaps[step][gaps[step].size() / 2] + gaps[step][(gaps[step].size() - 1) / 2]) / 2);
            QCOMPARE(dropOffBetween(project_.visits(), funnel[step - 1], funnel[step]).rows.size(),
                     gaps[step - 1].size() - gaps[step].size());
        }
    }

    void aFlowEqualsARecount() {
        const auto lines = csvRows(
            csvText([&](CsvWriter& csv) { writeFlow(csv, Scene(project_), firstIndices(visits_.size()), "cart"); }));
        QVERIFY(lines.size() > 50);
        for (const auto& line : lines) {
            QCOMPARE(line["count"].toULongLong(),
                     rowsWhere([&line](const Visit& visit) {
                         const QStringList padded = QStringList{"", "(start)"} + visit.pages + QStringList{"(end)", ""};
                         const qsizetype at = padded.indexOf("cart") + line["step"].toInt();
                         return visit.pages.contains("cart") && padded[at] == line["from"] &&
                                padded[at + 1] == line["to"];
                     }).size());
        }
    }

    void movesAndTrendsEqualARecount() {
        const Scene scene(project_);
        const std::vector<Index> regions = scene.regionOfRow(project_.chooseMap());
        std::map<QString, int> expected;
        for (std::size_t row = 0; row < visits_.size(); ++row) {
            const bool returns = row + 1 < visits_.size() && visits_[row + 1].visitor == visits_[row].visitor;
            ++expected[QString("%1>%2").arg(regions[row] + 1).arg(returns ? regions[row + 1] + 1 : 0)];
            ++expected[QString("%1:%2")
                           .arg(QDate(2024, 1, 1 + visits_[row].day / 7 * 7).toString(Qt::ISODate))
                           .arg(regions[row] + 1)];
        }
        std::map<QString, int> counted;
        for (const auto& line :
             csvRows(csvText([&](CsvWriter& csv) { writeMoves(csv, scene, firstIndices(visits_.size())); }))) {
            counted[line["from"] + '>' + line["to"]] = line["count"].toInt();
        }
        const Trend trend = Trend::of(scene, project_.chooseMap(), Trend::Unit::Week);
        for (std::size_t cell = 0; cell < trend.sizes.values().size(); ++cell) {
            counted[QString("%1:%2")
                        .arg(trend.periods[cell / trend.sizes.cols()].toString(Qt::ISODate))
                        .arg(cell % trend.sizes.cols() + 1)] = static_cast<int>(trend.sizes.values()[cell]);
        }
        std::erase_if(counted, [](const auto& entry) { return entry.second == 0; });
        QCOMPARE(counted, expected);
    }

    void aChangeSplitsIntoMixAndRateAndCountsVisitorsOnce() {
        const Scene scene(filtered({"device=phone"}));
        const MapId map = project_.chooseMap();
        const Regions& regions = scene.regions(map)->regions;
        const std::vector<Difference> lines =
            Comparison::ofFilters(scene, map, {}).differences(regions.regionOfCell, regions.size());
        const auto judged = [](const Visit& visit) { return visit.onPhone() && visit.pages.front() != "pay"; };
        const auto converted = static_cast<double>(
            rowsWhere([&](const Visit& visit) { return judged(visit) && visit.pages.contains("pay"); }).size());
        QCOMPARE(lines.back().subject.conversion.value, converted / static_cast<double>(rowsWhere(judged).size()));
        QCOMPARE(lines.back().fromMix + lines.back().fromRate,
                 lines.back().subject.conversion.value - lines.back().baseline.conversion.value);

        const std::vector<Index> regionOfRow = scene.regionOfRow(map);
        const std::vector<Index>& phones = scene.shown(Side::Users).rows;
        const double share =
            static_cast<double>(std::ranges::count(phones, 0U, [&](Index row) { return regionOfRow[row]; })) /
            static_cast<double>(phones.size());
        std::map<int, double> residuals;
        for (const Index row : phones) {
            residuals[visits_[row].visitor] += (regionOfRow[row] == 0 ? 1 : 0) - share;
        }
        double squares = 0;
        for (const auto& [visitor, residual] : residuals) {
            squares += residual * residual;
        }
        QCOMPARE(lines[0].subject.share.value, share);
        // The far end of Wilson's interval is 1.96 of its own standard errors away.
        const auto count = static_cast<double>(phones.size());
        const double worth = std::min(1.0, share * (1 - share) * count / squares) * count;
        const double end = share + (share < 0.5 ? 1 : -1) * lines[0].subject.share.margin;
        QVERIFY(std::abs(std::abs(end - share) - 1.96 * std::sqrt(end * (1 - end) / worth)) < 1e-9);
    }

    void subMapsKeepIdsAndAreSaved() {
        Project outer = filtered({"has:cart", "not:has:pay"});
        const Project carts = trained(filteredProject(outer));
        QCOMPARE(rowsOf(carts.data()).ids[1], rowsOf(outer.data()).ids[Scene(outer).shown(Side::Users).rows[1]]);
        const Project people = visitorProject(project_);
        QCOMPARE(people.visits().events.entries, project_.visits().events.entries);
        QCOMPARE(rowsOf(people.data()).size(), 300U);

        outer.subMaps = {{"carts", std::make_shared<const Project>(carts)}};
        const Scratch scratch;
        const Project opened = openProject(scratch.write("p.hazemap", bytesOf(outer)));
        QCOMPARE(Scene(opened).shown(Side::Users).rows, Scene(outer).shown(Side::Users).rows);
        QVERIFY(bytesOf(*opened.subMaps.at(0).project) == bytesOf(carts));
    }

    void membersTellTheirVisit() {
        const QStringList cells = QString(csvText([&](CsvWriter& csv) {
                                      writeMembers(csv, Scene(project_), project_.chooseMap(), std::array{0U});
                                  }))
                                      .trimmed()
                                      .split(',');
        const Visit& visit = visits_.front();
        QCOMPARE(cells.last(6), (QStringList{"2024-01-01T09:06:40Z", QString::number(visit.pages.size()),
                                             QString::number(visit.seconds.back()),
                                             visit.pages.contains("pay") ? "1" : "0", visit.pages.join(';'), "phone"}));
    }
};

QTEST_GUILESS_MAIN(JourneysTest)
#include "journeys_test.moc"
