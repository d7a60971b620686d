#include "core/output/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>

namespace hazemap {

QString percentText(double share) {
    if (!std::isfinite(share)) {
        return QStringLiteral("–");
    }
    const QLocale locale;
    if (share > 0 && share < 0.0005) {
        return u'<' + locale.toString(0.1) + locale.percent();
    }
    return locale.toString(100 * share, 'f', share > 0 && share < 0.0995 ? 1 : 0) + locale.percent();
}

double shortestDouble(float value) {
    std::array<char, 32> digits{};
    double widened = value;
    std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr, widened);
    return widened;
}

QString shellCommand(const QStringList& words) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z0-9_@%+=:,./-]+"));
    QStringList quoted;
    for (const QString& word : words) {
        quoted << (plain.match(word).hasMatch() ? word : u'\'' + QString(word).replace(u'\'', "'\\''") + u'\'');
    }
    return quoted.join(u' ');
}

} // namespace hazemap
