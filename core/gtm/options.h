#pragma once

#include "core/gtm/gtm.h"

namespace hazemap {

enum class GtmTopology { Sheet, Torus, Ring, Hub };

struct GtmSize {
    Index rows = 1;
    Index cols = 1;

    /// The squarest size of exactly `count` cells, for a baseline's plain number of components.
    static GtmSize ofCount(Index count);
};

/// The defaults suit sequences.
struct GtmOptions {
    GtmKind kind = GtmKind::Gtm;
    GtmTopology topology = GtmTopology::Sheet; ///< The baselines always lie on a sheet.
    GtmSize aspects{10, 10};                   ///< A ring or hub has rows × cols aspects; a hub at least 2.
    GtmSize points{20, 20};                    ///< The baselines have a point per aspect instead.
    Index order = 1;                           ///< 0 or 1. Documents and unordered rows always get 0.
    bool endState = true;                      ///< Documents never get one.
    Index maxSymbols = 0;                      ///< See Vocabulary::choose.
    int iterations = 100;
    std::uint64_t seed = 1;

    /// σ in aspect spacings; it falls geometrically over the first 70% of the iterations. 0 starts at a quarter of the
    /// map's width, which is 2.5 for 10 × 10 aspects.
    double startWidth = 0;
    double endWidth = 0.5;
    bool temper = true;   ///< Whether rows count as shorter ones meanwhile, if they are long on average.
    double smoothing = 1; ///< Scales α, which is set per context from the data. 0 gives maximum likelihood.
    /// Bounds the features times the points, and with that the memory. Rarer pairs join their context's remainder.
    std::size_t maxTableSize = std::size_t{1} << 26U;

    static GtmOptions forSequences() { return {}; }
    static GtmOptions forDocuments() { return {.order = 0, .endState = false, .iterations = 60}; }
    /// As on the slides, which have no end state.
    static GtmOptions paper(bool documents = false) {
        return documents ? forDocuments() : GtmOptions{.endState = false};
    }

    Lattice aspectLattice() const;
    Lattice pointLattice() const;
};

} // namespace hazemap
