#include "core/segments/table_space.h"

#include "core/kernels/factor_products.h"
#include "core/linear/truncated_svd.h"
#include "core/segments/sampling.h"
#include "core/som/sample_summary.h"

#include <cmath>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr std::size_t mostTableAxes = 32;
constexpr std::size_t mostFittedCells = 4'000'000;

void centreTableRow(std::span<float> values, std::span<const float> mean) {
    std::ranges::transform(values, mean, values.begin(),
                           [](float value, float centre) { return std::isnan(value) ? 0 : value - centre; });
}

} // namespace

TableSpace fitTableSpace(const Samples& rows, const std::stop_token& stop) {
    const std::size_t columns = rows.components();
    const std::vector<Index> fitted =
        sampleRows(rows.size(), static_cast<double>(mostFittedCells) / static_cast<double>(rows.size() * columns), 1);
    Samples some{{fitted.size(), columns}};
    for (std::size_t at = 0; at < fitted.size(); ++at) {
        std::ranges::copy(rows.means.row(fitted[at]), some.means.row(at).begin());
    }
    TableSpace space{SampleSummary(some).mean, std::vector<float>(columns)};
    std::vector<double> squares(columns);
    std::vector<double> counts(columns);
    for (std::size_t at = 0; at < fitted.size(); ++at) {
        centreTableRow(some.means.row(at), space.mean);
        for (std::size_t column = 0; column < columns; ++column) {
            squares[column] += double{some.means(at, column)} * some.means(at, column);
            counts[column] += std::isnan(rows.means(fitted[at], column)) ? 0 : 1;
        }
    }
    std::ranges::transform(squares, counts, space.variances.begin(),
                           [](double sum, double count) { return static_cast<float>(sum / std::max(count, 1.0)); });
    if (columns > mostTableAxes) {
        space.columnAxes = truncatedSvd(some.means, {.rank = mostTableAxes, .stop = stop}).right;
    }
    return space;
}

Positions TableSpace::place(const Samples& rows) const {
    Positions placed(rows.size(), columnAxes.empty() ? mean.size() : columnAxes.cols());
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, rows.size(), 256), [&](const auto& range) {
        std::vector<float> values(mean.size());
        for (std::size_t row = range.begin(); row < range.end(); ++row) {
            std::ranges::copy(rows.means.row(row), values.begin());
            for (std::size_t column = 0; column < values.size(); ++column) {
                const bool gap = std::isnan(values[column]);
                const float own = rows.hasVariances() ? rows.variances(row, column) : 0;
                placed.variances[row] += gap ? variances[column] : own;
                placed.weights[row] += gap ? 0 : 1;
            }
            placed.variances[row] /= static_cast<float>(values.size());
            placed.weights[row] /= static_cast<float>(values.size());
            centreTableRow(values, mean);
            if (columnAxes.empty()) {
                std::ranges::copy(values, placed.means.row(row).begin());
            } else {
                kernels::multiplyPacked({values}, columnAxes.values(), mostTableAxes, placed.means.row(row));
            }
        }
    });
    return placed;
}

bool TableSpace::consistent() const {
    return !mean.empty() && variances.size() == mean.size() &&
           (columnAxes.empty() || (columnAxes.rows() == mean.size() && columnAxes.cols() == mostTableAxes));
}

} // namespace hazemap
