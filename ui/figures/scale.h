#pragma once

#include <QString>

#include <span>
#include <vector>

namespace hazemap {

struct Tick {
    double value = 0;
    QString text;
};

/// From values to the length of an axis or a colour bar.
struct Scale {
    enum class Shape { Linear, Root, Log };
    enum class Unit { Plain, Whole, Percent };

    double low = 0;
    double high = 1;
    Shape shape = Shape::Linear;
    Unit unit = Unit::Plain;
    bool overflows = false; ///< A few values lie above `high`.

    /// Spans the finite values (for Log, the positive ones), and never has zero length.
    static Scale covering(std::span<const float> values, Shape shape = Shape::Linear, Unit unit = Unit::Plain);
    /// Leaves out the highest few values where they would squeeze all others into a corner.
    static Scale coveringMost(std::span<const float> values);
    Scale fromZero() const;
    Scale centredOnZero() const;
    Scale joined(const Scale& other) const;
    /// Longer at both ends by a share of its length.
    Scale padded(double share) const;

    /// 0 at `low` and 1 at `high`.
    double position(double value) const;
    QString text(double value) const;
    /// Round values within the scale; at most `room` of them, and never closer than that implies.
    std::vector<Tick> ticks(int room) const;
};

} // namespace hazemap
