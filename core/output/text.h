#pragma once

#include "core/import/utf8.h"

#include <QCoreApplication>

namespace hazemap {

/// The translation context of the free functions in this folder and those below it.
struct CoreText {
    Q_DECLARE_TR_FUNCTIONS(CoreText)
};

/// In the user's locale: "42%", "3.5%", "<0.1%", or a dash for no number.
QString percentText(double share);

/// The words, each quoted as a POSIX shell needs it.
QString shellCommand(const QStringList& words);

} // namespace hazemap
