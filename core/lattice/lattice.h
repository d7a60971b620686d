#pragma once

#include "core/data/index.h"

#include <vector>

namespace hazemap {

enum class Grid { Rect, Hex };

enum class Topology {
    Sheet,
    Cylinder, ///< The left and right edges meet.
    Torus,    ///< Both pairs of edges meet.
    Ring,     ///< Every cell on one circle, in index order.
    Hub,      ///< Cell 0 in the centre, the others on a circle around it.
    Disc,     ///< A rectangular sheet pressed into a disc, with cells of equal area.
};

/// A place on a lattice, in units of the distance between neighbours; y grows downwards.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Bounds {
    Point low;
    Point high;
};

/// The one definition of positions, distances and neighbours, for training, measures and drawing.
/// Cells are numbered row by row. Hexagonal rows are √3/2 apart, and odd ones shift right by ½.
struct Lattice {
    Index rows = 1;
    Index cols = 1;
    Grid grid = Grid::Rect; ///< The round topologies are always Rect; a hexagonal torus has an even number of rows.
    Topology topology = Topology::Sheet;

    Index size() const { return rows * cols; }
    Index rowOf(Index cell) const { return cell / cols; }
    Index colOf(Index cell) const { return cell % cols; }
    Index cellOf(Index row, Index col) const { return row * cols + col; }
    bool isRound() const { return topology >= Topology::Ring; }

    Point position(Index cell) const;
    /// The distance after which each axis repeats; 0 for an axis that does not wrap.
    Point period() const;
    /// From one place to another by the shortest way, which may cross a seam.
    Point displacement(Point from, Point to) const;
    double squaredDistance(Index a, Index b) const;

    /// The cells that share an edge with `cell`, ascending: up to 4 on a rectangular grid and 6 on a hexagonal one.
    std::vector<Index> neighbours(Index cell) const;
    /// As the topographic error counts it: neighbours, and on a rectangular grid also the diagonal ones.
    bool adjacent(Index a, Index b) const;

    /// The cell's corners, clockwise. Outlines tile the lattice, and neighbours share corners.
    std::vector<Point> outline(Index cell) const;
    Bounds bounds() const;

    bool consistent() const;
    bool operator==(const Lattice&) const = default;
};

} // namespace hazemap
