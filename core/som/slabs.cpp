#include "core/som/slabs.h"

#include <cmath>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

/// Coordinates moved to a mean of 0 and scaled to lie between −1 and 1.
std::vector<float> centred(std::span<const Point> positions, double Point::* axis) {
    double mean = 0;
    for (const Point& position : positions) {
        mean += position.*axis / static_cast<double>(positions.size());
    }
    double reach = 0.5;
    for (const Point& position : positions) {
        reach = std::max(reach, std::abs(position.*axis - mean));
    }
    std::vector<float> coordinates(positions.size());
    std::ranges::transform(positions, coordinates.begin(),
                           [&](const Point& position) { return static_cast<float>((position.*axis - mean) / reach); });
    return coordinates;
}

/// Adds the least-squares slope of each component along the coordinates. Any slope gives a true bound.
void addSlopes(const Matrix<float>& codebook, std::span<const Index> cells, std::span<const float> coordinates,
               std::span<float> slopes) {
    float squares = 1e-6F;
    for (const float coordinate : coordinates) {
        squares += coordinate * coordinate;
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const float share = coordinates[i] / squares;
        const auto neuron = codebook.row(cells[i]);
        for (std::size_t j = 0; j < slopes.size(); ++j) {
            slopes[j] += share * neuron[j];
        }
    }
}

} // namespace

Slabs::Slabs(const Lattice& lattice, const Matrix<float>& codebook, const Groups& groups)
    : low_(groups.size(), codebook.cols(), std::numeric_limits<float>::infinity()),
      high_(groups.size(), codebook.cols(), -std::numeric_limits<float>::infinity()),
      across_(groups.size(), codebook.cols()), down_(groups.size(), codebook.cols()) {
    tbb::parallel_for(std::size_t{0}, groups.size(),
                      [&](std::size_t group) { enclose(lattice, codebook, groups[group], group); });
}

void Slabs::enclose(const Lattice& lattice, const Matrix<float>& codebook, std::span<const Index> cells,
                    std::size_t group) {
    std::vector<Point> positions(cells.size());
    std::ranges::transform(cells, positions.begin(), [&](Index cell) { return lattice.position(cell); });
    const auto us = centred(positions, &Point::x);
    const auto vs = centred(positions, &Point::y);
    const auto across = across_.row(group);
    const auto down = down_.row(group);
    addSlopes(codebook, cells, us, across);
    addSlopes(codebook, cells, vs, down);

    const auto low = low_.row(group);
    const auto high = high_.row(group);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto neuron = codebook.row(cells[i]);
        const float u = us[i];
        const float v = vs[i];
        for (std::size_t j = 0; j < neuron.size(); ++j) {
            const float rest = neuron[j] - (u * across[j] + v * down[j]);
            low[j] = rest < low[j] ? rest : low[j];
            high[j] = rest > high[j] ? rest : high[j];
        }
    }
    // The kernel's allowance, and the rounding of `rest`.
    const float allowance = kernels::roundingAllowance(codebook.cols());
    for (std::size_t j = 0; j < low.size(); ++j) {
        const float margin = allowance * (std::abs(across[j]) + std::abs(down[j])) +
                             0x1p-22F * std::max(std::abs(low[j]), std::abs(high[j]));
        low[j] -= margin;
        high[j] += margin;
    }
}

} // namespace hazemap
