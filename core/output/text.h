#pragma once

#include "core/data/string_list.h"
#include "core/import/utf8.h"

#include <QCoreApplication>

namespace hazemap {

/// The translation context of the free functions in the core above the readers.
struct CoreText {
    Q_DECLARE_TR_FUNCTIONS(CoreText)
};

/// In the user's locale: "42%", "3.5%", "<0.1%", or a dash for no number.
QString percentText(double share);

/// The double that prints as the float would: 0.1, not 0.10000000149.
double shortestDouble(float value);

/// The words, each quoted as a POSIX shell needs it.
QString shellCommand(const QStringList& words);

/// "Did you mean “cart”?", with the one of `names` that is spelled most like `name`; empty if there are none.
QString suggestion(const QString& name, const QStringList& names);

QStringList textsIn(const StringList& list);

} // namespace hazemap
