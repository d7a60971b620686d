#pragma once

#include "core/lattice/lattice.h"

#include <QLineF>
#include <QPolygonF>

#include <memory>

namespace hazemap {

inline QPointF toQPoint(Point point) {
    return {point.x, point.y};
}

/// A lattice as polygons, in lattice units.
class MapShape {
public:
    /// Recently used shapes are shared, since every live frame needs the same ones.
    static std::shared_ptr<const MapShape> of(const Lattice& lattice);
    explicit MapShape(const Lattice& lattice);

    const Lattice& lattice() const { return lattice_; }
    const QRectF& bounds() const { return bounds_; }
    const QPolygonF& outline(Index cell) const { return outlines_[cell]; }
    QPointF centre(Index cell) const { return centres_[cell]; }

    /// noIndex outside the lattice.
    Index cellAt(QPointF place) const;
    std::vector<Index> cellsWithin(const QPolygonF& lasso) const;
    /// The neighbour that lies most nearly in `direction`, or `cell` itself at the edge.
    Index neighbourTowards(Index cell, QPointF direction) const;

    /// The edges between cells of different groups. Beyond the lattice lies the group noIndex.
    QList<QLineF> borders(std::span<const Index> groupOfCell, bool withRim) const;
    QList<QLineF> bordersAround(std::span<const Index> cells) const;

private:
    struct Edge {
        QLineF line;
        Index cell;
        Index other;
    };

    Lattice lattice_;
    QRectF bounds_;
    std::vector<QPolygonF> outlines_;
    std::vector<QPointF> centres_;
    std::vector<Edge> edges_;
};

} // namespace hazemap
