#pragma once

#include "core/data/index.h"

#include <QDateTime>

#include <optional>

namespace hazemap {

// The spellings of setting values, the same in every locale. Each parser gives nothing for other text, such as "auto".

struct GridSize {
    Index rows = 0;
    Index cols = 0;

    bool operator==(const GridSize&) const = default;
};

std::optional<qint64> parseInteger(QStringView text);
/// Always finite.
std::optional<double> parseNumber(QStringView text);
std::optional<GridSize> parseSize(QStringView text);
/// In seconds.
std::optional<double> parseDuration(QStringView text);
std::optional<QDateTime> parseDate(const QString& text);

QString shortestText(double number);
QString sizeText(GridSize size);
QString durationText(double seconds);
QString dateText(const QDateTime& date);

} // namespace hazemap
