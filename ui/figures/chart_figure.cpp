#include "ui/figures/chart_figure.h"

#include "ui/figures/text.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace hazemap {
namespace {

constexpr double tickRow = 16;

Scale scaleOf(const ChartAxis& axis, const std::vector<ChartLine>& lines,
              std::initializer_list<std::vector<float> ChartLine::*> members) {
    std::vector<float> values = axis.include;
    for (const ChartLine& line : lines) {
        for (const auto member : members) {
            values.insert(values.end(), (line.*member).begin(), (line.*member).end());
        }
    }
    return Scale::covering(values, axis.shape, axis.unit);
}

/// A chart whose axes both run from 0 to 1, so that Scale alone decides positions and ticks.
class Plot {
public:
    Plot(const Scale& x, const Scale& y, const QRectF& area) : x_(x), y_(y), area_(area) {
        scene_.addItem(chart_);
        chart_->legend()->hide();
        chart_->setBackgroundVisible(false);
        for (const Qt::Alignment edge : {Qt::AlignBottom, Qt::AlignLeft}) {
            auto* axis = new QValueAxis;
            axis->setRange(0, 1);
            axis->hide();
            chart_->addAxis(axis, edge);
        }
        chart_->setPlotArea({QPointF(margin, margin), area.size()});
        chart_->resize(area.size() + QSizeF(2 * margin, 2 * margin));
    }

    void add(const ChartLine& line, const QColor& colour) {
        if (line.low.size() > 1) {
            auto* band = new QAreaSeries;
            band->setUpperSeries(series(line.x, line.high, band));
            band->setLowerSeries(series(line.x, line.low, band));
            attach(band);
            band->setPen(Qt::NoPen);
            band->setBrush(withAlpha(colour, 0.14));
        }
        QLineSeries* curve = series(line.x, line.y, nullptr);
        attach(curve);
        curve->setPen(QPen(colour, 1.7, line.dashes, Qt::FlatCap, Qt::RoundJoin));
        curve->setMarkerSize(2.5);
        curve->setPointsVisible(line.markPoints || curve->count() == 1);
    }

    void paint(QPainter& painter) {
        chart_->layout()->activate();
        const QRectF target = area_.adjusted(-margin, -margin, margin, margin);
        scene_.render(&painter, target, {QPointF(), target.size()});
    }

private:
    static constexpr double margin = 6; // for markers on the edge

    QLineSeries* series(std::span<const float> x, std::span<const float> y, QObject* parent) const {
        // Stroking dominates a frame, so a long curve keeps about one point per pixel.
        const std::size_t stride = 1 + y.size() / static_cast<std::size_t>(2 * area_.width());
        QList<QPointF> points;
        for (std::size_t index = 0; index < y.size(); ++index) {
            if (std::isfinite(y[index]) && (index % stride == 0 || index + 1 == y.size())) {
                points.emplaceBack(x_.position(x[index]), std::max(y_.position(y[index]), 0.0));
            }
        }
        auto* line = new QLineSeries(parent);
        line->replace(points);
        return line;
    }

    void attach(QAbstractSeries* added) {
        chart_->addSeries(added);
        for (QAbstractAxis* axis : chart_->axes()) {
            added->attachAxis(axis);
        }
    }

    Scale x_;
    Scale y_;
    QRectF area_;
    QGraphicsScene scene_;
    QChart* chart_ = new QChart;
};

} // namespace

std::vector<LegendEntry> ChartFigure::legend() const {
    std::vector<LegendEntry> entries;
    for (const ChartLine& line : lines) {
        if (!line.name.isEmpty()) {
            entries.push_back({line.name, line.colour, LegendEntry::Mark::Line, line.dashes});
        }
    }
    return entries;
}

