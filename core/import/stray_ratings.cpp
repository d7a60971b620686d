#include "core/import/value_checks.h"

namespace hazemap::input {
namespace {

// Sizes are measured from 0, in units of the scale's top: the largest size once the highest fiftieth is set aside.
constexpr std::size_t sharesSetAside = 50;
constexpr double justAboveTop = 1.25;
constexpr double farAboveTop = 3;

/// The top of a scale that ends abruptly: its upper half is well filled, and hardly anything lies above it.
std::optional<double> topOfBoundedScale(std::vector<double> sizes) {
    constexpr std::ptrdiff_t fewestInUpperHalf = 8;
    constexpr std::ptrdiff_t upperHalfPerExcess = 20;
    if (std::ssize(sizes) <= fewestInUpperHalf) {
        return std::nullopt;
    }
    std::ranges::transform(sizes, sizes.begin(), [](double value) { return std::abs(value); });
    std::ranges::sort(sizes);
    const double top = sizes[sizes.size() - 2 - sizes.size() / sharesSetAside];
    const auto above = [&sizes](double size) { return sizes.end() - std::ranges::upper_bound(sizes, size); };
    const auto excess = above(justAboveTop * top);
    const auto upperHalf = above(top / 2) - excess;
    const bool isBounded = upperHalf >= std::max(fewestInUpperHalf, std::ssize(sizes) / 10) &&
                           excess <= 1 + upperHalf / upperHalfPerExcess;
    return isBounded ? std::optional(top) : std::nullopt;
}

} // namespace

std::optional<double> findRatingLimit(const RatingRows& rows, const Ratings* earlier) {
    const std::vector<std::span<const float>> parts = rows.values();
    const auto top = topOfBoundedScale(
        sortedSample(earlier != nullptr ? std::vector{std::span<const float>(earlier->byUser.values)} : parts));
    if (!top) {
        return std::nullopt;
    }
    std::vector<double> excess;
    std::size_t total = 0;
    for (const std::span<const float> values : parts) {
        total += values.size();
        for (const float value : values) {
            if (std::abs(value) > justAboveTop * *top) {
                excess.push_back(std::abs(value));
            }
        }
    }
    // An evenly spread sample can miss whole columns of a wide file.
    if (earlier == nullptr && excess.size() > 1 + total / sharesSetAside) {
        return std::nullopt;
    }
    std::ranges::sort(excess);
    double limit = farAboveTop * *top;
    // Where most of the excess lies near the scale, it is a thin tail, which goes on until a value doubles.
    if (!excess.empty() && excess[excess.size() / 2] <= limit) {
        for (const double size : excess) {
            limit = size <= limit ? std::max(limit, 2 * size) : limit;
        }
    }
    return !excess.empty() && excess.back() > limit ? std::optional(limit) : std::nullopt;
}

} // namespace hazemap::input
