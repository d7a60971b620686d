#include "core/som/column_scaling.h"

#include "core/data/indices.h"
#include "core/som/column_shape.h"

#include <cmath>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

bool isGap(const Table& table, std::size_t row, std::size_t col) {
    return !std::isfinite(table.values(row, col)) ||
           (!table.variances.empty() && std::isinf(table.variances(row, col)));
}

/// How many deviations from its column's mean a cell can count. Gaussian columns do not reach it.
constexpr double standardBound = 6;

/// The root mean square of a row's observed cells among `columns`.
double magnitudeOfRow(const Table& table, std::size_t row, std::span<const Index> columns) {
    double largest = 0;
    for (const Index col : columns) {
        largest =
            col == noIndex || isGap(table, row, col) ? largest : std::max(largest, std::abs(table.values(row, col)));
    }
    double squares = 0;
    double count = 0;
    for (const Index col : columns) {
        if (largest > 0 && col != noIndex && !isGap(table, row, col)) {
            const double share = table.values(row, col) / largest;
            squares += share * share;
            count += 1;
        }
    }
    return count > 0 ? largest * std::sqrt(squares / count) : 0;
}

double medianRowMagnitude(const Table& table) {
    const std::vector<Index> columns = firstIndices(table.values.cols());
    std::vector<double> magnitudes(table.values.rows());
    tbb::parallel_for(std::size_t{0}, magnitudes.size(),
                      [&](std::size_t row) { magnitudes[row] = magnitudeOfRow(table, row, columns); });
    std::erase(magnitudes, 0.0);
    const auto middle = magnitudes.begin() + std::ssize(magnitudes) / 2;
    std::ranges::nth_element(magnitudes, middle);
    return magnitudes.empty() ? 1 : *middle;
}

/// Per row, what to divide it by to give it the magnitude `wanted`. A row of zeros has no direction, and stays.
std::vector<double> rowDivisors(const Table& table, std::span<const Index> columns, double wanted) {
    std::vector<double> divisors(table.values.rows(), 1);
    tbb::parallel_for(std::size_t{0}, wanted > 0 ? divisors.size() : 0, [&](std::size_t row) {
        const double divisor = magnitudeOfRow(table, row, columns) / wanted;
        divisors[row] = divisor > 0 ? divisor : 1;
    });
    return divisors;
}

TailCompression compressionOfComponent(const ColumnScaling& scaling, std::size_t j) {
    return scaling.knees.empty() ? TailCompression{} : TailCompression{scaling.origins[j], scaling.knees[j]};
}

double unboundedComponent(const ColumnScaling& scaling, std::size_t j, double value) {
    return (compressionOfComponent(scaling, j).apply(value) - scaling.offsets[scaling.columns[j]]) / scaling.scales[j];
}

