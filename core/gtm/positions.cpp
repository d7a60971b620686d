#include "core/gtm/positions.h"

#include "core/lattice/mean_position.h"

#include <tbb/parallel_for.h>

#include <cmath>

namespace hazemap {
namespace {

Index cellNearest(const Lattice& points, Point place) {
    Index nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (Index cell = 0; cell < points.size(); ++cell) {
        const Point step = points.displacement(place, points.position(cell));
        if (const double distance = std::hypot(step.x, step.y); distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

} // namespace

PaddedMatrix pointCoordinates(const Lattice& lattice, std::span<const Index> points) {
    const MeanPosition average(lattice);
    PaddedMatrix coordinates(4, points.size());
    for (Index point = 0; point < points.size(); ++point) {
        const MeanPosition::Terms terms = average.termsOf(points[point]);
        for (std::size_t row = 0; row < terms.size(); ++row) {
            coordinates.row(row)[point] = terms[row];
        }
    }
    return coordinates;
}

GtmPlacement placementOf(const Gtm& model, const Counts& counts, std::span<const PosteriorSummary> summaries) {
    const Lattice& points = model.pointLattice;
    const MeanPosition average(points);
    const std::vector<float> blank(counts.size());
    GtmPlacement placement{counts.merged, std::vector<Index>(counts.size()), blank, blank, blank, blank, blank};
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, counts.size(), 4096), [&](const auto& rows) {
        for (std::size_t row = rows.begin(); row < rows.end(); ++row) {
            const PosteriorSummary& summary = summaries[row];
            const auto [mean, spread] = average.fromMeans(summary.means);
            // Without evidence every point ties, and the first would fake a cluster in a corner. A territory lists
            // its middle point first.
            const bool tied = model.kind == GtmKind::Gtm && model.guide.empty() && counts.distinct.sizeOf(row) == 0;
            placement.cell[row] = tied ? cellNearest(points, mean) : summary.mode;
            placement.probability[row] = summary.modeProbability;
            placement.logLikelihood[row] = static_cast<float>(counts.globalLogLikelihood[row] + summary.logTotal);
            placement.x[row] = static_cast<float>(mean.x);
            placement.y[row] = static_cast<float>(mean.y);
            placement.spread[row] = static_cast<float>(spread);
        }
    });
    return placement;
}

void appendForPlacement(Counts& all, std::span<Index> distinctOf, const Counts& part, std::span<const Index> rows) {
    for (std::size_t at = 0; at < rows.size(); ++at) {
        distinctOf[rows[at]] = static_cast<Index>(all.size()) + part.merged->distinctOf[at];
    }
    all.globalLogLikelihood.insert(all.globalLogLikelihood.end(), part.globalLogLikelihood.begin(),
                                   part.globalLogLikelihood.end());
}

} // namespace hazemap
