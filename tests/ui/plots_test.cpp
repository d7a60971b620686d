#include "core/explore/population.h"
#include "core/project/training_run.h"
#include "core/scene/nouns.h"
#include "core/scene/quality.h"
#include "ui/figures/figure_file.h"
#include "ui/plots/board.h"
#include "ui/plots/colour_choices.h"
#include "ui/plots/named_plots.h"
#include "ui/report/report.h"

#include <QTest>
#include <QXmlStreamReader>

#include <random>

using namespace hazemap;

namespace {

const std::string markup = "<script>alert(1)</script>&";

Project trained(Dataset data, const Settings& settings = {}) {
    Project project{
        std::make_shared<Imported>(Imported{.name = QString::fromStdString(markup), .data = std::move(data)}),
        settings};
    project.trained = train(project);
    return project;
}

/// With `taste`, even users like even items; without, ratings are noise.
Ratings ratings(bool taste) {
    std::mt19937 random(1);
    Ratings data{
        .users = {StringList::numbered(200)}, .items = {StringList::numbered(60)}, .byUser = {.columnCount = 60}};
    Attribute parity{.name = "Parity", .levels = {markup, "uneven"}};
    for (Index item = 0; item < 60; ++item) {
        data.items.labels.add(markup + std::to_string(item));
        parity.levelsOfRow.add(std::array{item % 2});
    }
    data.items.attributes = {parity};
    for (Index user = 0; user < 200; ++user) {
        for (Index item = 0; item < 60; ++item) {
            if (random() % 2 == 0) {
                continue;
            }
            const bool likes = taste ? user % 2 == item % 2 : random() % 2 == 0;
            data.byUser.add(item, static_cast<float>((likes ? 4 : 1) + random() % 2));
        }
        data.byUser.endRow();
    }
    return data;
}

Sequences visits() {
    std::mt19937 random(2);
    Sequences data{.rows = {StringList::numbered(400)}, .symbols = {markup, "b", "c", "d"}};
    for (Index row = 0; row < 400; ++row) {
        std::vector<Index> events(1 + random() % 12);
        std::ranges::generate(
            events, [&] { return static_cast<Index>(random() % 3 == 0 ? random() % 4 : row % 2 * 2 + random() % 2); });
        data.events.add(events);
        data.startTimes.push_back(row);
    }
    return data;
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyPlotIsDrawnOrRefusedByName_data() {
        QTest::addColumn<Project>("project");
        QTest::addColumn<QString>("refused");
        const QString somOnly = "expanded component quantization empty prior-variance rmse returns";
        const QString gtmOnly = "likelihood aspects transitions projection typical flow funnel trend returns";
        QTest::newRow("ratings") << trained(ratings(true), {{"methods", "som,weighted"}, {"topology", "torus"}})
                                 << gtmOnly;
        for (const char* topology : {"sheet", "torus", "ring", "hub"}) {
            QTest::newRow(topology) << trained(visits(),
                                               {{"topology", topology}, {"aspects", "3x3"}, {"points", "6x6"}})
                                    << somOnly;
        }
        QTest::newRow("global") << trained(visits(), {{"model", "global"}}) << somOnly;
    }

    void everyPlotIsDrawnOrRefusedByName() {
        QFETCH(Project, project);
        QFETCH(QString, refused);
        const Scene scene(project);
        QStringList missing;
        for (const QString& name : plotNames()) {
            try {
                const QByteArray svg = renderSvg(namedPlot(scene, {.name = name, .id = "3"}), {900, 500});
                QVERIFY2(svg.contains("</text>") && !svg.contains("<script") && !svg.contains("nan") &&
                             !svg.contains("<image"),
                         qPrintable(name));
            } catch (const UserError& error) {
                QVERIFY(error.message().contains(name));
                missing << name;
            }
        }
        QCOMPARE(missing.join(' '), refused);

        for (const ColourOffer& offer : colourOffers(project)) {
            const Board board = makeBoard(scene, {.colour = offer.choice});
            const MapFigure& map = *board.slots.back().figure;
            QCOMPARE(map.numbers().rows.size(), map.shape->lattice().size());
        }
    }

    void theExpandedUMatrixHasACellBetweenAllNeighbours() {
        const Project project = trained(ratings(true), {{"size", "3x4"}, {"grid", "rect"}, {"topology", "cylinder"}});
        const MapId key = project.chooseMap();
        const Colouring colouring = mapFigure(Scene(project), key, {.colour = {Colour::Expanded}}).colouring;
        QCOMPARE(colouring.between.size(), 5U * 7 - 3 * 4);
        QCOMPARE(colouring.between.front().place, QPointF(0.5, 0));
        QCOMPARE(colouring.between.front().value, project.map(key).som()->distance(0, 1));
    }

    void regionsAreNamedAfterWhatSetsThemApart() {
        Project project = trained(ratings(true));
        const MapId items = project.chooseMap(Side::Items);
        project.work.edit(items).regionCount = 2;
        std::vector<QString> names = Scene(project).regions(items)->names;
        std::ranges::sort(names);
        QVERIFY(names.at(0).startsWith(QString::fromStdString(markup) + ", like ") &&
                names.at(1).startsWith("uneven, like "));
    }

    void theReportHoldsMarkupAsTextAndNeedsNoOtherFile() {
        const Project project = trained(ratings(true));
        QXmlStreamReader page(reportHtml(Scene(project), reportCurves(project)));
        QStringList headings;
        int images = 0;
        while (!page.atEnd()) {
            if (page.readNext() == QXmlStreamReader::StartElement) {
                QVERIFY(page.name() != u"script" && !page.attributes().hasAttribute("href"));
                images += page.attributes().value("src").startsWith(u"data:") ? 1 : 0;
                headings << (page.name() == u"h1" ? page.readElementText() : QString());
            }
        }
        QVERIFY(!page.hasError());
        QVERIFY(headings.contains(QString::fromStdString(markup)));
        QCOMPARE(images, 2);
    }

    void qualitySaysWhenThereIsNothingToMap() {
        QVERIFY(!qualityOf(trained(ratings(true))).doubtful);
        QVERIFY(!qualityOf(trained(visits(), {{"order", "0"}, {"holdout", "0.4"}})).doubtful);
        const Quality noise = qualityOf(trained(ratings(false)));
        QVERIFY(noise.doubtful && noise.verdict.contains("too little structure"));
    }

    void aTableOfNoiseIsToldFromOneOfClusters() {
        for (const std::size_t columns : {3, 10, 100}) {
            for (const float apart : {0.0F, 2.0F}) {
                std::mt19937 random(2);
                std::normal_distribution<float> bell;
                Table table{{StringList::numbered(600)}, StringList::numbered(columns), Matrix<double>(600, columns)};
                for (std::size_t cell = 0; cell < 600 * columns; ++cell) {
                    table.values.values()[cell] = bell(random) + apart * static_cast<float>(cell / columns % 3);
                }
                QCOMPARE(qualityOf(trained(table)).doubtful, apart == 0);
            }
        }
    }

    void aPeriodAndTheRestDivideTheRows() {
        const Dataset data = visits();
        QCOMPARE(periodOf(data).until, 400.0);
        QCOMPARE(rowsActiveIn(data, Side::Users, {7, 9}), (std::vector<Index>{7, 8}));
        QCOMPARE(rowsActiveIn(data, Side::Users, {1, 399}, false), (std::vector<Index>{0, 399}));
    }

    void titlesAreShortenedForTheMap() {
        const Dataset data =
            Ratings{.items = {{"1", "2", "3"}, {"Godfather, The (1972)", "Seven (Se7en) (1995)", "(500) Days"}}};
        QCOMPARE(shortLabel(data, Side::Items, 0), "The Godfather");
        QCOMPARE(shortLabel(data, Side::Items, 1), "Seven");
        QCOMPARE(shortLabel(data, Side::Items, 2), "(500) Days");
        QCOMPARE(shortSymbol("/articles/ssh-security/"), "ssh-security");
        QCOMPARE(shortSymbol("/shop/products/1234"), "products/1234");
        QCOMPARE(shortSymbol("/blog/tags"), "/blog/tags");
    }
};

QTEST_MAIN(PlotsTest)
#include "plots_test.moc"
