#include "core/kernels/byte_marks.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/byte_marks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void markAll(std::string_view text, std::array<char, 3> wanted, std::uint8_t* bits) {
    const hn::ScalableTag<std::uint8_t> d;
    const std::size_t lanes = hn::Lanes(d);
    const auto first = hn::Set(d, static_cast<std::uint8_t>(wanted[0]));
    const auto second = hn::Set(d, static_cast<std::uint8_t>(wanted[1]));
    const auto third = hn::Set(d, static_cast<std::uint8_t>(wanted[2]));
    std::size_t at = 0;
    for (; lanes >= 8 && at + lanes <= text.size(); at += lanes) {
        const auto bytes = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(&text[at]));
        const auto found = hn::Or(hn::Eq(bytes, first), hn::Or(hn::Eq(bytes, second), hn::Eq(bytes, third)));
        hn::StoreMaskBits(d, found, bits + at / 8);
    }
    for (; at < text.size(); ++at) {
        if (std::ranges::count(wanted, text[at]) > 0) {
            bits[at / 8] |= static_cast<std::uint8_t>(1U << at % 8);
        }
    }
}

} // namespace
} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(markAll);

std::vector<std::uint8_t> markBytes(std::string_view text, std::array<char, 3> wanted) {
    std::vector<std::uint8_t> bits((text.size() + 7) / 8 + sizeof(std::uint64_t));
    HWY_DYNAMIC_DISPATCH(markAll)(text, wanted, bits.data());
    return bits;
}

} // namespace hazemap::kernels
#endif
