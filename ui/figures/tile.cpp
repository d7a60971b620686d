#include "ui/figures/tile.h"

#include "ui/figures/text.h"

#include <cmath>

namespace hazemap {
namespace {

constexpr int smallestText = 7;

void drawWords(QPainter& painter, const QRectF& box, const QStringList& words, const QColor& ink) {
    const int usual =
        std::clamp(static_cast<int>(std::min(box.width() / 5.2, box.height() / 3.9)), smallestText + 1, 12);
    const double lineHeight = usual * 1.2;
    const int lines = std::min(static_cast<int>(words.size()), static_cast<int>((box.height() - 2) / lineHeight));
    if (box.width() < 22) {
        return;
    }
    double top = box.center().y() - lines * lineHeight / 2;
    for (int line = 0; line < lines; ++line, top += lineHeight) {
        const QFont::Weight weight = line == 0 ? QFont::DemiBold : QFont::Normal;
        const double fit = (box.width() - 3) / std::max(textWidth(words[line], Theme::font(usual, weight)), 1.0);
        const int size = std::clamp(static_cast<int>(usual * fit), std::max(smallestText, usual - 3), usual);
        drawLine(painter, {box.left() + 1.5, top, box.width() - 3, lineHeight}, words[line], Theme::font(size, weight),
                 line == 0 ? ink : withAlpha(ink, 0.82), Qt::AlignHCenter);
    }
}

/// Where there is room, a strip of colours along two edges tells which row and column is which.
void drawTransitions(QPainter& painter, const QRectF& box, const Transitions& transitions, const QColor& ink) {
    const Matrix<float>& matrix = transitions.shades;
    const double strip = box.height() < 44 ? 0 : std::min(box.height() / 18, 8.0);
    const QRectF inside = box.adjusted(2 + 1.3 * strip, 2 + 1.3 * strip, -2, -2);
    const QSizeF step(inside.width() / static_cast<double>(matrix.cols()),
                      inside.height() / static_cast<double>(matrix.rows()));
    for (Index col = 0; strip > 0 && col < matrix.cols(); ++col) {
        painter.fillRect(QRectF(inside.left() + col * step.width(), box.top() + 2, step.width(), strip),
                         transitions.to[col].colour);
    }
    for (Index row = 0; row < matrix.rows(); ++row) {
        if (strip > 0) {
            painter.fillRect(QRectF(box.left() + 2, inside.top() + row * step.height(), strip, step.height()),
                             transitions.from[row].colour);
        }
        for (Index col = 0; col < matrix.cols(); ++col) {
            if (const float shade = matrix(row, col); shade > 0.04F) {
                painter.fillRect({inside.topLeft() + QPointF(col * step.width(), row * step.height()), step},
                                 withAlpha(ink, std::min(shade, 1.0F)));
            }
        }
    }
}

void drawSequences(QPainter& painter, const QRectF& box, const std::vector<Steps>& sequences, const Theme& theme) {
    const double height = std::clamp(box.height() / 4, 8.0, 17.0);
    const QRectF inside = box.adjusted(5, 5, -5, -3);
    double top = inside.top();
    for (const Steps& steps : sequences) {
        if (top + height <= inside.bottom() + 2) {
            drawSteps(painter, {inside.left(), top, inside.width(), height - 2}, steps, height >= 13, theme);
        }
        top += height;
    }
}

} // namespace

void drawTile(QPainter& painter, const QRectF& box, const Tile& tile, const QColor& background, const Theme& theme) {
    if (const auto* words = std::get_if<QStringList>(&tile)) {
        drawWords(painter, box, *words, inkOn(background));
    } else if (const auto* transitions = std::get_if<Transitions>(&tile)) {
        drawTransitions(painter, box, *transitions, inkOn(background));
    } else {
        drawSequences(painter, box, std::get<std::vector<Steps>>(tile), theme);
    }
}

QString tileText(const Tile& tile) {
    if (const auto* words = std::get_if<QStringList>(&tile)) {
        return words->join(QStringLiteral(", "));
    }
    if (const auto* transitions = std::get_if<Transitions>(&tile)) {
        return transitions->commonest.join(u'\n');
    }
    QStringList lines;
    std::ranges::transform(std::get<std::vector<Steps>>(tile), std::back_inserter(lines), stepsText);
    return lines.join(u'\n');
}

void drawSteps(QPainter& painter, const QRectF& box, const Steps& steps, bool named, const Theme& theme) {
    constexpr double gap = 1.5;
    const QFont font = Theme::font(std::clamp(static_cast<int>(box.height() - 4), smallestText, 10));
    const auto startsRun = [&](std::size_t at) { return at == 0 || steps[at].name != steps[at - 1].name; };
    const auto widthOf = [&](std::size_t at, double plain) {
        return named && startsRun(at) ? std::min(textWidth(steps[at].name, font), 90.0) + 8 : plain;
    };

    const double plain = std::clamp(box.width() / static_cast<double>(steps.size() + 1) - gap, 3.0, box.height() * 0.7);
    double needed = 0;
    for (std::size_t at = 0; at < steps.size() && needed <= box.width(); ++at) {
        needed += widthOf(at, plain) + gap;
    }
    named = named && needed <= box.width();

    double left = box.left();
    for (std::size_t at = 0; at < steps.size(); ++at) {
        const QRectF block(left, box.top(), widthOf(at, plain), box.height());
        if (at + 1 < steps.size() && !named && block.right() + 10 > box.right()) {
            drawLine(painter, {left, box.top(), 10, box.height()}, QStringLiteral("…"), font, theme.mutedInk);
            return;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(steps[at].colour);
        painter.drawRoundedRect(block, 1.5, 1.5);
        if (named && startsRun(at)) {
            drawLine(painter, block.adjusted(3, 0, -3, 0), steps[at].name, font, inkOn(steps[at].colour),
                     Qt::AlignHCenter);
        }
        left = block.right() + gap;
    }
}

QString stepsText(const Steps& steps) {
    QStringList runs;
    for (auto start = steps.begin(); start != steps.end();) {
        const auto end = std::find_if(start, steps.end(), [&](const Step& step) { return step.name != start->name; });
        runs << (end - start > 1 ? start->name + QStringLiteral(" ×") + countText(end - start) : start->name);
        start = end;
    }
    return runs.join(QStringLiteral(" › "));
}

} // namespace hazemap
