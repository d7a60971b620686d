#include "core/gtm/annealing.h"

#include "core/gtm/basis_factors.h"

#include <cmath>

namespace hazemap {
namespace {

constexpr double annealedShare = 0.7;
constexpr double firstTemperedLength = 15;
constexpr double temperedLengthGrowth = 4;

/// So often an iteration has all points, to give a picture of the map.
constexpr int iterationsPerPicture = 5;

/// Enough points for σ, or all of them where that would save little.
Lattice draftLattice(const GtmOptions& options, double width) {
    const Lattice aspects = options.aspectLattice();
    const Lattice full = options.pointLattice();
    // With fewer, rows settle too early and the finished map is worse. Long ones, which are tempered, need more.
    const double pointsPerWidth = options.temper ? 2 : 1.5;
    const auto enough = [=](Index spacings, Index most) {
        return std::min(most, 1 + std::max(1U, static_cast<Index>(std::ceil(pointsPerWidth * spacings / width))));
    };
    Lattice draft = full;
    if (aspects.topology == Topology::Ring) {
        draft.rows = 1;
        draft.cols = enough(aspects.size(), full.size());
    } else if (aspects.topology == Topology::Hub) {
        // Each side of the points' sheet lies along a quarter of the rim.
        draft.rows = enough(aspects.size() / 4 + 1, full.rows);
        draft.cols = enough(aspects.size() / 4 + 1, full.cols);
    } else {
        draft.rows = enough(aspects.rows - 1, full.rows);
        draft.cols = enough(aspects.cols - 1, full.cols);
    }
    return 3 * draft.size() <= 2 * full.size() ? draft : full;
}

/// On a sheet the outermost points lie on the edge, so those of a draft stand for fewer than the inner ones.
std::vector<float> priorsOf(const Lattice& draft, const Lattice& full) {
    const auto share = [&](Index at, Index count, Index fullCount) {
        if (count == fullCount || full.topology != Topology::Sheet) {
            return 1.0 / count;
        }
        const double inner = (fullCount - 1.0) / (count - 1);
        return (at == 0 || at + 1 == count ? (inner + 1) / 2 : inner) / fullCount;
    };
    std::vector<float> priors(draft.size());
    for (Index point = 0; point < draft.size(); ++point) {
        priors[point] = static_cast<float>(share(draft.rowOf(point), draft.rows, full.rows) *
                                           share(draft.colOf(point), draft.cols, full.cols));
    }
    return priors;
}

} // namespace

int Annealing::lengthOf(const GtmOptions& options) {
    return static_cast<int>(std::ceil(annealedShare * options.iterations));
}

Annealing::Annealing(const GtmOptions& options, int done) : points(options.pointLattice()) {
    const double progress = std::min(1.0, done / (annealedShare * options.iterations));
    if (options.kind == GtmKind::Gtm) {
        const double start = options.startWidth > 0
                                 ? options.startWidth
                                 : std::max(options.endWidth, widthInSpacings(options.aspectLattice()) / 4);
        width = start * std::pow(options.endWidth / start, progress);
        const bool pictured = done == 1 || (done > 0 && done % iterationsPerPicture == 0);
        if (start > options.endWidth && progress < 1 && !pictured) {
            points = draftLattice(options, width);
        }
        priors = priorsOf(points, options.pointLattice());
    }
    if (options.temper && progress < 1) {
        longest = static_cast<float>(firstTemperedLength * std::pow(temperedLengthGrowth, progress));
    }
}

} // namespace hazemap
