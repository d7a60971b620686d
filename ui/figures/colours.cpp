#include "ui/figures/colours.h"

#include <QColorSpace>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace hazemap {
namespace {

/// A colour in Björn Ottosson's Oklab space, in which equal steps look equal.
struct Oklab {
    double lightness;
    double a;
    double b;
};

Oklab polar(double lightness, double chroma, double degrees) {
    const double hue = degrees * std::numbers::pi / 180;
    return {lightness, chroma * std::cos(hue), chroma * std::sin(hue)};
}

QColor toColour(Oklab colour) {
    const double l = std::pow(colour.lightness + 0.3963378 * colour.a + 0.2158038 * colour.b, 3);
    const double m = std::pow(colour.lightness - 0.1055613 * colour.a - 0.0638542 * colour.b, 3);
    const double s = std::pow(colour.lightness - 0.0894842 * colour.a - 1.2914855 * colour.b, 3);
    const auto channel = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); };
    static const QColorTransform encode =
        QColorSpace(QColorSpace::SRgbLinear).transformationToColorSpace(QColorSpace::SRgb);
    return encode.map(QColor::fromRgbF(channel(4.0767417 * l - 3.3077116 * m + 0.2309699 * s),
                                       channel(-1.2684380 * l + 2.6097574 * m - 0.3413194 * s),
                                       channel(-0.0041961 * l - 0.7034186 * m + 1.7076147 * s)));
}

using Stops = std::array<Oklab, 5>;
using Shades = std::array<QRgb, 256>;

Shades shadesOf(const Stops& stops) {
    Shades shades{};
    for (std::size_t shade = 0; shade < shades.size(); ++shade) {
        const double along = static_cast<double>(shade * (stops.size() - 1)) / (shades.size() - 1);
        const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
        const double share = along - static_cast<double>(stop);
        const Oklab from = stops[stop];
        const Oklab to = stops[stop + 1];
        shades[shade] = toColour({std::lerp(from.lightness, to.lightness, share), std::lerp(from.a, to.a, share),
                                  std::lerp(from.b, to.b, share)})
                            .rgb();
    }
    return shades;
}

} // namespace

QColor rampColour(Ramp ramp, double position, const Theme& theme) {
    static const std::array<Shades, 3> onLight{
        shadesOf({polar(0.96, 0.055, 110), polar(0.80, 0.105, 165), polar(0.64, 0.105, 212), polar(0.48, 0.135, 255),
                  polar(0.32, 0.115, 285)}),
        shadesOf({polar(0.45, 0.13, 255), polar(0.70, 0.10, 238), polar(0.95, 0.005, 90), polar(0.72, 0.13, 55),
                  polar(0.47, 0.16, 28)}),
        shadesOf({polar(0.955, 0.006, 260), polar(0.81, 0.13, 78), polar(0.66, 0.18, 32), polar(0.50, 0.19, 355),
                  polar(0.34, 0.15, 308)})};
    static const std::array<Shades, 3> onDark{
        shadesOf({polar(0.30, 0.085, 283), polar(0.46, 0.12, 255), polar(0.62, 0.10, 212), polar(0.78, 0.12, 165),
                  polar(0.94, 0.09, 110)}),
        shadesOf({polar(0.82, 0.10, 228), polar(0.56, 0.12, 250), polar(0.30, 0.01, 265), polar(0.56, 0.15, 35),
                  polar(0.82, 0.13, 68)}),
        shadesOf({polar(0.28, 0.018, 265), polar(0.44, 0.16, 320), polar(0.60, 0.19, 10), polar(0.77, 0.16, 58),
                  polar(0.94, 0.12, 100)})};
    const Shades& shades = (theme.dark ? onDark : onLight)[static_cast<std::size_t>(ramp)];
    return shades[static_cast<std::size_t>(std::lround(std::clamp(position, 0.0, 1.0) * 255))];
}

QColor categoryColour(std::size_t rank) {
    // Okabe and Ito's seven, then colours from Paul Tol's schemes.
    static constexpr std::array<QRgb, 18> chosen{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00,
                                                 0xf0e442, 0x5b4ab0, 0x999933, 0x882255, 0x8fd9c4, 0xffaabb,
                                                 0x8c6239, 0xbbcc33, 0xaa4499, 0x225555, 0xb7b0ea, 0xeecc99};
    if (rank < chosen.size()) {
        return chosen[rank];
    }
    constexpr double goldenAngle = 137.508;
    return toColour(polar(0.62 + 0.09 * static_cast<double>(rank % 3), 0.09, goldenAngle * static_cast<double>(rank)));
}

QColor lineColour(const QColor& colour, const Theme& theme) {
    if (!colour.isValid()) {
        return theme.mutedInk;
    }
    return theme.dark
               ? QColor::fromHsvF(colour.hsvHueF(), 0.72F * colour.hsvSaturationF(), std::max(colour.valueF(), 0.86F))
               : colour;
}

} // namespace hazemap
