#include "ui/figures/theme.h"

#include <QGuiApplication>
#include <QPalette>

#include <cmath>

namespace hazemap {

const Theme& Theme::light() {
    static const Theme theme{.dark = false,
                             .canvas = 0xffffff,
                             .chrome = 0xf5f6f8,
                             .ink = 0x1c2230,
                             .mutedInk = 0x616b7d,
                             .line = 0xdfe3ea,
                             .blank = 0xeceef2,
                             .accent = 0x2b63c9,
                             .highlight = 0xe8431f};
    return theme;
}

const Theme& Theme::night() {
    static const Theme theme{.dark = true,
                             .canvas = 0x14171d,
                             .chrome = 0x1c2028,
                             .ink = 0xe6e9ef,
                             .mutedInk = 0x98a1b2,
                             .line = 0x313744,
                             .blank = 0x242933,
                             .accent = 0x6ea3ff,
                             .highlight = 0xff7347};
    return theme;
}

const Theme& Theme::current() {
    return QGuiApplication::palette().window().color().lightnessF() < 0.5F ? night() : light();
}

QFont Theme::font(int pixels, QFont::Weight weight) {
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Unhinted text has the same width at every scale, so a layout holds on screen and in any export.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor mix(const QColor& from, const QColor& to, double amount) {
    const auto between = [share = static_cast<float>(amount)](float a, float b) { return std::lerp(a, b, share); };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor inkOn(const QColor& background) {
    const int luma = (299 * background.red() + 587 * background.green() + 114 * background.blue()) / 1000;
    return luma > 135 ? Theme::light().ink : QColor(Qt::white);
}

} // namespace hazemap
