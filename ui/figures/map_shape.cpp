#include "ui/figures/map_shape.h"

#include <QHash>

#include <cmath>
#include <deque>
#include <mutex>

namespace hazemap {

std::shared_ptr<const MapShape> MapShape::of(const Lattice& lattice) {
    constexpr std::size_t kept = 8;
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const MapShape>> recent;
    const std::scoped_lock lock(mutex);
    const auto known = std::ranges::find(recent, lattice, &MapShape::lattice);
    if (known != recent.end()) {
        return *known;
    }
    recent.push_front(std::make_shared<MapShape>(lattice));
    recent.resize(std::min(recent.size(), kept));
    return recent.front();
}

MapShape::MapShape(const Lattice& lattice) : lattice_(lattice) {
    // Two cells share an edge when its middle is the same. The odd scale keeps middles off the rounding boundaries.
    constexpr double precision = 1021.37;
    QHash<QPoint, std::size_t> edgeWithMiddle;
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        QPolygonF& corners = outlines_.emplace_back();
        std::ranges::transform(lattice.outline(cell), std::back_inserter(corners), toQPoint);
        centres_.push_back(toQPoint(lattice.position(cell)));
        bounds_ |= corners.boundingRect();
        for (qsizetype corner = 0; corner < corners.size(); ++corner) {
            const QLineF line(corners[corner], corners[(corner + 1) % corners.size()]);
            const QPoint middle = (line.center() * precision).toPoint();
            if (const auto shared = edgeWithMiddle.constFind(middle); shared != edgeWithMiddle.cend()) {
                edges_[*shared].other = cell;
            } else {
                edgeWithMiddle.insert(middle, edges_.size());
                edges_.push_back({line, cell, noIndex});
            }
        }
    }
}

Index MapShape::cellAt(QPointF place) const {
    const auto found = std::ranges::find_if(
        outlines_, [place](const QPolygonF& corners) { return corners.containsPoint(place, Qt::OddEvenFill); });
    return found == outlines_.end() ? noIndex : static_cast<Index>(found - outlines_.begin());
}

std::vector<Index> MapShape::cellsWithin(const QPolygonF& lasso) const {
    std::vector<Index> cells;
    for (Index cell = 0; cell < centres_.size(); ++cell) {
        if (lasso.containsPoint(centres_[cell], Qt::WindingFill)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Index MapShape::neighbourTowards(Index cell, QPointF direction) const {
    Index best = cell;
    double bestAgreement = 0.3;
    for (const Index other : lattice_.neighbours(cell)) {
        const QPointF step = toQPoint(lattice_.displacement(lattice_.position(cell), lattice_.position(other)));
        // Two hexagons lie above each one; preferring the same column keeps a straight course.
        const double straight = lattice_.colOf(other) == lattice_.colOf(cell) ? 0.01 : 0;
        const double agreement = QPointF::dotProduct(step, direction) / std::hypot(step.x(), step.y()) + straight;
        if (agreement > bestAgreement) {
            best = other;
            bestAgreement = agreement;
        }
    }
    return best;
}

QList<QLineF> MapShape::borders(std::span<const Index> groupOfCell, bool withRim) const {
    QList<QLineF> lines;
    for (const Edge& edge : edges_) {
        const bool onRim = edge.other == noIndex;
        if ((withRim || !onRim) && groupOfCell[edge.cell] != (onRim ? noIndex : groupOfCell[edge.other])) {
            lines << edge.line;
        }
    }
    return lines;
}

QList<QLineF> MapShape::bordersAround(std::span<const Index> cells) const {
    std::vector<Index> groupOfCell(lattice_.size(), noIndex);
    for (const Index cell : cells) {
        groupOfCell[cell] = 0;
    }
    return borders(groupOfCell, true);
}

} // namespace hazemap
