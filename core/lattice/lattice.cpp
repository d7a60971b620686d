#include "core/lattice/lattice.h"

#include <cmath>
#include <numbers>

namespace hazemap {
namespace {

using std::numbers::pi;
using std::numbers::sqrt3;

double rowSpacing(Grid grid) {
    return grid == Grid::Hex ? sqrt3 / 2 : 1;
}

Point polar(double radius, double angle) {
    return {radius * std::sin(angle), -radius * std::cos(angle)};
}

/// The cells on the circle of a ring or hub.
struct Rim {
    explicit Rim(const Lattice& lattice)
        : first(lattice.topology == Topology::Hub ? 1 : 0), count(lattice.size() - first),
          radius(std::max(1.0, count / (2 * pi))) {}

    double angle(double cell) const { return 2 * pi * (cell - first) / count; }

    /// The stretch of one cell on a circle of `scale` times the rim's radius, clockwise.
    std::vector<Point> arc(Index cell, double scale) const {
        const Index segments = std::max(1U, 48 / count);
        std::vector<Point> points(segments + 1);
        for (Index step = 0; step <= segments; ++step) {
            points[step] = polar(scale * radius, angle(cell - 0.5 + static_cast<double>(step) / segments));
        }
        return points;
    }

    Index first;
    Index count;
    double radius;
};

/// Shirley and Chiu's concentric map from the sheet to a disc of the same area.
Point onDisc(const Lattice& lattice, Point onSheet) {
    const double u = (2 * onSheet.x + 1) / lattice.cols - 1;
    const double v = (2 * onSheet.y + 1) / lattice.rows - 1;
    if (u == 0 && v == 0) {
        return {};
    }
    const bool sideways = std::abs(u) > std::abs(v);
    const double radius = std::sqrt(lattice.size() / pi) * (sideways ? u : v);
    const double angle = sideways ? pi / 4 * v / u : pi / 2 - pi / 4 * u / v;
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

Point onSheet(const Lattice& lattice, Index cell) {
    const Index row = lattice.rowOf(cell);
    const double shift = lattice.grid == Grid::Hex && row % 2 == 1 ? 0.5 : 0;
    return {lattice.colOf(cell) + shift, row * rowSpacing(lattice.grid)};
}

bool hasRim(const Lattice& lattice) {
    return lattice.topology == Topology::Ring || lattice.topology == Topology::Hub;
}

/// The squared distance on the grid, before a disc bends it.
double squaredSteps(const Lattice& lattice, Index a, Index b) {
    const Point step = lattice.displacement(onSheet(lattice, a), onSheet(lattice, b));
    return step.x * step.x + step.y * step.y;
}

std::vector<Index> rimNeighbours(const Lattice& lattice, Index cell) {
    const Rim rim(lattice);
    std::vector<Index> found;
    if (cell < rim.first) {
        for (Index other = rim.first; other < lattice.size(); ++other) {
            found.push_back(other);
        }
        return found;
    }
    if (rim.first == 1) {
        found.push_back(0);
    }
    for (const Index step : {1U, rim.count - 1}) {
        found.push_back(rim.first + (cell - rim.first + step) % rim.count);
    }
    return found;
}

std::vector<Index> gridNeighbours(const Lattice& lattice, Index cell) {
    std::vector<Index> found;
    for (const Index down : {lattice.rows - 1, 0U, 1U}) {
        for (const Index across : {lattice.cols - 1, 0U, 1U}) {
            const Index other = lattice.cellOf((lattice.rowOf(cell) + down) % lattice.rows,
                                               (lattice.colOf(cell) + across) % lattice.cols);
            if (squaredSteps(lattice, cell, other) < 1.5) {
                found.push_back(other);
            }
        }
    }
    return found;
}

std::vector<Point> rimOutline(const Lattice& lattice, Index cell) {
    constexpr double inner = 0.65;
    constexpr double outer = 1.35;
    const Rim rim(lattice);
    std::vector<Point> corners;
    if (cell < rim.first) {
        for (Index other = rim.first; other < lattice.size(); ++other) {
            const auto arc = rim.arc(other, inner);
            corners.insert(corners.end(), arc.begin(), arc.end() - 1);
        }
        return corners;
    }
    corners = rim.arc(cell, outer);
    const auto back = rim.arc(cell, inner);
    corners.insert(corners.end(), back.rbegin(), back.rend());
    return corners;
}

} // namespace

Point Lattice::position(Index cell) const {
    if (hasRim(*this)) {
        const Rim rim(*this);
        return cell < rim.first ? Point{} : polar(rim.radius, rim.angle(cell));
    }
    return topology == Topology::Disc ? onDisc(*this, onSheet(*this, cell)) : onSheet(*this, cell);
}

Point Lattice::period() const {
    const bool wrapsAcross = topology == Topology::Cylinder || topology == Topology::Torus;
    return {wrapsAcross ? cols : 0.0, topology == Topology::Torus ? rows * rowSpacing(grid) : 0.0};
}

Point Lattice::displacement(Point from, Point to) const {
    const auto shortest = [](double step, double repeat) {
        return repeat > 0 ? step - repeat * std::round(step / repeat) : step;
    };
    const Point repeat = period();
    return {shortest(to.x - from.x, repeat.x), shortest(to.y - from.y, repeat.y)};
}

double Lattice::squaredDistance(Index a, Index b) const {
    const Point step = displacement(position(a), position(b));
    return step.x * step.x + step.y * step.y;
}

std::vector<Index> Lattice::neighbours(Index cell) const {
    auto found = hasRim(*this) ? rimNeighbours(*this, cell) : gridNeighbours(*this, cell);
    // On a small wrapped lattice, two ways lead to one cell.
    std::erase(found, cell);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

bool Lattice::adjacent(Index a, Index b) const {
    if (hasRim(*this)) {
        return std::ranges::binary_search(neighbours(a), b);
    }
    // A diagonal measures 2; the second ring of hexagons starts at 3.
    return a != b && squaredSteps(*this, a, b) < 2.5;
}

std::vector<Point> Lattice::outline(Index cell) const {
    if (hasRim(*this)) {
        return rimOutline(*this, cell);
    }
    const auto [x, y] = onSheet(*this, cell);
    if (grid == Grid::Hex) {
        constexpr double tip = 1 / sqrt3;
        return {{x, y - tip}, {x + 0.5, y - tip / 2}, {x + 0.5, y + tip / 2},
                {x, y + tip}, {x - 0.5, y + tip / 2}, {x - 0.5, y - tip / 2}};
    }
    std::vector<Point> corners{{x - 0.5, y - 0.5}, {x + 0.5, y - 0.5}, {x + 0.5, y + 0.5}, {x - 0.5, y + 0.5}};
    if (topology == Topology::Disc) {
        std::ranges::transform(corners, corners.begin(), [this](Point corner) { return onDisc(*this, corner); });
    }
    return corners;
}

Bounds Lattice::bounds() const {
    Bounds box{position(0), position(0)};
    for (Index cell = 0; cell < size(); ++cell) {
        for (const Point corner : outline(cell)) {
            box.low = {std::min(box.low.x, corner.x), std::min(box.low.y, corner.y)};
            box.high = {std::max(box.high.x, corner.x), std::max(box.high.y, corner.y)};
        }
    }
    return box;
}

bool Lattice::consistent() const {
    const bool known =
        (grid == Grid::Rect || grid == Grid::Hex) && topology >= Topology::Sheet && topology <= Topology::Disc;
    const bool tiles = grid == Grid::Rect || (!isRound() && (topology != Topology::Torus || rows % 2 == 0));
    return known && tiles && rows > 0 && cols > 0 && Offset{rows} * cols < noIndex &&
           (topology != Topology::Hub || size() > 1);
}

} // namespace hazemap
