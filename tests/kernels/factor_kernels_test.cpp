#include "core/data/random_bits.h"
#include "core/kernels/factor_rows.h"
#include "core/kernels/instruction_sets.h"

#include <QTest>

#include <cmath>
#include <numeric>

using namespace hazemap;
using namespace hazemap::kernels;

namespace {

std::vector<float> drawn(std::size_t count, std::uint64_t seed, float centre = 0, float spread = 0.5F) {
    std::vector<float> values(count);
    for (std::size_t at = 0; at < count; ++at) {
        values[at] = centre + spread * randomSigned(seed, at);
    }
    return values;
}

bool near(double actual, double expected) {
    return std::abs(actual - expected) <= 1e-4 * (1 + std::abs(expected));
}

/// One row's problem, and its step in plain double precision.
struct RowCase {
    RowCase(std::size_t cols, std::size_t count) : width(cols), values(drawn(count, 1, 3, 2)) {
        for (std::uint32_t at = 0; at < count; ++at) {
            columns.push_back(at * 61 + 3);
        }
        learned[1] = 0;
    }

    FactorSweep sweep() const { return {means, variances, stiffness, learned, 3, 0.5F, 0.7F, 1.3F}; }

    double sumOverRatings(const auto& term) const {
        double sum = 0;
        for (std::size_t at = 0; at < columns.size(); ++at) {
            sum += term(at, columns[at] * width);
        }
        return sum;
    }
    double along(const std::vector<double>& x, std::size_t row) const {
        return std::inner_product(x.begin(), x.end(), &means[row], 0.0);
    }
    double error(const std::vector<double>& a, std::size_t at) const {
        return (values[at] - 3) * 0.5 - along(a, columns[at] * width);
    }

    void stepNaively() {
        mean.assign(start.begin(), start.end());
        std::vector<double> direction(width);
        double slope = 0;
        double curvature = 0;
        for (std::size_t k = 0; k < width; ++k) {
            const double v = sumOverRatings([&](std::size_t, std::size_t row) { return variances[row + k]; });
            const double q = sumOverRatings([&](std::size_t, std::size_t row) { return std::pow(means[row + k], 2); });
            const double gradient =
                sumOverRatings([&](std::size_t at, std::size_t row) { return error(mean, at) * means[row + k]; }) -
                v * mean[k] + stiffness[k] * (prior[k] - mean[k]);
            variance.push_back(learned[k] * 0.7 / (q + v + stiffness[k]));
            direction[k] = learned[k] * gradient / (q + v + stiffness[k]);
            slope += direction[k] * gradient;
            curvature += direction[k] * direction[k] * (v + stiffness[k]);
        }
        curvature += sumOverRatings([&](std::size_t, std::size_t row) { return std::pow(along(direction, row), 2); });
        for (std::size_t k = 0; k < width; ++k) {
            mean[k] += 1.3 * slope / curvature * direction[k];
            uncertain += sumOverRatings([&](std::size_t, std::size_t row) {
                return (mean[k] * mean[k] + variance[k]) * variances[row + k] +
                       variance[k] * std::pow(means[row + k], 2);
            });
        }
        squared = sumOverRatings([&](std::size_t at, std::size_t) { return std::pow(error(mean, at), 2); });
    }

    bool matches(const RowBelief& row, RowErrors errors) const {
        return std::ranges::equal(row.mean, mean, near) && std::ranges::equal(row.variance, variance, near) &&
               near(errors.squared, squared) && near(errors.uncertain, uncertain);
    }

    static constexpr std::size_t tableRows = 3000; // so that the wider tables are prefetched from
    std::size_t width;
    std::vector<float> values;
    std::vector<std::uint32_t> columns;
    std::vector<float> means = drawn(tableRows * width, 2);
    std::vector<float> variances = drawn(tableRows * width, 3, 0.1F, 0.05F);
    std::vector<float> stiffness = drawn(width, 4, 5, 2);
    std::vector<float> learned = std::vector<float>(width, 1);
    std::vector<float> prior = drawn(width, 5);
    std::vector<float> start = drawn(width, 6);