/// Sums are of values moved into [−1, 1], so that no square overflows or vanishes.
struct Column {
    TailCompression compression;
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

Column measureColumn(const Table& table, std::size_t col, std::span<const double> divisors, bool robustly) {
    std::vector<double> values;
    values.reserve(table.values.rows());
    for (std::size_t row = 0; row < table.values.rows(); ++row) {
        if (!isGap(table, row, col)) {
            values.push_back(table.values(row, col) / divisors[row]);
        }
    }
    const ColumnShape shape = robustly ? shapeOfColumn(values) : ColumnShape{};
    std::ranges::transform(values, values.begin(), [&](double value) { return shape.compression.apply(value); });
    std::erase_if(values, [&](double value) { return value < shape.low || value > shape.high; });

    Column column{.compression = shape.compression, .count = static_cast<double>(values.size())};
    for (const double value : values) {
        column.low = std::min(column.low, value);
        column.high = std::max(column.high, value);
    }
    if (column.varies()) {
        for (const double value : values) {
            const double moved = (value - column.middle()) / column.reach();
            column.sum += moved;
            column.squares += moved * moved;
        }
    }
    return column;
}

/// The deviation, or more if that would put a usual value beyond the bound, as it would a rare 1 among zeros.
double scaleWithinBound(const Column& column) {
    constexpr double roundingRoom = 1 + 1e-9;
    const double farthest = std::max(column.high / standardBound - column.mean() / standardBound,
                                     column.mean() / standardBound - column.low / standardBound);
    return std::max(column.deviation(), farthest * roundingRoom);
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
    const bool standard = scaling == Scaling::Standard;
    ColumnScaling fitted{.bound = standard ? standardBound : 0,
                         .rowMagnitude = scaling == Scaling::Cosine ? medianRowMagnitude(table) : 0};
    std::vector<Column> measured(table.values.cols());
    const std::vector<double> divisors = rowDivisors(table, firstIndices(measured.size()), fitted.rowMagnitude);
    tbb::parallel_for(std::size_t{0}, measured.size(),
                      [&](std::size_t col) { measured[col] = measureColumn(table, col, divisors, standard); });
    for (const Column& column : measured) {
        if (column.varies()) {
            const double scale = standard ? scaleWithinBound(column) : column.deviation();
            fitted.columns.push_back(static_cast<Index>(fitted.offsets.size()));
            fitted.scales.push_back(std::max(scale, std::numeric_limits<double>::min()));
            fitted.origins.push_back(column.compression.origin);
            fitted.knees.push_back(column.compression.knee);
        }
        fitted.offsets.push_back(column.mean());
    }
    if (scaling == Scaling::None && !fitted.scales.empty()) {
        std::ranges::fill(fitted.scales, commonUnit(std::ranges::max(fitted.scales)));
    } else if (scaling == Scaling::Cosine) {
        const double length = fitted.rowMagnitude * std::sqrt(static_cast<double>(measured.size()));
        std::ranges::fill(fitted.scales, std::min(length, std::numeric_limits<double>::max()));
    }
    return fitted;
}

std::vector<StrayCell> ColumnScaling::strayCells(const Table& table) const {
    std::vector<StrayCell> strays;
    for (Index row = 0; bound > 0 && row < table.values.rows(); ++row) {
        for (std::size_t j = 0; j < columns.size(); ++j) {
            const double value = table.values(row, columns[j]);
            if (!isGap(table, row, columns[j]) && std::abs(unboundedComponent(*this, j, value)) > bound) {
                strays.push_back({row, columns[j], value});
            }
        }
    }
    return strays;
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
    const double limit = bound > 0 ? bound : farthest;
    const std::vector<double> divisors = rowDivisors(table, sourceOf, rowMagnitude);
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
            const double value = table.values(row, col) / divisors[row];
            result.means(row, j) = static_cast<float>(std::clamp(unboundedComponent(*this, j, value), -limit, limit));
            if (result.hasVariances()) {
                const double given = table.variances(row, col);
                const double unit = scales[j] * compressionOfComponent(*this, j).unitAt(value) * divisors[row];
                const double variance = (std::isnan(given) ? usualVariances[col] : given) / unit / unit;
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
            neurons(cell, columns[j]) =
                compressionOfComponent(*this, j).invert(offsets[columns[j]] + scales[j] * codebook(cell, j));
        }
    }
    return neurons;
}

bool ColumnScaling::consistent() const {
    const auto isSize = [](double size) { return size >= 0 && std::isfinite(size); };
    return isSize(bound) && isSize(rowMagnitude) && std::ranges::all_of(knees, isSize) &&
           origins.size() == knees.size() && (knees.empty() || knees.size() == columns.size()) &&
           std::ranges::all_of(origins, [](double origin) { return std::isfinite(origin); }) &&
           scales.size() == columns.size() && std::ranges::is_sorted(columns) && allBelow(columns, offsets.size()) &&
           std::ranges::all_of(scales, [](double scale) { return scale > 0 && std::isfinite(scale); }) &&
           std::ranges::all_of(columns, [this](Index col) { return std::isfinite(offsets[col]); });
}

} // namespace hazemap
