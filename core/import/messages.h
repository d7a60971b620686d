#pragma once

#include "core/data/index.h"
#include "core/import/errors.h"
#include "core/import/utf8.h"

#include <QCoreApplication>

namespace hazemap::input {

/// The translation context of everything that reading says.
class Import {
    Q_DECLARE_TR_FUNCTIONS(Import)
};

/// A piece of the user's text, short enough for a message.
inline QString excerpt(std::string_view text) {
    std::size_t length = 60;
    while (length < text.size() && (text[length] & 0xC0) == 0x80) { // within a character
        ++length;
    }
    return fromUtf8(text.substr(0, length)).simplified() + (length < text.size() ? QStringLiteral("…") : QString());
}

inline QString inFile(const QString& file, const QString& problem) {
    return Import::tr("%1: %2").arg(file, problem);
}

inline QString atLine(const QString& file, Offset line, const QString& problem) {
    return Import::tr("%1, line %2: %3").arg(file, QString::number(line), problem);
}

} // namespace hazemap::input
