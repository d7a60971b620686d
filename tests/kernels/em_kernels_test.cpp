#include "core/data/random_bits.h"
#include "core/data/sparse_rows.h"
#include "core/kernels/instruction_sets.h"
#include "core/kernels/responsibilities.h"
#include "core/kernels/sparse_product.h"

#include <QTest>

#include <cmath>
#include <numeric>

using namespace hazemap;
using namespace hazemap::kernels;

namespace {

std::vector<float> randomValues(std::size_t count, std::uint64_t seed, float low = -1, float high = 1) {
    std::vector<float> values(count);
    for (std::size_t at = 0; at < count; ++at) {
        values[at] = std::lerp(low, high, (randomSigned(seed, at) + 1) / 2);
    }
    return values;
}

bool near(double got, double wanted, double tolerance = 2e-5) {
    return std::abs(got - wanted) <= tolerance * std::max(1.0, std::abs(wanted));
}

void checkProducts(std::size_t width) {
    constexpr Index rows = 12;
    SparseRows sparse;
    for (Index row = 0; row < rows; ++row) {
        for (Index column = 0; column < row; ++column) {
            sparse.add(column, randomSigned(row, column));
        }
        sparse.endRow();
    }
    const SparseView view{sparse.offsets, sparse.columns, sparse.values};
    const std::vector<Index> targets{11, 9, 7, 5, 3, 1, 0, 2, 4, 6, 8, 10};
    const auto dense = randomValues((rows - 1) * width, 1);
    const auto before = randomValues(rows * width, 2);
    auto product = before;
    auto sum = before;
    multiplySparse(view, dense, width, product);
    addSparseProduct(view, dense, width, targets, sum);
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t col = 0; col < width; ++col) {
            double wanted = 0;
            for (std::size_t column = 0; column < row; ++column) {
                wanted += sparse.valuesOf(row)[column] * dense[column * width + col];
            }
            QVERIFY(near(product[row * width + col], wanted));
            QVERIFY(near(sum[targets[row] * width + col], before[targets[row] * width + col] + wanted));
        }
    }
}

void checkTranspose(std::size_t rows, std::size_t cols) {
    const auto from = randomValues(rows * (cols + 3), 1);
    std::vector<float> to(cols * (rows + 1), 9);
    transpose(from, cols + 3, rows, cols, to, rows + 1);
    for (std::size_t col = 0; col < cols; ++col) {
        for (std::size_t row = 0; row <= rows; ++row) {
            QCOMPARE(to[col * (rows + 1) + row], row < rows ? from[row * (cols + 3) + col] : 9);
        }
    }
}

void checkSoftmax(std::size_t count, float range) {
    const auto evidence = randomValues(count, count, -range, range);
    auto logPrior = randomValues(count, 2);
    logPrior.back() = logOfZero;
    const auto coordinates = randomValues(4 * count, 3);
    std::vector<float> out(count);
    const SoftmaxSummary summary = softmax({evidence, logPrior, coordinates, 0.5F, 3}, out);

    std::vector<double> odds(count);
    std::ranges::transform(evidence, logPrior, odds.begin(), [](double a, double b) { return std::exp(a / 2 + b); });
    const double total = std::reduce(odds.begin(), odds.end());
    QVERIFY(near(summary.logTotal, std::log(total)));
    QCOMPARE(summary.mode, std::ranges::max_element(odds) - odds.begin());
    QVERIFY(near(summary.modeProbability, odds[summary.mode] / total));
    QCOMPARE(out.back(), 0.0F);
    for (std::size_t at = 0; at < count; ++at) {
        QVERIFY(near(out[at], 3 * odds[at] / total));
    }
    for (std::size_t row = 0; row < 4; ++row) {
        QVERIFY(near(summary.means[row],
                     std::inner_product(odds.begin(), odds.end(), &coordinates[row * count], 0.0) / total));
    }
}

} // namespace

class EmKernelsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void sparseProductsEqualNaiveOnes() {
        forEachInstructionSet([](std::string_view) {
            for (const std::size_t width : {16, 48, 64, 112, 400, 24'016}) { // the last outgrows the cache
                checkProducts(width);
            }
        });
    }

    void transposeWritesOnlyItsOwnCells() {
        forEachInstructionSet([](std::string_view) {
            for (const std::size_t rows : {1, 4, 19, 64}) {
                for (const std::size_t cols : {1, 8, 37}) {
                    checkTranspose(rows, cols);
                }
            }
        });
    }

    void softmaxEqualsANaiveOne() {
        forEachInstructionSet([](std::string_view) {
            for (const std::size_t count : {16, 48, 400}) {
                checkSoftmax(count, 3);
                checkSoftmax(count, 150);
            }
        });
    }

    void tiesGoToTheFirst() {
        forEachInstructionSet([](std::string_view) {
            const std::vector<float> zeros(128);
            std::vector<float> scores(32);
            scores[19] = scores[20] = scores[30] = 1;
            QCOMPARE(softmax({scores, std::span(zeros).first(32), zeros}, scores).mode, 19U);
        });
    }

    void elementwiseStepsSurviveZeros() {
        forEachInstructionSet([](std::string_view) {
            auto a = randomValues(32, 1, 0.01F, 2);
            auto b = randomValues(32, 2, 0.01F, 2);
            a[0] = b[0] = 0;
            auto logs = a;
            scaledLog(logs, 7);
            auto ratios = b;
            divideInto(a, ratios);
            std::vector<float> shares(32, 1);
            const double dot = std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
            QVERIFY(near(addShares(a, b, 5, shares), dot));
            QCOMPARE(logs[0], logOfZero);
            QCOMPARE(ratios[0], 0.0F);
            for (std::size_t at = 1; at < a.size(); ++at) {
                QVERIFY(near(logs[at], std::log(7 * a[at])));
                QVERIFY(near(ratios[at], a[at] / b[at]));
                QVERIFY(near(shares[at], 1 + 5 * a[at] * b[at] / dot));
            }
        });
    }
};

QTEST_APPLESS_MAIN(EmKernelsTest)
#include "em_kernels_test.moc"