void ChartFigure::paint(QPainter& painter, const QRectF& box, const Theme& theme) const {
    paintHeading(painter, box, theme);
    const auto entries = showLegend ? legend() : std::vector<LegendEntry>();
    const double legendRoom = legendHeight(entries, box.width(), box.height() > 220 ? 4 : 2);
    drawLegend(painter, {box.left(), box.bottom() - legendRoom, box.width(), legendRoom}, entries, theme);

    // A small chart gives its room to the data: the heading names the y axis, and the x title shares the ticks' row.
    const bool roomy = box.height() > 220;
    QRectF area = box.adjusted(roomy && !y.title.isEmpty() ? tickRow + 4 : 0, headingHeight + 2, -4,
                               -legendRoom - tickRow - (roomy ? tickRow + 8 : 2));
    const Scale across = scaleOf(x, lines, {&ChartLine::x});
    const Scale up = scaleOf(y, lines, {&ChartLine::y, &ChartLine::low, &ChartLine::high}).padded(0.05);
    const QFont font = Theme::font(roomy ? 11 : 10);
    const auto upTicks = up.ticks(static_cast<int>(area.height() / (roomy ? 44 : 18)));
    double tickWidth = 0;
    for (const Tick& tick : upTicks) {
        tickWidth = std::max(tickWidth, textWidth(tick.text, font));
    }
    area.setLeft(area.left() + tickWidth + 6);
    if (area.width() < 20 || area.height() < 12) {
        return;
    }

    for (const Tick& tick : upTicks) {
        const double at = area.bottom() - area.height() * up.position(tick.value);
        painter.setPen(QPen(withAlpha(theme.line, 0.8), 1));
        painter.drawLine(QPointF(area.left(), at), QPointF(area.right(), at));
        drawLine(painter, {area.left() - tickWidth - 6, at - 7, tickWidth, 14}, tick.text, font, theme.mutedInk,
                 Qt::AlignRight);
    }
    const QRectF titleRow(area.left(), area.bottom() + (roomy ? tickRow + 4 : 2), area.width(), tickRow);
    drawLine(painter, titleRow, x.title, font, theme.mutedInk, roomy ? Qt::AlignHCenter : Qt::AlignRight);
    const double tickLimit = roomy ? box.right() : area.right() - textWidth(x.title, font) - 6;
    painter.setPen(QPen(withAlpha(theme.mutedInk, 0.6), 1));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    for (const Tick& tick : across.ticks(static_cast<int>(area.width() / (roomy ? 70 : 34)))) {
        const double at = area.left() + area.width() * across.position(tick.value);
        const double width = textWidth(tick.text, font);
        const double left = std::min(at - width / 2, box.right() - width);
        if (left + width <= tickLimit) {
            painter.setPen(QPen(withAlpha(theme.mutedInk, 0.6), 1));
            painter.drawLine(QPointF(at, area.bottom()), QPointF(at, area.bottom() + 3));
            drawLine(painter, {left, area.bottom() + 2, width, tickRow}, tick.text, font, theme.mutedInk);
        }
    }
    if (roomy) {
        drawUprightLine(painter, {box.left(), area.top(), tickRow - 2, area.height()}, y.title, font, theme.mutedInk);
    }

    Plot plot(across, up, area);
    for (const ChartLine& line : lines) {
        plot.add(line, lineColour(line.colour, theme));
    }
    plot.paint(painter);

    if (cursor) {
        const double at = area.left() + area.width() * std::clamp(across.position(*cursor), 0.0, 1.0);
        painter.setPen(QPen(theme.highlight, 1));
        painter.drawLine(QPointF(at, area.top()), QPointF(at, area.bottom()));
    }
}

Numbers ChartFigure::numbers() const {
    Numbers table{.columns = {"line", "x", "y", "low", "high"}};
    for (const ChartLine& line : lines) {
        for (std::size_t index = 0; index < line.y.size(); ++index) {
            const bool banded = !line.low.empty();
            table.rows.push_back({line.name, line.x[index], line.y[index], banded ? line.low[index] : QVariant(),
                                  banded ? line.high[index] : QVariant()});
        }
    }
    return table;
}

} // namespace hazemap
