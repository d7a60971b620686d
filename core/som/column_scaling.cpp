#include "core/som/column_scaling.h"

#include "core/data/indices.h"

#include <cmath>
#include <numeric>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

bool isGap(const Table& table, std::size_t row, std::size_t col) {
    return !std::isfinite(table.values(row, col)) ||
           (!table.variances.empty() && std::isinf(table.variances(row, col)));
}

/// Calls `visit(column, value)` for each observed cell, in the order of memory.
void forEachValue(const Table& table, auto&& visit) {
    for (std::size_t row = 0; row < table.values.rows(); ++row) {
        for (std::size_t col = 0; col < table.values.cols(); ++col) {
            if (!isGap(table, row, col)) {
                visit(col, table.values(row, col));
            }
        }
    }
}

/// Sums are of values moved into [−1, 1], so that no square overflows or vanishes.
struct Column {
    double count = 0;
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
    double sum = 0;
    double squares = 0;

    double middle() const { return low / 2 + high / 2; }
    double reach() const { return high / 2 - low / 2; }
    bool varies() const { return reach() > 0; }
    double mean() const { return varies() ? middle() + reach() * (sum / count) : (count > 0 ? low : unknown); }
    double deviation() const { return reach() * std::sqrt(squares / count - (sum / count) * (sum / count)); }
};

std::vector<Column> measureColumns(const Table& table) {
    std::vector<Column> columns(table.values.cols());
    forEachValue(table, [&](std::size_t col, double value) {
        Column& column = columns[col];
        column.count += 1;
        column.low = std::min(column.low, value);
        column.high = std::max(column.high, value);
    });
    forEachValue(table, [&](std::size_t col, double value) {
        if (Column& column = columns[col]; column.varies()) {
            const double moved = (value - column.middle()) / column.reach();
            column.sum += moved;
            column.squares += moved * moved;
        }
    });
    return columns;
}

/// 1, unless single precision could not hold the squares of such a spread; then a power of ten.
double commonUnit(double largestDeviation) {
    const bool fits = largestDeviation > 1e-9 && largestDeviation < 1e12;
    return fits ? 1 : std::pow(10.0, std::floor(std::log10(largestDeviation)));
}

/// Per column, the mean of the variances that are given; 0 if there is none.
std::vector<double> meanVariances(const Matrix<double>& variances) {
    std::vector<double> means(variances.cols());
    std::vector<double> counts(variances.cols());
    for (std::size_t row = 0; row < variances.rows(); ++row) {
        for (std::size_t col = 0; col < variances.cols(); ++col) {
            if (std::isfinite(variances(row, col))) {
                counts[col] += 1;
                means[col] += (variances(row, col) - means[col]) / counts[col];
            }
        }
    }
    return means;
}

} // namespace

ColumnScaling ColumnScaling::fit(const Table& table, Scaling scaling) {
    ColumnScaling fitted;
    for (const Column& column : measureColumns(table)) {
        if (column.varies()) {
            fitted.columns.push_back(static_cast<Index>(fitted.offsets.size()));
            fitted.scales.push_back(std::max(column.deviation(), std::numeric_limits<double>::min()));
        }
        fitted.offsets.push_back(column.mean());
    }
    if (scaling == Scaling::None && !fitted.scales.empty()) {
        std::ranges::fill(fitted.scales, commonUnit(std::ranges::max(fitted.scales)));
    }
    return fitted;
}

std::vector<Index> ColumnScaling::leftOut() const {
    std::vector<Index> others;
    for (Index col = 0; col < offsets.size(); ++col) {
        if (!std::ranges::binary_search(columns, col)) {
            others.push_back(col);
        }
    }
    return others;
}

Samples ColumnScaling::samples(const Table& table) const {
    const std::vector<Index> same = firstIndices(offsets.size());
    return samples(table, same);
}

Samples ColumnScaling::samples(const Table& table, std::span<const Index> sourceOf) const {
    // A placed row may lie any distance from the fitted ones; its square must stay finite.
    constexpr double farthest = 1e17;
    const std::size_t rows = table.values.rows();
    Samples result{Matrix<float>(rows, columns.size(), std::numeric_limits<float>::quiet_NaN())};
    if (!table.variances.empty()) {
        result.variances = Matrix<float>(rows, columns.size());
    }
    const auto usualVariances = meanVariances(table.variances);
    tbb::parallel_for(std::size_t{0}, rows, [&](std::size_t row) {
        for (std::size_t j = 0; j < columns.size(); ++j) {
            const Index col = sourceOf[columns[j]];
            if (col == noIndex || isGap(table, row, col)) {
                continue;
            }
            const double value = (table.values(row, col) - offsets[columns[j]]) / scales[j];
            result.means(row, j) = static_cast<float>(std::clamp(value, -farthest, farthest));
            if (result.hasVariances()) {
                const double given = table.variances(row, col);
                const double variance = (std::isnan(given) ? usualVariances[col] : given) / scales[j] / scales[j];
                result.variances(row, j) = static_cast<float>(std::clamp(variance, 0.0, farthest * farthest));
            }
        }
    });
    return result;
}

Matrix<double> ColumnScaling::restore(const Matrix<float>& codebook) const {
    Matrix<double> neurons(codebook.rows(), offsets.size());
    for (std::size_t cell = 0; cell < codebook.rows(); ++cell) {
        std::ranges::copy(offsets, neurons.row(cell).begin());
        for (std::size_t j = 0; j < columns.size(); ++j) {
            neurons(cell, columns[j]) += scales[j] * codebook(cell, j);
        }
    }
    return neurons;
}

bool ColumnScaling::consistent() const {
    return scales.size() == columns.size() && std::ranges::is_sorted(columns) && allBelow(columns, offsets.size()) &&
           std::ranges::all_of(scales, [](double scale) { return scale > 0 && std::isfinite(scale); }) &&
           std::ranges::all_of(columns, [this](Index col) { return std::isfinite(offsets[col]); });
}

} // namespace hazemap
