#include "core/som/column_scaling.h"
#include "core/som/noise_check.h"

#include <QTest>

#include <cmath>
#include <random>

using namespace hazemap;

namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

struct Draws {
    std::mt19937 engine{1};

    double normal() { return std::normal_distribution<>()(engine); }
    double uniform() { return std::uniform_real_distribution<>()(engine); }
    double flag(double chance) { return uniform() < chance ? 1 : 0; }
};

Table tableOf(std::size_t rows, std::size_t cols, const std::function<double(std::size_t, std::size_t)>& cell) {
    Table table{.values = {rows, cols}};
    for (std::size_t i = 0; i < rows * cols; ++i) {
        table.values.values()[i] = cell(i / cols, i % cols);
    }
    return table;
}

Samples scaled(const Table& table) {
    return ColumnScaling::fit(table, Scaling::Standard).samples(table);
}

/// The least distance in the first component between the medians of the groups `row % 3`.
float groupDistance(const Samples& samples) {
    std::array<std::vector<float>, 3> groups;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        groups[row % 3].push_back(samples.means(row, 0));
    }
    const auto median = [&](int group) {
        std::ranges::sort(groups[group]);
        return groups[group][groups[group].size() / 2];
    };
    return std::min(std::abs(median(1) - median(0)), std::abs(median(2) - median(1)));
}

double groupOf(std::size_t row) {
    return static_cast<double>(row % 3);
}

} // namespace

class TableScalingTest : public QObject {
    Q_OBJECT

    Draws draw_;

    std::vector<std::function<double()>> usualColumns() {
        return {[this] { return draw_.normal(); },
                [this] { return draw_.uniform(); },
                [this] { return std::exp(draw_.normal()); },
                [this] { return std::exp(2.5 * draw_.normal()); },
                [this] { return std::floor(std::exp(1.5 * draw_.normal())); },
                [this] { return draw_.flag(0.3) * std::exp(3 + 1.5 * draw_.normal()); },
                [this] { return draw_.flag(0.5); },
                [this] { return draw_.flag(0.05); }};
    }

private Q_SLOTS:
    void init() { draw_ = {}; }

    void strayCellsAreNamedAndEraseNothing() {
        for (const std::size_t rows : {30, 900, 9000}) {
            for (const double stray : {999999.0, -9999.0, 600.0, 1e308}) {
                Table table = tableOf(rows, 1, [&](auto row, auto) { return 20 + 30 * groupOf(row) + draw_.normal(); });
                table.values(5, 0) = stray;
                const auto scaling = ColumnScaling::fit(table, Scaling::Standard);
                const Samples samples = scaling.samples(table);
                QVERIFY(scaling.consistent());
                QCOMPARE_GT(groupDistance(samples), 1.1F);
                QCOMPARE(std::abs(samples.means(5, 0)), 6.0F);
                QVERIFY((scaling.strayCells(table) == std::vector<StrayCell>{{5, 0, stray}}));
            }
        }
    }

    void aRepeatedCodeForUnknownErasesNothing() {
        const Table table = tableOf(
            1000, 1, [&](auto row, auto) { return row % 25 == 0 ? 999999 : 30 * groupOf(row) + draw_.normal(); });
        QCOMPARE_GT(groupDistance(scaled(table)), 1.1F);
        QCOMPARE(ColumnScaling::fit(table, Scaling::Standard).strayCells(table).size(), 40U);
    }

    void heavyTailsLeaveRoomForSmallValues() {
        for (const double sign : {1, -1}) {
            const Table spend = tableOf(
                900, 1, [&](auto row, auto) { return sign * std::exp(3 * groupOf(row) + 0.7 * draw_.normal()); });
            QCOMPARE_GT(groupDistance(scaled(spend)), 0.9F);
        }
        const Table withZeros = tableOf(
            900, 1, [&](auto row, auto) { return row % 3 == 0 ? 0 : std::exp(4 * groupOf(row) + draw_.normal()); });
        QCOMPARE_GT(groupDistance(scaled(withZeros)), 0.4F);
    }

    void usualColumnsHaveNoStraysAndConvertBack() {
        auto columns = usualColumns();
        columns.emplace_back([this] { return draw_.flag(0.002); });
        columns.emplace_back([this] { return std::sinh(2 * draw_.normal()); });
        const Table table = tableOf(6000, columns.size(), [&](auto, auto col) { return columns[col](); });
        const auto scaling = ColumnScaling::fit(table, Scaling::Standard);
        QCOMPARE(scaling.columns.size(), columns.size());
        QCOMPARE(scaling.strayCells(table).size(), 0U);
        const Samples samples = scaling.samples(table);
        const Matrix<double> restored = scaling.restore(samples.means);
        for (std::size_t i = 0; i < restored.values().size(); ++i) {
            const double value = table.values.values()[i];
            QCOMPARE_LE(std::abs(samples.means.values()[i]), 6.0F);
            QCOMPARE_LT(std::abs(restored.values()[i] - value), 1e-5 * (1 + std::abs(value)));
        }
    }

