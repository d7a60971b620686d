#include "core/data/indices.h"
#include "ui/document/timeline.h"
#include "ui/figures/chart_figure.h"
#include "ui/figures/figure_file.h"
#include "ui/figures/map_figure.h"
#include "ui/panels/listing_model.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QXmlStreamReader>

#include <random>

using namespace hazemap;

namespace {

MapFigure plainMap(const Lattice& lattice) {
    MapFigure map;
    map.shape = MapShape::of(lattice);
    map.hits.assign(lattice.size(), 1);
    map.colouring.values.resize(lattice.size());
    std::iota(map.colouring.values.begin(), map.colouring.values.end(), 0.0F);
    map.colouring.scale = Scale::covering(map.colouring.values);
    return map;
}

QStringList textsIn(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            texts << xml.readElementText();
        }
    }
    return xml.hasError() ? QStringList(xml.errorString()) : texts;
}

double luminance(const QColor& colour) {
    return 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
           0.0722 * std::pow(colour.blueF(), 2.2);
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void ticksAreRound() {
        const auto texts = [](const Scale& scale, int room) {
            QStringList shown;
            std::ranges::transform(scale.ticks(room), std::back_inserter(shown), &Tick::text);
            return shown.join(' ');
        };
        QCOMPARE(texts({0.863, 0.948}, 5), "0.88 0.90 0.92 0.94");
        QCOMPARE(texts({-0.25, 0.25}, 3), "−0.2 0 0.2");
        QCOMPARE(texts({0, 3, Scale::Shape::Linear, Scale::Unit::Whole}, 9), "0 1 2 3");
        QCOMPARE(texts({0.0004, 2, Scale::Shape::Log}, 6), "0.001 0.01 0.1 1");
    }

    void everyScaleHasTicksInsideIt() {
        std::mt19937 random(1);
        std::uniform_real_distribution<float> exponent(-8, 8);
        for (int trial = 0; trial < 2000; ++trial) {
            const float low = std::pow(10.0F, exponent(random));
            const Scale scale =
                Scale::covering(std::array{low, trial % 7 == 0 ? low : low + std::pow(10.0F, exponent(random))},
                                static_cast<Scale::Shape>(trial % 3));
            const std::vector<Tick> ticks = scale.ticks(2 + trial % 8);
            QVERIFY(ticks.size() >= 2 && ticks.size() <= 12);
            QVERIFY(scale.position(ticks.front().value) > -0.01 && scale.position(ticks.back().value) < 1.01);
        }
    }

    void sequentialRampsGrowSteadilyAwayFromTheCanvas() {
        for (const Theme* theme : {&Theme::light(), &Theme::night()}) {
            for (const Ramp ramp : {Ramp::Sequential, Ramp::Glow}) {
                for (int step = 1; step <= 20; ++step) {
                    const double rise = luminance(rampColour(ramp, step / 20.0, *theme)) -
                                        luminance(rampColour(ramp, (step - 1) / 20.0, *theme));
                    QCOMPARE(rise > 0, theme->dark);
                }
            }
        }
    }

    void everyCellIsFoundAndPaintedWhereItLies() {
        for (const Lattice& lattice :
             {Lattice{5, 7, Grid::Hex}, Lattice{6, 4, Grid::Rect, Topology::Torus},
              Lattice{3, 4, Grid::Rect, Topology::Ring}, Lattice{3, 3, Grid::Rect, Topology::Hub},
              Lattice{6, 6, Grid::Rect, Topology::Disc}}) {
            const MapFigure map = plainMap(lattice);
            const QImage image = renderImage(map, {600, 500});
            const MapLayout layout = map.layout({0, 0, 600, 500}, {});
            for (Index cell = 0; cell < lattice.size(); ++cell) {
                QCOMPARE(map.shape->cellAt(map.shape->centre(cell)), cell);
                QCOMPARE(image.pixel(layout.toScreen.map(map.shape->centre(cell)).toPoint()),
                         map.colouring.colourOf(cell, Theme::light()).rgb());
            }
        }
    }

    void neighboursShareOneBorder() {
        for (const Index side : {4U, 75U}) {
            const MapShape shape({side, side, Grid::Hex});
            std::vector<Index> ownGroups = firstIndices(side * side);
            std::size_t pairs = 0;
            for (const Index cell : ownGroups) {
                pairs += shape.lattice().neighbours(cell).size();
            }
            QCOMPARE(static_cast<std::size_t>(shape.borders(ownGroups, false).size()), pairs / 2);
            QCOMPARE(shape.bordersAround(std::array{0U, 1U}).size(), 10);
        }
    }

    void moreRoomShowsMoreLabelsAndMarkupStaysText() {
        MapFigure map = plainMap({20, 20, Grid::Hex});
        for (Index cell = 0; cell < 400; ++cell) {
            map.labels.push_back({cell, "<b>&\x01" + QString::number(cell)});
        }
        const auto labels = [&map](QSize size) { return textsIn(renderSvg(map, size)).filter("<b>&").size(); };
        QVERIFY(labels({400, 400}) > 10);
        QVERIFY(labels({800, 800}) > 2 * labels({400, 400}));
    }

    void aLowMapHasItsColourBarBesideIt() {
        const MapFigure map = plainMap({20, 20, Grid::Hex});
        for (const QRectF box : {QRectF(0, 0, 220, 170), QRectF(0, 0, 500, 120), QRectF(0, 0, 400, 500)}) {
            const MapLayout layout = map.layout(box, {});
            QCOMPARE(layout.legendBeside, box.height() < 200);
            QVERIFY(box.adjusted(-1, -1, 1, 1).contains(layout.legend) && !layout.legend.intersects(layout.window));
        }
    }

    void aChartIsVectorsThatPassThroughItsPoints() {
        ChartFigure chart;
        chart.lines = {{"level", Qt::red, Qt::SolidLine, {0, 10}, {5, 5}}};
        chart.y.include = {0, 10};
        const QByteArray svg = renderSvg(chart, {600, 400});
        QVERIFY(!svg.contains("<image") && textsIn(svg).contains("level"));

        const QImage image = renderImage(chart, {600, 400});
        int redRow = 0;
        for (int y = 0; y < 340; ++y) {
            redRow = image.pixelColor(300, y).green() < image.pixelColor(300, redRow).green() &&
                             image.pixelColor(300, y).red() > 240
                         ? y
                         : redRow;
        }
        QVERIFY2(redRow > 180 && redRow < 210, qPrintable(QString::number(redRow)));
        QCOMPARE(figureBytes(chart, "numbers.csv", {}), "line,x,y,low,high\nlevel,0,5,,\nlevel,10,5,,\n");
    }

    void aListingSortsNumbersAndIdsInTheBackground() {
        ListingModel model;
        const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::QtTest);
        const QStringList ids{"10", "b", "9", "A"};
        const std::array values{2.0, std::nan(""), 7.0, -1.0};
        model.setListing({"rows",
                          {textColumn("id", [ids](Index row) { return ids[row]; }),
                           numberColumn("value", [values](Index row) { return values[row]; })},
                          firstIndices(4)});
        model.sort(0, Qt::AscendingOrder);
        QTRY_COMPARE(model.listing().rows, (std::vector<Index>{2, 0, 3, 1}));
        model.sort(1, Qt::AscendingOrder);
        QTRY_COMPARE(model.listing().rows, (std::vector<Index>{3, 0, 2, 1}));
    }

    void aTimelineStaysBoundedAndEven() {
        Timeline timeline;
        for (int epoch = 1; epoch <= 1500; ++epoch) {
            const auto map = std::make_shared<const GuidedMap>(GuidedMap{{.codebook = {2, 2}}});
            timeline.add(
                std::make_shared<Model>(Model{.progress = {epoch, 1500}, .maps = {{.fit = map, .steps = epoch}}}));
            QCOMPARE(timeline[timeline.size() - 1]->progress.done, epoch);
        }
        QVERIFY(timeline.size() >= 32 && timeline.size() <= 64);
        QCOMPARE(timeline[0]->progress.done, 1);
        for (int frame = 1; frame < timeline.size(); ++frame) {
            QVERIFY(timeline[frame]->progress.done - timeline[frame - 1]->progress.done <= 64);
        }
    }

    void aJobDeliversTheNewestRequestAndNoCancelledOne() {
        Job job;
        std::vector<int> delivered;
        const auto request = [&](int number) {
            job.request([number](const std::stop_token&) { return number; },
                        [&delivered](int result) { delivered.push_back(result); });
        };
        request(1);
        job.cancel();
        request(2);
        request(3);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(delivered, std::vector{3});
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
