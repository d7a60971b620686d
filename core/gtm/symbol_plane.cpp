#include "core/gtm/symbol_plane.h"

#include "core/data/indices.h"
#include "core/data/random_bits.h"

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

constexpr int powerRounds = 30;
constexpr std::size_t leastSampledEvents = 50'000;
constexpr std::size_t sampledEventsPerSymbol = 200;

/// The distinct symbols of each sampled row that has at least two.
Groups sampleBaskets(const Vocabulary& vocabulary, const SymbolRows& rows, const std::vector<bool>& heldOut) {
    std::vector<Index> training;
    std::size_t events = 0;
    for (Index row = 0; row < rows.size(); ++row) {
        if (heldOut.empty() || !heldOut[row]) {
            training.push_back(row);
            events += rows[row].size();
        }
    }
    const std::size_t step = 1 + events / (leastSampledEvents + sampledEventsPerSymbol * vocabulary.size());
    const std::vector<Index> codes = vocabulary.encode(rows.symbols());
    Groups baskets;
    std::vector<std::size_t> lastSeenAt(vocabulary.size(), training.size());
    std::vector<Index> basket;
    for (std::size_t at = 0; at < training.size(); at += step) {
        basket.clear();
        for (const Index event : rows[training[at]]) {
            if (const Index symbol = codes[event]; symbol != noIndex && lastSeenAt[symbol] != at) {
                lastSeenAt[symbol] = at;
                basket.push_back(symbol);
            }
        }
        if (basket.size() > 1) {
            baskets.add(basket);
        }
    }
    return baskets;
}

/// Moves each symbol to the mean of its rows' means. `damping` keeps islands of rare symbols from taking an axis.
std::vector<Point> average(const Groups& baskets, std::span<const Point> places, std::span<const double> mass,
                           double damping) {
    std::vector<Point> moved(places.size());
    for (std::size_t row = 0; row < baskets.size(); ++row) {
        const auto size = static_cast<double>(baskets[row].size());
        Point sum;
        for (const Index symbol : baskets[row]) {
            sum = {sum.x + places[symbol].x, sum.y + places[symbol].y};
        }
        const Point mean{sum.x / size, sum.y / size};
        for (const Index symbol : baskets[row]) {
            moved[symbol] = {moved[symbol].x + mean.x, moved[symbol].y + mean.y};
        }
    }
    for (std::size_t symbol = 0; symbol < moved.size(); ++symbol) {
        moved[symbol] = {moved[symbol].x / (mass[symbol] + damping), moved[symbol].y / (mass[symbol] + damping)};
    }
    return moved;
}

/// Makes both axes centred, uncorrelated and of unit variance.
void whiten(std::span<Point> places, std::span<const double> mass) {
    const double total = std::max(1.0, std::reduce(mass.begin(), mass.end()));
    const auto mean = [&](const auto& value) {
        return std::inner_product(places.begin(), places.end(), mass.begin(), 0.0, std::plus(),
                                  [&](Point place, double weight) { return weight * value(place); }) /
               total;
    };
    const Point centre{mean([](Point p) { return p.x; }), mean([](Point p) { return p.y; })};
    std::ranges::transform(places, places.begin(), [&](Point p) { return Point{p.x - centre.x, p.y - centre.y}; });
    const double across = std::max(1e-12, mean([](Point p) { return p.x * p.x; }));
    const double slope = mean([](Point p) { return p.x * p.y; }) / across;
    const double down = std::max(1e-12, mean([&](Point p) { return std::pow(p.y - slope * p.x, 2); }));
    std::ranges::transform(places, places.begin(), [&](Point p) {
        return Point{p.x / std::sqrt(across), (p.y - slope * p.x) / std::sqrt(down)};
    });
}

void spreadEvenly(std::span<Point> places, double Point::* axis, std::span<const double> mass) {
    std::vector<Index> order = firstIndices(places.size());
    std::ranges::stable_sort(order, {}, [&](Index symbol) { return places[symbol].*axis; });
    const double total = std::reduce(mass.begin(), mass.end());
    double before = 0;
    for (const Index symbol : order) {
        places[symbol].*axis = mass[symbol] > 0 ? (2 * before + mass[symbol]) / total - 1 : 0;
        before += mass[symbol];
    }
}

} // namespace

std::vector<Point> symbolPlane(const Vocabulary& vocabulary, const SymbolRows& rows, const std::vector<bool>& heldOut,
                               std::uint64_t seed, const std::stop_token& stop) {
    const Groups baskets = sampleBaskets(vocabulary, rows, heldOut);
    std::vector<double> mass(vocabulary.size());
    for (const Index symbol : baskets.entries) {
        ++mass[symbol];
    }
    const double damping = 1 + 0.2 * static_cast<double>(baskets.entries.size()) / std::max(1U, vocabulary.size());

    std::vector<Point> places(vocabulary.size());
    for (std::size_t symbol = 0; symbol < places.size(); ++symbol) {
        places[symbol] = {randomSigned(~seed, 2 * symbol), randomSigned(~seed, 2 * symbol + 1)};
    }
    for (int round = 0; round < powerRounds && !stop.stop_requested(); ++round) {
        places = average(baskets, places, mass, damping);
        whiten(places, mass);
    }
    spreadEvenly(places, &Point::x, mass);
    spreadEvenly(places, &Point::y, mass);
    return places;
}

} // namespace hazemap
