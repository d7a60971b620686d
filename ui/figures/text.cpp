#include "ui/figures/text.h"

#include <QLocale>
#include <QTextDocument>

#include <cmath>

namespace hazemap {

QString countText(std::size_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString numberText(double value, int digits) {
    if (!std::isfinite(value)) {
        return QStringLiteral("–");
    }
    const double size = std::abs(value);
    const bool whole = size >= std::pow(10, digits - 1) && size < 1e12;
    QLocale locale;
    if (size < 1e4) { // so that a year stays a year
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
    }
    // Adding zero turns a negative zero positive.
    return (whole ? locale.toString(value, 'f', 0) : locale.toString(value + 0.0, 'g', digits)).replace(u'-', u'−');
}

QString decimalText(double value, int decimals) {
    return QLocale().toString(value, 'f', decimals).replace(u'-', u'−');
}

QString asRichText(const QString& plain) {
    return Qt::convertFromPlainText(plain, Qt::WhiteSpaceNormal);
}

void drawLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment) {
    const QFontMetricsF metrics(font);
    QString printable = text.simplified();
    printable.removeIf([](QChar character) { // SVG forbids these
        return character.category() == QChar::Other_Control || character.isNonCharacter();
    });
    const QString shown = metrics.elidedText(printable, Qt::ElideRight, box.width() + 1);
    double left = box.left();
    if (!alignment.testFlag(Qt::AlignLeft)) {
        left += (box.width() - metrics.horizontalAdvance(shown)) * (alignment.testFlag(Qt::AlignRight) ? 1 : 0.5);
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(left, box.center().y() + metrics.capHeight() / 2), shown);
}

void drawUprightLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                     const QColor& colour) {
    painter.save();
    painter.translate(box.bottomLeft());
    painter.rotate(-90);
    drawLine(painter, {QPointF(), box.size().transposed()}, text, font, colour, Qt::AlignHCenter);
    painter.restore();
}

double textWidth(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

QString secondsText(double seconds) {
    for (const auto& [unit, length] :
         std::initializer_list<std::pair<const char*, double>>{{"d", 86'400}, {"h", 3600}, {"min", 60}}) {
        if (seconds >= 2 * length) {
            return numberText(seconds / length, 2) + u'\u00a0' + QLatin1String(unit);
        }
    }
    return numberText(seconds, 2) + QStringLiteral("\u00a0s");
}

} // namespace hazemap
