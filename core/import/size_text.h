#pragma once

#include <QLocale>
#include <algorithm>

namespace hazemap {

/// Such as "1.2 GB".
inline QString sizeText(double bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(std::min(bytes, 1e18)), 1, QLocale::DataSizeSIFormat);
}

} // namespace hazemap
