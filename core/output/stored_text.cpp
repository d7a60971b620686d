#include "core/output/stored_text.h"

#include <QLocale>
#include <QRegularExpression>

namespace hazemap {

QString StoredText::shown() const {
    // In one pass, so that a user's text that holds "%2" is not filled in again.
    static const QRegularExpression marker(QStringLiteral("%(L?)([1-9])"));
    const QString translated = QCoreApplication::translate("StoredText", form.toUtf8().constData());
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : marker.globalMatch(translated)) {
        if (const QVariant value = arguments.value(match.captured(2).toInt() - 1); value.isValid()) {
            constexpr int digits = 15;
            const QLocale locale = match.capturedLength(1) > 0 ? QLocale() : QLocale::c();
            text += translated.sliced(copied, match.capturedStart() - copied);
            text += value.typeId() == QMetaType::QString ? value.toString()
                                                         : locale.toString(value.toDouble(), 'g', digits);
            copied = match.capturedEnd();
        }
    }
    return text + translated.sliced(copied);
}

QStringList shown(const std::vector<StoredText>& texts) {
    QStringList sentences;
    std::ranges::transform(texts, std::back_inserter(sentences), &StoredText::shown);
    return sentences;
}

} // namespace hazemap
