#pragma once

#include "core/gtm/gtm.h"

namespace hazemap {

struct GeneratedSequence {
    std::vector<Index> symbols; ///< Of the model's vocabulary; at least one, unless the vocabulary is empty.
    bool ended = false;         ///< Whether it reached the end state, rather than the length limit.
    double logProbability = 0;
};

/// The `count` most probable sequences under a point's prototype, by beam search, likeliest first. Without an end
/// state they all have `maxLength` symbols.
std::vector<GeneratedSequence> mostProbableSequences(const Gtm& model, Index point, std::size_t count,
                                                     std::size_t maxLength = 12);

/// Sequences drawn from a point's prototype.
std::vector<GeneratedSequence> sampleSequences(const Gtm& model, Index point, std::size_t count, std::uint64_t seed,
                                               std::size_t maxLength = 30);

} // namespace hazemap
