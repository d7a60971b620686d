#include "core/gtm/gtm.h"

#include <cmath>

namespace hazemap {
namespace {

bool latticesFit(const Gtm& model) {
    const Topology aspects = model.aspectLattice.topology;
    if (model.kind != GtmKind::Gtm) {
        return model.aspectLattice == model.pointLattice;
    }
    return model.width > 1e-3 && std::isfinite(model.width) && aspects != Topology::Cylinder &&
           aspects != Topology::Disc &&
           model.pointLattice.topology == (aspects == Topology::Hub ? Topology::Disc : aspects);
}

bool guideFits(const Gtm& model) {
    const Matrix<float>& shares = model.guide.symbolShares;
    return model.guide.consistent() &&
           (model.guide.empty() ||
            (model.kind == GtmKind::Gtm && model.guide.segmentOfPoint.size() == model.pointLattice.size() &&
             (shares.empty() ||
              (shares.rows() == model.vocabulary().size() && shares.cols() == model.aspects.cols()))));
}

} // namespace

bool Gtm::consistent() const {
    if (!chain || kind < GtmKind::Gtm || kind > GtmKind::Global || !latticesFit(*this) || !guideFits(*this)) {
        return false;
    }
    const std::size_t points = pointLattice.size();
    return aspects.rows() == chain->featureCount() && aspects.cols() == aspectLattice.size() &&
           weights.size() == points && rowUse.size() == points && contextUse.rows() == chain->contextCount() &&
           contextUse.cols() == points && areProbabilities(aspects.values()) && areProbabilities(weights) &&
           areCounts(rowUse) && areCounts(contextUse.values());
}

} // namespace hazemap
