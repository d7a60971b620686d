#pragma once

#include "core/explore/trait.h"
#include "core/gtm/vocabulary.h"

namespace hazemap {

/// The words that set some documents apart, among those that a model kept. A trait's `index` is a stem of the data.
/// Build it once per data set, which must outlive it; any thread may then ask.
class WordTraits {
public:
    WordTraits(const Documents& data, const Vocabulary& vocabulary);

    /// Of distinct rows against everyone else, best first.
    std::vector<Trait> of(std::span<const Index> rows, std::size_t top) const;
    /// The same against a second set.
    std::vector<Trait> of(std::span<const Index> rows, std::span<const Index> others, std::size_t top) const;

private:
    const Documents* data_;
    std::vector<Index> keptStems_;
    std::vector<Index> documentsWith_; ///< Per stem.
};

} // namespace hazemap
