#pragma once

#include <QStringList>

class QMenu;

namespace hazemap {

/// The first of these language tags, such as de-AT, that the program speaks, as a code such as de. English otherwise.
QString bestLanguage(const QStringList& preferred);
QString systemLanguage();
/// As chosen in the menu, or else the system's.
QString windowLanguage();

/// Translates the program, and Qt's own dialogs where their catalogue is installed. Call it before any text is made.
void installLanguage(const QString& code);

/// A choice takes effect at the next start.
void addLanguages(QMenu* menu);

} // namespace hazemap
