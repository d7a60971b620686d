#include "core/som/influence.h"

#include "core/kernels/som_sums.h"

#include <cmath>
#include <functional>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

/// Tails are kept far out, so that an empty stretch of the map follows the nearest mass, but not so far that the
/// product of two factors is denormal.
double gaussian(double distance, double sigma) {
    const double exponent = 0.5 * (distance / sigma) * (distance / sigma);
    return exponent < 230 ? std::exp(-exponent) : 0;
}

/// `kernels::combineRows` without the zero factors at both ends.
void combine(std::span<const double> factors, std::span<const double> rows, std::size_t stride, std::span<double> sum) {
    while (factors.size() > 1 && factors.back() == 0) {
        factors = factors.first(factors.size() - 1);
    }
    std::size_t first = 0;
    while (first + 1 < factors.size() && factors[first] == 0) {
        ++first;
    }
    kernels::combineRows(factors.subspan(first), rows.subspan(first * stride), stride, sum);
}

/// For each lattice row, the sums over its first 0, 1, … cols cells.
Matrix<double> runningSums(const Lattice& lattice, const Matrix<double>& perCell) {
    Matrix<double> sums(lattice.size() + lattice.rows, perCell.cols());
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        const Index at = cell + lattice.rowOf(cell);
        std::ranges::transform(sums.row(at), perCell.row(cell), sums.row(at + 1).begin(), std::plus());
    }
    return sums;
}

} // namespace

Influence::Influence(const Lattice& lattice, Neighbourhood shape, double radius)
    : lattice_(lattice), shape_(shape), reach_(radius * radius + 1e-9), down_(2 * lattice.rows - 1),
      across_(4, 2 * lattice.cols - 1) {
    const auto entry = [&](Index from, Index to, double Point::* axis) {
        const double distance = lattice.displacement(lattice.position(from), lattice.position(to)).*axis;
        return shape == Neighbourhood::Gaussian ? gaussian(distance, radius) : distance * distance;
    };
    for (Index apart = 0; apart < lattice.rows; ++apart) {
        down_[lattice.rows - 1 + apart] = down_[lattice.rows - 1 - apart] =
            entry(0, lattice.cellOf(apart, 0), &Point::y);
    }
    for (Index parities = 0; parities < 4; ++parities) {
        const Index from = lattice.cellOf(parities / 2 % lattice.rows, 0);
        const Index to = lattice.cellOf(parities % 2 % lattice.rows, 0);
        for (Index apart = 0; apart < lattice.cols; ++apart) {
            across_(parities, lattice.cols - 1 + apart) = entry(from, to + apart, &Point::x);
            across_(parities, lattice.cols - 1 - apart) = entry(from + apart, to, &Point::x);
        }
    }
}

Matrix<float> Influence::shares(Index parity, double factor) const {
    Matrix<float> table(down_.size(), across_.cols());
    for (std::size_t row = 0; row < table.rows(); ++row) {
        const auto across = across_.row(2 * parity + (parity + row + lattice_.rows - 1) % 2);
        for (std::size_t col = 0; col < table.cols(); ++col) {
            const double h = at(down_[row], across[col]);
            table(row, col) = h > 1e-10 ? static_cast<float>(factor * h) : 0;
        }
    }
    return table;
}

bool Influence::isFlat() const {
    for (Index row = 0; row < lattice_.rows; ++row) {
        for (const double across : across_.row(row % 2)) {
            if (at(downFrom(0)[row], across) < 0.999) {
                return false;
            }
        }
    }
    return true;
}

double Influence::at(double down, double across) const {
    if (shape_ == Neighbourhood::Gaussian) {
        return down * across;
    }
    return down + across <= reach_ ? 1 : 0;
}

void Influence::spread(Matrix<double>& perCell) const {
    if (shape_ == Neighbourhood::Gaussian) {
        spreadGaussian(perCell);
    } else {
        spreadBubble(perCell);
    }
}

std::span<const double> Influence::acrossFrom(Index cell, Index to) const {
    const auto entries = across_.row(lattice_.rowOf(cell) % 2 * 2 + to % 2);
    return entries.subspan(lattice_.cols - 1 - lattice_.colOf(cell), lattice_.cols);
}

std::span<const double> Influence::downFrom(Index row) const {
    return std::span(down_).subspan(lattice_.rows - 1 - row, lattice_.rows);
}

// The Gaussian is separable: first down the columns, then along the rows. On a hexagonal grid the even and the odd
// rows of a column lie at different x, so they are summed apart.
void Influence::spreadGaussian(Matrix<double>& perCell) const {
    const Index parities = lattice_.grid == Grid::Hex && lattice_.rows > 1 ? 2 : 1;
    const std::size_t width = perCell.cols();
    const std::size_t line = lattice_.cols * width;
    // Per cell and parity: what its column sends to its row.
    Matrix<double> columnSums(lattice_.size(), parities * width);
    tbb::parallel_for(Index{0}, lattice_.cols, [&](Index col) {
        std::vector<double> factors;
        for (Index parity = 0; parity < parities; ++parity) {
            const auto column = perCell.values().subspan(lattice_.cellOf(parity, col) * width);
            for (Index row = 0; row < lattice_.rows; ++row) {
                factors.clear();
                for (Index source = parity; source < lattice_.rows; source += parities) {
                    factors.push_back(downFrom(row)[source]);
                }
                const auto sum = columnSums.row(lattice_.cellOf(row, col)).subspan(parity * width, width);
                combine(factors, column, parities * line, sum);
            }
        }
    });
    tbb::parallel_for(Index{0}, lattice_.rows, [&](Index row) {
        std::vector<double> factors(lattice_.cols * parities);
        const auto sums = columnSums.values().subspan(row * parities * line);
        for (Index cell = lattice_.cellOf(row, 0); cell < lattice_.cellOf(row + 1, 0); ++cell) {
            for (Index parity = 0; parity < parities; ++parity) {
                const auto across = acrossFrom(cell, parity);
                for (Index col = 0; col < lattice_.cols; ++col) {
                    factors[col * parities + parity] = across[col];
                }
            }
            combine(factors, sums, width, perCell.row(cell));
        }
    });
}

// A bubble covers one run of each row, or two at a seam, and a run's sum is a difference of running sums.
void Influence::spreadBubble(Matrix<double>& perCell) const {
    const Matrix<double> running = runningSums(lattice_, perCell);
    tbb::parallel_for(Index{0}, lattice_.size(), [&](Index cell) {
        const auto sum = perCell.row(cell);
        const auto down = downFrom(lattice_.rowOf(cell));
        std::ranges::fill(sum, 0.0);
        for (Index row = 0; row < lattice_.rows; ++row) {
            if (down[row] > reach_) {
                continue;
            }
            const auto across = acrossFrom(cell, row);
            const auto inside = [&](double squared) { return down[row] + squared <= reach_; };
            for (auto from = std::ranges::find_if(across, inside); from != across.end();) {
                const auto to = std::find_if_not(from, across.end(), inside);
                const auto before = running.row(row * (lattice_.cols + 1) + (from - across.begin()));
                const auto after = running.row(row * (lattice_.cols + 1) + (to - across.begin()));
                for (std::size_t i = 0; i < sum.size(); ++i) {
                    sum[i] += after[i] - before[i];
                }
                from = std::find_if(to, across.end(), inside);
            }
        }
    });
}

} // namespace hazemap
