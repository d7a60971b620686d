#pragma once

#include <QCoreApplication>

#include <string_view>

namespace hazemap {

/// The translation context of this folder's free functions.
struct ProjectText {
    Q_DECLARE_TR_FUNCTIONS(ProjectText)
};

inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace hazemap