    std::vector<double> mean;
    std::vector<double> variance;
    double squared = 0;
    double uncertain = 0;
};

} // namespace

class FactorKernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowStepEqualsTheNaiveOneWholeAndInPieces() {
        for (std::size_t width = packWidth; width <= 9 * packWidth; width += packWidth) {
            for (const std::size_t count : {0, 1, 4, 7, 45}) {
                RowCase problem(width, count);
                problem.stepNaively();
                const FactorSweep sweep = problem.sweep();
                const RowRatings all{problem.columns, problem.values};
                const RowRatings head{all.columns.first(count / 3), all.values.first(count / 3)};
                const RowRatings tail{all.columns.subspan(count / 3), all.values.subspan(count / 3)};
                forEachInstructionSet([&](std::string_view name) {
                    std::vector<float> mean(width), variance(width), work(workSize(width), 9);
                    const RowBelief row{problem.prior, problem.start, mean, variance};
                    QVERIFY2(problem.matches(row, refineRow(sweep, all, row, work)), name.data());

                    for (auto* values : {&mean, &variance, &work}) {
                        std::ranges::fill(*values, 0.0F);
                    }
                    addGradient(sweep, head, problem.start, work);
                    addGradient(sweep, tail, problem.start, work);
                    chooseDirection(sweep, row, work);
                    addCurvature(sweep, head, work);
                    addCurvature(sweep, tail, work);
                    QVERIFY2(problem.matches(row, takeStep(sweep, row, work)), name.data());
                });
            }
        }
    }

    void addsRows() {
        const RowCase problem(56, 23);
        forEachInstructionSet([&](std::string_view name) {
            std::vector<float> sum(problem.width, 2);
            addRows(problem.means, problem.columns, sum);
            for (std::size_t k = 0; k < sum.size(); ++k) {
                const auto term = [&](std::size_t, std::size_t row) { return problem.means[row + k]; };
                QVERIFY2(near(sum[k], 2 + problem.sumOverRatings(term)), name.data());
            }
        });
    }

    void multipliesPlainAndTransposed() {
        constexpr std::size_t rows = 7;
        for (const std::size_t depth : {0, 1, 13}) {
            for (const std::size_t width : {8, 16, 24}) {
                const auto values = drawn(rows * depth, 1);
                const auto right = drawn(depth * width, 2);
                for (const StridedMatrix left : {StridedMatrix{values, depth, 1}, StridedMatrix{values, 1, rows}}) {
                    std::vector<double> expected(rows * width);
                    for (std::size_t at = 0; at < expected.size(); ++at) {
                        for (std::size_t j = 0; j < depth; ++j) {
                            expected[at] +=
                                values[at / width * left.rowStep + j * left.colStep] * right[j * width + at % width];
                        }
                    }
                    forEachInstructionSet([&](std::string_view name) {
                        std::vector<float> product(rows * width, 9);
                        multiplyPacked(left, right, width, product);
                        QVERIFY2(std::ranges::equal(product, expected, near), name.data());
                    });
                }
            }
        }
    }

    void dotAndItsVariance() {
        for (const std::size_t size : {0, 3, 8, 21}) {
            const auto x = drawn(size, 1), y = drawn(size, 2), xv = drawn(size, 3, 1), yv = drawn(size, 4, 1);
            double variance = 0;
            for (std::size_t k = 0; k < size; ++k) {
                variance += (x[k] * x[k] + xv[k]) * (y[k] * y[k] + yv[k]) - std::pow(x[k] * y[k], 2);
            }
            forEachInstructionSet([&](std::string_view name) {
                QVERIFY2(near(dot(x, y), std::inner_product(x.begin(), x.end(), y.begin(), 0.0)), name.data());
                QVERIFY2(near(varianceOfDot(x, xv, y, yv), variance), name.data());
            });
        }
    }
};

QTEST_APPLESS_MAIN(FactorKernelsTest)
#include "factor_kernels_test.moc"
