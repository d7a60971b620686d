#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_reduce.h>

#include <cmath>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace hazemap {

/// The rows or features that one parallel task works on.
using TaskRange = tbb::blocked_range<std::size_t>;

inline double meanOrNaN(double sum, double count) {
    return count > 0 ? sum / count : std::numeric_limits<double>::quiet_NaN();
}

inline double perplexityFromLogs(std::span<const double> logProbabilities) {
    return std::exp(-meanOrNaN(std::reduce(logProbabilities.begin(), logProbabilities.end()),
                               static_cast<double>(logProbabilities.size())));
}

/// sum += weight · values, over the length of `sum`.
inline void addScaled(std::span<float> sum, std::span<const float> values, float weight = 1) {
    for (std::size_t at = 0; at < sum.size(); ++at) {
        sum[at] += weight * values[at];
    }
}

/// product ⊗= values, over the length of `product`.
inline void multiplyBy(std::span<float> product, std::span<const float> values) {
    for (std::size_t at = 0; at < product.size(); ++at) {
        product[at] *= values[at];
    }
}

/// A sum of rows of `width`, in an order that does not depend on the threads. addRows(part, sums) adds those of a part.
std::vector<float> sumRows(const TaskRange& rows, std::size_t width, const auto& addRows) {
    const auto addPart = [&](const TaskRange& part, std::vector<float> sums) {
        addRows(part, std::span(sums));
        return sums;
    };
    if (!rows.is_divisible()) {
        return addPart(rows, std::vector<float>(width));
    }
    return tbb::parallel_deterministic_reduce(rows, std::vector<float>(width), addPart,
                                              [](std::vector<float> sums, const std::vector<float>& other) {
                                                  addScaled(sums, other);
                                                  return sums;
                                              });
}

} // namespace hazemap
