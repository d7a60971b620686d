#pragma once

#include "core/data/dataset.h"
#include "core/explore/trait.h"

#include <memory>

namespace hazemap {

/// What sets some sequences apart: symbols, entries, exits, transitions and bounces. A trait's `index` is a symbol of
/// the data. Build it once per data set, which must outlive it; any thread may then ask.
class SequenceTraits {
public:
    explicit SequenceTraits(const Sequences& data);

    /// Of distinct rows against everyone else: the best `top` of each kind, all sorted by score.
    std::vector<Trait> of(std::span<const Index> rows, std::size_t top) const;
    /// The same against a second set.
    std::vector<Trait> of(std::span<const Index> rows, std::span<const Index> others, std::size_t top) const;

private:
    struct Totals;
    std::shared_ptr<const Totals> totals_;
};

} // namespace hazemap
