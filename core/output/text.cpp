#include "core/output/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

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

QString suggestion(const QString& name, const QStringList& names) {
    const auto edits = [wanted = name.toCaseFolded()](const QString& candidate) {
        std::vector<qsizetype> costs(wanted.size() + 1);
        std::iota(costs.begin(), costs.end(), 0);
        for (const QChar letter : candidate.toCaseFolded()) {
            qsizetype diagonal = costs[0]++;
            for (qsizetype at = 0; at < wanted.size(); ++at) {
                diagonal = std::exchange(costs[at + 1], std::min({costs[at] + 1, costs[at + 1] + 1,
                                                                  diagonal + (letter == wanted[at] ? 0 : 1)}));
            }
        }
        return costs.back();
    };
    return names.empty() ? QString() : CoreText::tr("Did you mean “%1”?").arg(std::ranges::min(names, {}, edits));
}

QStringList textsIn(const StringList& list) {
    QStringList texts(static_cast<qsizetype>(list.size()));
    for (qsizetype index = 0; index < texts.size(); ++index) {
        texts[index] = fromUtf8(list[index]);
    }
    return texts;
}

} // namespace hazemap
