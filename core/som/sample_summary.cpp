#include "core/som/sample_summary.h"

#include <cmath>

namespace hazemap {
namespace {

/// Calls `visit(component, mean, variance)` for each observed cell.
void forEachCell(const Samples& samples, auto&& visit) {
    const bool hasVariances = samples.hasVariances();
    for (std::size_t row = 0; row < samples.size(); ++row) {
        for (std::size_t j = 0; j < samples.components(); ++j) {
            if (const float value = samples.means(row, j); !std::isnan(value)) {
                visit(j, value, hasVariances ? samples.variances(row, j) : 0.0F);
            }
        }
    }
}

/// Sums are taken about the first value, so that a large mean does not swallow the spread.
struct Spread {
    double count = 0;
    double origin = 0;
    double sum = 0;
    double squares = 0;
    float low = 0;
    float high = 0;

    void add(float value) {
        if (count == 0) {
            origin = low = high = value;
        }
        count += 1;
        sum += value - origin;
        squares += (value - origin) * (value - origin);
        low = std::min(low, value);
        high = std::max(high, value);
    }
    double shift() const { return sum / std::max(count, 1.0); }
    double variance() const { return squares / std::max(count, 1.0) - shift() * shift(); }
};

} // namespace

SampleSummary::SampleSummary(const Samples& samples) {
    std::vector<Spread> spreads(samples.components());
    forEachCell(samples, [&](std::size_t j, float value, float /*variance*/) { spreads[j].add(value); });
    // A constant component has no spread of its own to go by.
    const double widest = std::ranges::max(spreads, {}, &Spread::variance).variance();
    const double borrowed = widest > 0 ? widest : 1;
    for (const Spread& spread : spreads) {
        const double variance = spread.variance() > 0 ? spread.variance() : borrowed;
        count.push_back(spread.count);
        mean.push_back(static_cast<float>(spread.origin + spread.shift()));
        low.push_back(spread.low);
        high.push_back(spread.high);
        varianceFloor.push_back(static_cast<float>(std::max(1e-6 * variance, 1e-30)));
        hasGaps = hasGaps || spread.count < static_cast<double>(samples.size());
    }

    std::vector<double> precisions(spreads.size());
    std::vector<double> moments(spreads.size());
    forEachCell(samples, [&](std::size_t j, double value, float given) {
        const float variance = std::max(given, varianceFloor[j]);
        precisions[j] += 1 / variance;
        moments[j] += value * value + variance;
    });
    for (std::size_t j = 0; j < spreads.size(); ++j) {
        meanPrecision.push_back(static_cast<float>(count[j] > 0 ? precisions[j] / count[j] : 1 / borrowed));
        secondMoment.push_back(static_cast<float>(count[j] > 0 ? moments[j] / count[j] : borrowed));
    }
}

} // namespace hazemap
