#pragma once

#include "core/explore/attribute_traits.h"
#include "core/gtm/vocabulary.h"

namespace hazemap {

/// The words that set some documents apart, among those that a model kept. A trait's `index` is a stem of the data.
/// Build it once per data set, which must outlive it; any thread may then ask.
class WordTraits {
public:
    WordTraits(const SymbolRows& data, const Vocabulary& vocabulary);

    /// Best first.
    std::vector<Trait> of(const Contrast& contrast, std::size_t limit) const;

private:
    std::vector<Index> documentsWith(std::span<const Index> rows) const;

    SymbolRows data_;
    std::vector<Index> keptStems_;
    std::vector<Index> totals_; ///< Per stem, how many documents hold it.
};

} // namespace hazemap
