#pragma once

#include <QIcon>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hazemap {

enum class Appearance { System, Light, Dark };

/// Gives the whole application the font, palette and style sheet of a Theme.
void applyAppearance(Appearance appearance);

/// The user's last choice.
Appearance storedAppearance();

/// One of resources/icons, by its name without the extension; a null icon if there is none.
QIcon icon(const char* name);

// A widget's `role` picks its look from resources/window.qss.
void setRole(QWidget* widget, const char* role);
/// Wraps, and never takes its text for markup.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QPushButton* makeButton(const QString& text, const char* role = "");

/// Shows `details` while it is checked, which at first it is not.
QToolButton* makeDisclosure(const QString& text, QWidget* details);
/// Keeps a widget with a user's text, which may be one long word, from widening its panel.
void letShrink(QWidget* widget);

/// For buttons, tabs and menus, which would take an ampersand in a user's text for a shortcut.
QString withoutMnemonic(QString text);

} // namespace hazemap
