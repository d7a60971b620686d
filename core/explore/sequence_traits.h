#pragma once

#include "core/explore/attribute_traits.h"
#include "core/gtm/symbol_rows.h"

#include <memory>

namespace hazemap {

/// What sets some sequences apart: symbols, entries, exits, transitions and bounces. A trait's `index` is a symbol of
/// the data. Build it once per data set, which must outlive it; any thread may then ask.
class SequenceTraits {
public:
    explicit SequenceTraits(const SymbolRows& data);

    /// The best `limit` of each kind, all sorted by score.
    std::vector<Trait> of(const Contrast& contrast, std::size_t limit) const;

private:
    struct Totals;
    std::shared_ptr<const Totals> totals_;
};

} // namespace hazemap
