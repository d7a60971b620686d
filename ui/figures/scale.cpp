#include "ui/figures/scale.h"

#include "core/output/text.h"
#include "ui/figures/text.h"

#include <QLocale>

#include <cmath>

namespace hazemap {
namespace {

double warped(Scale::Shape shape, double value) {
    switch (shape) {
    case Scale::Shape::Root:
        return std::sqrt(std::max(value, 0.0));
    case Scale::Shape::Log:
        return std::log10(std::max(value, 1e-300));
    case Scale::Shape::Linear:
        break;
    }
    return value;
}

/// The smallest of 1, 2 and 5 times a power of ten that reaches `least`.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - 1e-9)) {
            return factor * power;
        }
    }
    return 10 * power;
}

std::vector<double> multiplesWithin(double low, double high, double step) {
    std::vector<double> values;
    const double first = std::ceil(low / step - 1e-6);
    const int count = static_cast<int>(std::floor(high / step + 1e-6) - first) + 1;
    values.reserve(std::max(count, 0));
    for (int index = 0; index < count; ++index) {
        values.push_back((first + index) * step);
    }
    return values;
}

/// 1, 2 and 5 times the powers of ten, downwards from the top, leaving out those that would crowd.
std::vector<double> spreadRoundValues(const Scale& scale, int room) {
    std::vector<double> values;
    const double floor = std::max({scale.low, scale.high * 1e-30, scale.unit == Scale::Unit::Whole ? 1.0 : 0.0});
    const double gap = 1.0 / room;
    const bool decadesOnly = scale.shape == Scale::Shape::Log && scale.high > 100 * scale.low;
    for (int exponent = static_cast<int>(std::floor(std::log10(scale.high))); std::pow(10, exponent + 1) > floor;
         --exponent) {
        for (const double factor : {5, 2, 1}) {
            const double value = factor * std::pow(10, exponent);
            const double position = scale.position(value);
            if (value >= floor && value <= scale.high && (factor == 1 || !decadesOnly) &&
                (scale.low > 0 || position >= gap) &&
                (values.empty() || scale.position(values.back()) - position >= gap)) {
                values.push_back(value);
            }
        }
    }
    if (scale.low == 0) {
        values.push_back(0);
    }
    std::ranges::reverse(values);
    return values;
}

/// 0.9 becomes 0.90 beside 0.88. Zero stays short.
void alignDecimals(std::vector<Tick>& ticks) {
    const QLocale locale;
    qsizetype decimals = 0;
    for (const Tick& tick : ticks) {
        if (tick.text.contains(locale.exponential(), Qt::CaseInsensitive)) {
            return;
        }
        decimals = std::max(decimals, tick.text.section(locale.decimalPoint(), 1).size());
    }
    for (Tick& tick : ticks) {
        if (decimals > 0 && tick.value != 0) {
            tick.text = decimalText(tick.value, static_cast<int>(decimals));
        }
    }
}

} // namespace

Scale Scale::covering(std::span<const float> values, Shape shape, Unit unit) {
    Scale scale{HUGE_VAL, -HUGE_VAL, shape, unit};
    for (const double value : values) {
        if (std::isfinite(value) && (shape != Shape::Log || value > 0)) {
            scale.low = std::min(scale.low, value);
            scale.high = std::max(scale.high, value);
        }
    }
    if (scale.low > scale.high) {
        scale.low = scale.high = shape == Shape::Log ? 1 : 0;
    }
    if (scale.high - scale.low <= 1e-6 * std::abs(scale.high)) {
        scale.high += scale.high == 0 || unit == Unit::Whole ? 1 : std::abs(scale.high) / 10;
    }
    return scale;
}

Scale Scale::coveringMost(std::span<const float> values) {
    const Scale whole = covering(values);
    std::vector<float> most;
    std::ranges::copy_if(values, std::back_inserter(most), [](float value) { return std::isfinite(value); });
    std::ranges::sort(most);
    most.resize(most.size() - most.size() / 30);
    Scale scale = covering(most);
    scale.overflows = true;
    return whole.position(scale.high) < 0.75 ? scale : whole;
}

Scale Scale::fromZero() const {
    return {std::min(low, 0.0), high, shape, unit};
}

Scale Scale::centredOnZero() const {
    const double reach = std::max(std::abs(low), std::abs(high));
    return {-reach, reach, shape, unit};
}

Scale Scale::joined(const Scale& other) const {
    return {std::min(low, other.low), std::max(high, other.high), shape, unit, overflows || other.overflows};
}

Scale Scale::padded(double share) const {
    if (shape == Shape::Log) {
        const double factor = std::pow(high / low, share);
        return {low / factor, high * factor, shape, unit};
    }
    const double margin = (high - low) * share;
    return {low >= 0 ? std::max(low - margin, 0.0) : low - margin, high + margin, shape, unit};
}

double Scale::position(double value) const {
    return (warped(shape, value) - warped(shape, low)) / (warped(shape, high) - warped(shape, low));
}

QString Scale::text(double value) const {
    return unit == Unit::Percent ? percentText(value) : numberText(value, 4);
}

std::vector<Tick> Scale::ticks(int room) const {
    room = std::max(room, 2);
    std::vector<double> values;
    if (shape != Shape::Linear) {
        values = spreadRoundValues(*this, room);
    }
    // A narrow range may hold too few round values for the room, so the step shrinks until it holds two.
    for (int steps = room; values.size() < 2 && steps < 4 * room; ++steps) {
        values = multiplesWithin(low, high, std::max(roundStep((high - low) / steps), unit == Unit::Whole ? 1.0 : 0.0));
    }
    std::vector<Tick> ticks;
    ticks.reserve(values.size());
    for (const double value : values) {
        ticks.push_back(
            {value, unit == Unit::Percent ? numberText(100 * value, 6) + QLocale().percent() : numberText(value, 6)});
    }
    if (shape == Shape::Linear && unit == Unit::Plain) {
        alignDecimals(ticks);
    }
    return ticks;
}

} // namespace hazemap
