#pragma once

#include "core/data/sparse_rows.h"
#include "core/kernels/sparse_product.h"
#include "core/linear/padded_rows.h"

namespace hazemap {

using PaddedMatrix = PaddedRows<16>;

inline kernels::SparseView viewOf(const SparseRows& rows, std::size_t first, std::size_t count) {
    return {std::span(rows.offsets).subspan(first, count + 1), rows.columns, rows.values};
}

} // namespace hazemap