    void variancesFollowTheCompression() {
        Table table = tableOf(500, 1, [&](auto, auto) { return std::exp(2 * draw_.normal()); });
        table.values(0, 0) = 50;
        table.values(1, 0) = 50.5;
        table.variances = Matrix<double>(500, 1, 0.25);
        const Samples samples = scaled(table);
        const float step = samples.means(1, 0) - samples.means(0, 0);
        QCOMPARE_LT(std::abs(std::sqrt(samples.variances(0, 0)) / step - 1), 0.01F);
    }

    void plainScalingsBoundNothing() {
        const Table table = tableOf(100, 1, [](auto row, auto) { return row == 0 ? 1e6 : groupOf(row); });
        const ColumnScaling stored{.columns = {0}, .offsets = {2}, .scales = {4}};
        QVERIFY(stored.consistent());
        QCOMPARE(stored.samples(table).means(0, 0), 249999.5F);
        QCOMPARE(stored.restore(Matrix<float>(1, 1, 100))(0, 0), 402.0);
        const auto none = ColumnScaling::fit(table, Scaling::None);
        QCOMPARE(none.samples(table).means(0, 0) - none.samples(table).means(3, 0), 1e6F);
        QVERIFY(none.strayCells(table).empty() && stored.strayCells(table).empty());
    }

    void cosineScalingSeesOnlyDirections() {
        const std::array<double, 10> cells{3, 4, 300, 400, 0, 10, 0, 0, -6, 8};
        const Table table = tableOf(5, 2, [&](auto row, auto col) { return cells[2 * row + col]; });
        const auto scaling = ColumnScaling::fit(table, Scaling::Cosine);
        const Matrix<float> means = scaling.samples(table).means;
        QVERIFY(scaling.consistent());
        QCOMPARE(means(0, 0), means(1, 0));
        QCOMPARE(means(0, 0) - means(3, 0), 0.6F);
        QCOMPARE(means(2, 1) - means(3, 1), 1.0F);
        QCOMPARE(static_cast<float>(scaling.restore(means)(1, 1)), 8.0F);
    }

    void independentColumnsAreNoise() {
        for (const auto& column : usualColumns()) {
            for (const std::size_t rows : {60, 1500}) {
                for (const std::size_t cols : {1, 2, 3, 12}) {
                    const double gaps = cols == 3 ? 0.1 : 0;
                    const NoiseCheck check = checkForNoise(scaled(
                        tableOf(rows, cols, [&](auto, auto) { return draw_.uniform() < gaps ? gap : column(); })));
                    QVERIFY2(check.structure == TableStructure::Noise, qPrintable(QString("%1 by %2: %3, %4")
                                                                                      .arg(rows)
                                                                                      .arg(cols)
                                                                                      .arg(check.explained)
                                                                                      .arg(check.explainedShuffled)));
                }
            }
        }
    }

    void relatedColumnsAreStructure() {
        for (const auto& column : usualColumns()) {
            for (const std::size_t cols : {2, 4, 12}) {
                double shared = 0;
                const NoiseCheck check = checkForNoise(scaled(tableOf(1000, cols, [&](auto, auto col) {
                    shared = col == 0 ? column() : shared;
                    return draw_.uniform() < 0.05 ? gap : (draw_.uniform() < 0.9 ? shared : column());
                })));
                QVERIFY2(check.structure == TableStructure::RelatedColumns,
                         qPrintable(QString("%1: %2, %3").arg(cols).arg(check.explained).arg(check.explainedShuffled)));
                QCOMPARE_GT(check.explained, check.explainedShuffled);
            }
        }
    }

    void clustersAreStructureEvenAlongOneColumn() {
        for (const std::size_t rows : {90, 3000}) {
            for (const std::size_t cols : {1, 4}) {
                const auto clustered = [&](std::size_t first) {
                    return checkForNoise(scaled(tableOf(rows, cols, [&](auto row, auto col) {
                        return draw_.normal() + (col >= first ? 12 * groupOf(row) : 0);
                    })));
                };
                QCOMPARE(clustered(cols - 1).groupedComponent, cols - 1);
                QVERIFY(clustered(0).structure ==
                        (cols > 1 ? TableStructure::RelatedColumns : TableStructure::GroupedColumn));
            }
        }
    }

    void aSmallTableIsNotJudged() {
        const Samples samples = scaled(tableOf(20, 3, [&](auto, auto) { return draw_.normal(); }));
        QVERIFY(checkForNoise(samples).structure == TableStructure::Unknown);
        QVERIFY(!resemblesNoise(samples));
    }
};

QTEST_APPLESS_MAIN(TableScalingTest)
#include "table_scaling_test.moc"
