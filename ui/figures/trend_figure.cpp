#include "ui/figures/trend_figure.h"
#include "core/data/indices.h"
#include "core/output/text.h"
#include "ui/figures/text.h"

namespace hazemap {

namespace {

constexpr double axisWidth = 44;
constexpr double axisLine = 16;

/// Lines at the foot, the middle and the top of `area`, which stands for `top`.
void drawLevels(QPainter& painter, const QRectF& area, double top, QString (*text)(double), const Theme& theme) {
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = area.bottom() - share * area.height();
        painter.setPen(QPen(theme.line, 1));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        drawLine(painter, {area.left() - axisWidth, y - axisLine / 2, axisWidth - 5, axisLine}, text(share * top),
                 Theme::font(10), theme.mutedInk, Qt::AlignRight);
    }
}

/// The next number with one significant digit, whose half is whole from 2 on.
double roundedUp(double value) {
    const double unit = std::pow(10, std::floor(std::log10(value)));
    return value <= 10 && value >= 1 ? 2 * std::ceil(value / 2) : unit * std::ceil(value / unit);
}

} // namespace

QRectF TrendFigure::slotOf(std::size_t period, const QRectF& area) const {
    const double perDay =
        area.width() / static_cast<double>(trend.periods.front().daysTo(trend.periods.back()) + trend.daysPerPeriod);
    return {area.left() + perDay * static_cast<double>(trend.periods.front().daysTo(trend.periods[period])), area.top(),
            perDay * trend.daysPerPeriod, area.height()};
}

void TrendFigure::paintConversion(QPainter& painter, const QRectF& area, const Theme& theme) const {
    std::vector<double> rates(trend.periods.size());
    for (std::size_t period = 0; period < trend.periods.size(); ++period) {
        rates[period] = sumOver(trend.conversions.row(period), firstIndices(trend.conversions.cols())).value();
    }
    const double top = roundedUp(std::max(std::ranges::max(rates), 0.01) * 0.999);
    drawLine(painter, {area.left(), area.top() - axisLine - 2, area.width(), axisLine}, conversionTitle,
             Theme::font(11), theme.ink);
    drawLevels(painter, area, top, percentText, theme);
    QPolygonF line;
    for (std::size_t period = 0; period < rates.size(); ++period) {
        line << QPointF(slotOf(period, area).center().x(), area.bottom() - area.height() * rates[period] / top);
    }
    painter.setPen(QPen(theme.accent, 1.6));
    painter.drawPolyline(line);
}

void TrendFigure::paint(QPainter& painter, const QRectF& box, const Theme& theme) const {
    paintHeading(painter, box, theme);
    if (trend.periods.empty()) {
        return;
    }
    const double legend = legendHeight(regions, box.width(), 3);
    drawLegend(painter, {box.left(), box.bottom() - legend, box.width(), legend}, regions, theme);
    const QRectF plot = box.adjusted(axisWidth, headingHeight + 8, -4, -legend - axisLine - 8);
    const QRectF bars = plot.adjusted(0, 0, 0, trend.conversions.empty() ? 0 : -0.4 * plot.height());
    double most = 1;
    for (std::size_t period = 0; period < trend.periods.size(); ++period) {
        most = std::max(most, trend.total(period));
    }
    const double top = roundedUp(most);
    drawLevels(painter, bars, top, [](double count) { return numberText(count); }, theme);
    double nextDate = plot.left() - 1;
    for (std::size_t period = 0; period < trend.periods.size(); ++period) {
        const QRectF slot = slotOf(period, bars);
        double bottom = slot.bottom();
        for (std::size_t region = 0; region < regions.size(); ++region) {
            const double height = bars.height() * trend.sizes(period, region) / top;
            painter.fillRect(QRectF(slot.left(), bottom -= height, slot.width() - (slot.width() > 4 ? 1 : 0), height),
                             regions[region].colour);
        }
        const QString date = trend.periods[period].toString(Qt::ISODate);
        if (const double width = textWidth(date, Theme::font(10)) + 2;
            slot.left() > nextDate && slot.left() + width < box.right()) {
            painter.fillRect(QRectF(slot.left(), plot.bottom(), 1, 4), theme.mutedInk);
            drawLine(painter, {slot.left(), plot.bottom() + 3, width, axisLine}, date, Theme::font(10), theme.mutedInk);
            nextDate = slot.left() + 1.4 * width;
        }
    }
    if (!trend.conversions.empty()) {
        paintConversion(painter, plot.adjusted(0, bars.height() + axisLine + 14, 0, 0), theme);
    }
}

Numbers TrendFigure::numbers() const {
    Numbers table{.columns = {"period", "region", "size", "conversion"}};
    for (std::size_t period = 0; period < trend.periods.size(); ++period) {
        for (std::size_t region = 0; region < regions.size(); ++region) {
            table.rows.push_back({trend.periods[period].toString(Qt::ISODate), regions[region].text,
                                  trend.sizes(period, region),
                                  trend.conversions.empty() ? unmeasured : rateOf(trend.conversions(period, region))});
        }
    }
    return table;
}

} // namespace hazemap
