#include "core/data/random_bits.h"
#include "core/linear/truncated_svd.h"

#include <QTest>

#include <cmath>
#include <numbers>

#include <tbb/task_arena.h>

using namespace hazemap;

namespace {

/// An element of the orthonormal cosine basis.
double wave(std::size_t axis, std::size_t at, std::size_t size) {
    const auto count = static_cast<double>(size);
    return std::sqrt(2 / count) *
           std::cos(std::numbers::pi * static_cast<double>(axis + 1) * (static_cast<double>(at) + 0.5) / count);
}

Matrix<float> withSingularValues(std::size_t rows, std::size_t columns, const std::vector<double>& values) {
    Matrix<float> matrix(rows, columns);
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
        for (std::size_t at = 0; at < rows * columns; ++at) {
            matrix.values()[at] +=
                static_cast<float>(values[axis] * wave(axis, at / columns, rows) * wave(axis, at % columns, columns));
        }
    }
    return matrix;
}

SparseRows scattered(Index rows, Index columns) {
    SparseRows matrix{.columnCount = columns};
    for (Index row = 0; row < rows; ++row) {
        for (Index column = 0; column < columns; ++column) {
            if (randomBits(1, row * columns + column) % (row % 3 == column % 3 ? 2 : 20) == 0) {
                matrix.add(column, 2 + randomSigned(2, row * columns + column));
            }
        }
        matrix.endRow();
    }
    return matrix;
}

} // namespace

class TruncatedSvdTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void findsKnownTriplets() {
        std::vector<double> values{300};
        while (values.size() < 40) {
            values.push_back(10 * std::pow(0.9, values.size()));
        }
        for (const auto& [rows, columns] : {std::pair{200U, 70U}, {70U, 200U}}) {
            const Svd svd = truncatedSvd(withSingularValues(rows, columns, values), {.rank = 6});
            for (std::size_t axis = 0; axis < 6; ++axis) {
                QVERIFY(std::abs(svd.values[axis] / values[axis] - 1) < 1e-3);
                for (std::size_t at = 0; at < 70; ++at) {
                    const double expected = wave(axis, at, rows) * wave(axis, at, columns);
                    QVERIFY(std::abs(svd.left(at, axis) * svd.right(at, axis) - expected) < 1e-4);
                }
            }
        }
    }

    void missingAxesAreZero() {
        for (const std::size_t columns : {3U, 50U}) {
            const Svd svd = truncatedSvd(withSingularValues(60, columns, {5, 2}), {.rank = 4});
            QVERIFY(std::abs(svd.values[0] - 5) < 1e-4 && std::abs(svd.values[1] - 2) < 1e-4);
            QVERIFY(svd.values[2] == 0 && svd.left(0, 2) == 0 && svd.right(0, 3) == 0);
        }
        QCOMPARE(truncatedSvd(Matrix<float>(40, 30), {}).values, (std::vector<float>{0, 0}));
        QCOMPARE(truncatedSvd(SparseRows{.columnCount = 3}, {}, {}).right, Matrix<float>(3, 2));
    }

    void scalesAndWeightsEqualTheMatrixWrittenOut() {
        const SparseRows sparse = scattered(90, 40);
        std::vector<float> rowScales(90, 0.5F);
        std::vector<float> columnScales(40, 1);
        std::vector<float> weights(90, 1);
        rowScales[3] = columnScales[5] = weights[0] = 2;
        Matrix<float> dense(91, 40);
        for (std::size_t row = 0; row < 91; ++row) {
            for (const Index column : sparse.columnsOf(row % 90)) {
                dense(row, column) = rowScales[row % 90] * columnScales[column];
            }
        }
        const Svd fast = truncatedSvd(sparse, {rowScales, columnScales, weights, true}, {.rank = 3});
        const Svd plain = truncatedSvd(dense, {.rank = 3, .seed = 9});
        for (std::size_t axis = 0; axis < 3; ++axis) {
            QVERIFY(std::abs(fast.values[axis] - plain.values[axis]) < 1e-3);
            QVERIFY(std::abs(fast.left(0, axis) - plain.left(0, axis)) < 1e-3);
            QVERIFY(std::abs(fast.right(7, axis) - plain.right(7, axis)) < 1e-3);
        }
    }

    void threadsChangeNothing() {
        const SparseRows sparse = scattered(3000, 1200);
        const auto run = [&] { return truncatedSvd(sparse, {}, {.rank = 5}); };
        const Svd one = tbb::task_arena(1).execute(run);
        const Svd many = tbb::task_arena(4).execute(run);
        QVERIFY(one.left == many.left && one.values == many.values && one.right == many.right);
    }

    void aStopGivesZeros() {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(truncatedSvd(scattered(50, 40), {}, {.stop = source.get_token()}).left, Matrix<float>(50, 2));
    }
};

QTEST_GUILESS_MAIN(TruncatedSvdTest)
#include "truncated_svd_test.moc"
