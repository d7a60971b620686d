#pragma once

#include <QColor>
#include <QFont>

namespace hazemap {

/// The colours of everything that is not data, for the window and for figures alike.
struct Theme {
    bool dark = false;
    QColor canvas; ///< Behind figures and lists.
    QColor chrome; ///< Behind toolbars and docks.
    QColor ink;
    QColor mutedInk;
    QColor line;
    QColor blank; ///< A cell without a value.
    QColor accent;
    QColor highlight; ///< The selection and search hits; it stands out against every colour ramp.

    /// Also the theme of every export.
    static const Theme& light();
    static const Theme& night();
    /// The one that goes with the application's palette.
    static const Theme& current();

    static QFont font(int pixels, QFont::Weight weight = QFont::Normal);
};

/// The colour `amount` of the way from `from` to `to`.
QColor mix(const QColor& from, const QColor& to, double amount);
QColor withAlpha(QColor colour, double alpha);
/// Near-black or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);

} // namespace hazemap
