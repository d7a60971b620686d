#pragma once

#include "core/lattice/lattice.h"
#include "core/som/sample_block.h"

#include <stop_token>

namespace hazemap {

struct SearchOptions {
    /// A cell per row, such as its last winner; or empty. A row without any observed cell has noIndex, and others may.
    /// Good guesses make the search faster, and bad ones change no result.
    std::span<const Index> guesses;
    bool findSecond = false;
    std::stop_token stop; ///< After a stop request the result is incomplete.
};

/// Per row; noIndex where there is none.
struct Matches {
    std::vector<Index> best;
    std::vector<Index> second; ///< Only if asked for.
};

/// The nearest neurons of every sample, exactly; ties go to the lowest index. A row starts at its guess, and then
/// skips each part of the map whose bounding slab is farther away than the best neuron so far.
Matches findNeurons(const Lattice& lattice, const Matrix<float>& codebook, const Samples& samples, const Metric& metric,
                    const SearchOptions& options = {});

} // namespace hazemap
