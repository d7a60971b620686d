#pragma once

#include "core/import/columns/sheet.h"

namespace hazemap::input {

/// The columns that a vendor documents for each role and that a file has, the best first.
struct KnownExport {
    std::string_view vendor; ///< Empty for any other file.
    std::vector<Index> visitor;
    std::vector<Index> session;
    std::vector<Index> page;
    std::vector<Index> type;
    std::vector<Index> time;
    std::vector<Index> rank;
};

/// Only columns that `isFilled` accepts are listed.
KnownExport findKnownExport(const Sheet& sheet, const std::function<bool(Index)>& isFilled);

} // namespace hazemap::input
