#include "core/settings/setting_values.h"

#include <QLocale>
#include <QTimeZone>

#include <array>
#include <cmath>

namespace hazemap {
namespace {

constexpr std::array<std::pair<char16_t, double>, 4> timeUnits{{{u'd', 86400}, {u'h', 3600}, {u'm', 60}, {u's', 1}}};

} // namespace

std::optional<qint64> parseInteger(QStringView text) {
    bool ok = false;
    const qint64 number = text.toLongLong(&ok);
    return ok ? std::optional(number) : std::nullopt;
}

std::optional<double> parseNumber(QStringView text) {
    bool ok = false;
    const double number = text.toDouble(&ok);
    return ok && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<GridSize> parseSize(QStringView text) {
    const QStringList sides = text.toString().toLower().replace(u'×', u'x').split(u'x');
    if (sides.size() != 2) {
        return std::nullopt;
    }
    const GridSize size{sides[0].toUInt(), sides[1].toUInt()};
    return size.rows > 0 && size.cols > 0 ? std::optional(size) : std::nullopt;
}

std::optional<double> parseDuration(QStringView text) {
    for (const auto& [unit, seconds] : timeUnits) {
        if (text.endsWith(unit, Qt::CaseInsensitive)) {
            const auto count = parseNumber(text.chopped(1));
            return count && *count >= 0 && std::isfinite(*count * seconds) ? std::optional(*count * seconds)
                                                                           : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<QDateTime> parseDate(const QString& text) {
    QDateTime date = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (date.timeSpec() == Qt::LocalTime) {
        date.setTimeZone(QTimeZone::utc());
    }
    return date.isValid() ? std::optional(date.toUTC()) : std::nullopt;
}

QString shortestText(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

QString sizeText(GridSize size) {
    return QStringLiteral("%1x%2").arg(size.rows).arg(size.cols);
}

QString durationText(double seconds) {
    for (const auto& [unit, length] : timeUnits) {
        if (seconds >= length && std::fmod(seconds, length) == 0) {
            return shortestText(seconds / length) + unit;
        }
    }
    return shortestText(seconds) + u's';
}

QString dateText(const QDateTime& date) {
    const QDateTime utc = date.toUTC();
    if (utc.time() == QTime(0, 0)) {
        return utc.date().toString(Qt::ISODate);
    }
    return utc.toString(utc.time().msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs);
}

} // namespace hazemap
