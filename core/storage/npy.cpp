#include "core/storage/npy.h"

#include "core/output/text.h"

#include <QRegularExpression>

namespace hazemap {
namespace {

constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
constexpr std::size_t alignment = 64;

} // namespace

std::string NpyHeader::bytes() const {
    std::string text = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (";
    for (const std::uint64_t length : shape) {
        text += std::to_string(length) + ',';
    }
    text += "), }";
    text.append(alignment - 1 - (preambleBytes + text.size()) % alignment, ' ') += '\n';
    return std::string(magic) + static_cast<char>(text.size() % 256) + static_cast<char>(text.size() / 256) + text;
}

std::optional<std::size_t> NpyHeader::textLength(std::string_view preamble) {
    if (preamble.size() != preambleBytes || !preamble.starts_with(magic)) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(preamble[8]) + 256U * static_cast<std::uint8_t>(preamble[9]);
}

std::optional<NpyHeader> NpyHeader::parse(std::string_view text) {
    static const QRegularExpression form(
        R"(^\{'descr': '(.{3})', 'fortran_order': False, 'shape': \((\d{1,15}),(?: ?(\d{1,15}),?)?\), \})");
    const QRegularExpressionMatch match = form.match(fromUtf8(text));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    NpyHeader header{match.captured(1).toStdString(), {}};
    for (int axis = 2; axis <= match.lastCapturedIndex(); ++axis) {
        header.shape.push_back(match.captured(axis).toULongLong());
    }
    return header;
}

} // namespace hazemap
