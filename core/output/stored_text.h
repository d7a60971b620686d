#pragma once

#include <QCoreApplication>
#include <QVariantList>

namespace hazemap {

/// A sentence kept as data: its English form and its arguments. It is translated when it is shown, so a project
/// speaks the language of whoever opens it.
struct StoredText {
    QString form;           ///< With %1, or %L1 for a number, and so on. Without a translation it is shown as it is.
    QVariantList arguments; ///< Texts and numbers.

    /// Mark the form with QT_TRANSLATE_NOOP, in the context "StoredText".
    static StoredText of(const char* form) { return {QString::fromUtf8(form)}; }

    template <typename... Values>
    StoredText arg(const Values&... values) const {
        StoredText filled = *this;
        (filled.add(values), ...);
        return filled;
    }

    /// In the user's language and locale.
    QString shown() const;

    bool operator==(const StoredText&) const = default;

private:
    void add(const QString& text) { arguments << text; }
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void add(Number number) {
        arguments << static_cast<double>(number);
    }
};

QStringList shown(const std::vector<StoredText>& texts);

} // namespace hazemap
