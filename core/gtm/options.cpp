#include "core/gtm/options.h"

namespace hazemap {
namespace {

Lattice latticeOf(GtmSize size, GtmTopology topology, Topology forHub) {
    const auto shaped = [size](Topology shape) { return Lattice{size.rows, size.cols, Grid::Rect, shape}; };
    switch (topology) {
    case GtmTopology::Torus:
        return shaped(Topology::Torus);
    case GtmTopology::Ring:
        return shaped(Topology::Ring);
    case GtmTopology::Hub:
        return shaped(forHub);
    case GtmTopology::Sheet:
        break;
    }
    return shaped(Topology::Sheet);
}

} // namespace

GtmSize GtmSize::ofCount(Index count) {
    Index rows = 1;
    for (Index divisor = 2; divisor <= count / divisor; ++divisor) {
        if (count % divisor == 0) {
            rows = divisor;
        }
    }
    return {rows, count / rows};
}

Lattice GtmOptions::aspectLattice() const {
    if (kind == GtmKind::Global) {
        return {};
    }
    const bool tooFewForHub = topology == GtmTopology::Hub && aspects.rows * aspects.cols < 2;
    return kind == GtmKind::Gtm ? latticeOf(tooFewForHub ? GtmSize{1, 2} : aspects, topology, Topology::Hub)
                                : Lattice{aspects.rows, aspects.cols};
}

Lattice GtmOptions::pointLattice() const {
    return kind == GtmKind::Gtm ? latticeOf(points, topology, Topology::Disc) : aspectLattice();
}

} // namespace hazemap
