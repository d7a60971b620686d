#include "ui/figures/flow_figure.h"
#include "core/output/text.h"
#include "ui/figures/text.h"

#include <QPainterPath>
#include <numeric>

namespace hazemap {

namespace {

constexpr double barWidth = 9;
constexpr double nodeLine = 15;

double totalOf(std::span<const Flow::Node> column) {
    return std::transform_reduce(column.begin(), column.end(), 0.0, std::plus(),
                                 [](Flow::Node node) { return node.count; });
}

} // namespace

std::vector<std::vector<QRectF>> FlowFigure::layout(const QRectF& box) const {
    const QRectF room = box.adjusted(0, headingHeight + nodeLine + 4, 0, -nodeLine / 2);
    double most = 1;
    std::size_t mostNodes = 1;
    for (const auto& column : flow.columns) {
        most = std::max(most, totalOf(column));
        mostNodes = std::max(mostNodes, column.size());
    }
    // The gaps leave room for the name of even the thinnest bar.
    const double gap = std::min(nodeLine, room.height() / 2 / static_cast<double>(mostNodes));
    const double perCount = (room.height() - gap * static_cast<double>(mostNodes - 1)) / most;
    const double pitch =
        (room.width() - barWidth) / (static_cast<double>(flow.columns.size()) - (flow.columns.size() > 2 ? 0.2 : 1));
    std::vector<std::vector<QRectF>> bars;
    for (const auto& column : flow.columns) {
        QPointF corner(room.left() + pitch * static_cast<double>(bars.size()), room.top());
        bars.emplace_back();
        for (const Flow::Node node : column) {
            corner.ry() = bars.back().emplace_back(corner, QSizeF(barWidth, node.count * perCount)).bottom() + gap;
        }
    }
    return bars;
}

void FlowFigure::paintRibbons(QPainter& painter, std::size_t column, std::span<const QRectF> from,
                              std::span<const QRectF> to) const {
    std::vector<double> filled(to.size());
    for (std::size_t source = 0; source < from.size(); ++source) {
        QPointF start = from[source].topRight();
        for (std::size_t target = 0; target < to.size(); ++target) {
            const QPointF across(0, from[source].height() * flow.links[column](source, target) /
                                        flow.columns[column][source].count);
            const QPointF end = to[target].topLeft() + QPointF(0, filled[target]);
            const QPointF reach((end.x() - start.x()) / 2, 0);
            QPainterPath ribbon(start);
            ribbon.cubicTo(start + reach, end - reach, end);
            ribbon.lineTo(end + across);
            ribbon.cubicTo(end + across - reach, start + across + reach, start + across);
            if (across.y() > 0.15) {
                painter.fillPath(ribbon, withAlpha(nodes[column][source].colour,
                                                   flow.columns[column + 1][target].what == Flow::ended ? 0.13 : 0.33));
            }
            start += across;
            filled[target] += across.y();
        }
    }
}

void FlowFigure::paint(QPainter& painter, const QRectF& box, const Theme& theme) const {
    paintHeading(painter, box, theme);
    const std::vector<std::vector<QRectF>> bars = layout(box);
    double most = 1;
    for (std::size_t column = 0; column < bars.size(); ++column) {
        most = std::max(most, totalOf(flow.columns[column]));
        if (column + 1 < bars.size()) {
            paintRibbons(painter, column, bars[column], bars[column + 1]);
        }
    }
    const double room = box.width() / static_cast<double>(bars.size()) - barWidth - 8;
    for (std::size_t column = 0; column < bars.size() && !bars[column].empty(); ++column) {
        const bool leftwards = bars[column][0].right() + room / 2 > box.right();
        const Qt::Alignment alignment = leftwards ? Qt::AlignRight : Qt::AlignLeft;
        const double left = leftwards ? bars[column][0].left() - 4 - room : bars[column][0].right() + 4;
        drawLine(painter, {left + (leftwards ? 1 : -1) * (barWidth + 4), box.top() + headingHeight, room, nodeLine},
                 headings[static_cast<qsizetype>(column)], Theme::font(11), theme.mutedInk, alignment);
        for (std::size_t node = 0; node < bars[column].size(); ++node) {
            const QRectF& bar = bars[column][node];
            painter.fillRect(bar.adjusted(0, 0, 0, bar.height() < 1 ? 1 : 0), nodes[column][node].colour);
            const QString share = percentText(flow.columns[column][node].count / most);
            const QString& name = nodes[column][node].name;
            const QRectF line(left, bar.center().y() - nodeLine / 2, std::min(room, box.right() - left), nodeLine);
            const auto label = [&](const QString& text, double shift) {
                const QRectF place = line.translated(0, shift);
                const double width = std::min(textWidth(text, Theme::font(11)), line.width()) + 4;
                painter.fillRect(QRectF(leftwards ? place.right() - width + 2 : place.left() - 2, place.top() + 1,
                                        width, nodeLine - 2),
                                 withAlpha(theme.canvas, 0.72));
                drawLine(painter, place, text, Theme::font(11),
                         flow.columns[column][node].what < Flow::unbegun ? theme.ink : theme.mutedInk, alignment);
            };
            // The name matters more than the share.
            if (textWidth(name + u' ' + share, Theme::font(11)) <= line.width()) {
                label(name + u' ' + share, 0);
            } else if (bar.height() > nodeLine) {
                label(name, -nodeLine / 2 + 1);
                label(share, nodeLine / 2 - 1);
            } else {
                label(name, 0);
            }
        }
    }
}

int FlowFigure::partAt(QPointF point, const QRectF& box) const {
    int part = 0;
    for (const std::vector<QRectF>& column : layout(box)) {
        for (const QRectF& bar : column) {
            if (bar.adjusted(-4, -nodeLine / 2, 50, nodeLine / 2).contains(point)) {
                return part;
            }
            ++part;
        }
    }
    return -1;
}

Numbers FlowFigure::numbers() const {
    Numbers table{.columns = {"step", "from", "to", "count"}};
    for (std::size_t column = 0; column < flow.links.size(); ++column) {
        for (std::size_t from = 0; from < flow.links[column].rows(); ++from) {
            for (std::size_t to = 0; to < flow.links[column].cols(); ++to) {
                table.rows.push_back({headings[static_cast<qsizetype>(column)], nodes[column][from].name,
                                      nodes[column + 1][to].name, static_cast<double>(flow.links[column](from, to))});
            }
        }
    }
    return table;
}

} // namespace hazemap
