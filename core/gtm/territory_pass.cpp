#include "core/gtm/territory_pass.h"

#include "core/data/indices.h"
#include "core/gtm/positions.h"
#include "core/gtm/territories.h"

#include <cmath>

namespace hazemap {
namespace {

/// The variance of a row's first posterior along each axis, as a share of the territory's mean squared radius.
constexpr double startVarianceShare = 0.25;

/// The way from the territory's middle to each row's start. Only rows that are learned from get one, or have a say.
std::vector<Point> stretchedStarts(const Lattice& lattice, const PlaceCloud& territory, std::span<const Point> starts,
                                   std::span<const Index> copies) {
    std::vector<Index> learned = firstIndices(starts.size());
    std::erase_if(learned, [&](Index row) { return copies[row] == 0; });
    std::vector<Point> places(learned.size());
    std::ranges::transform(learned, places.begin(), [&](Index row) { return starts[row]; });
    PlaceCloud cloud = PlaceCloud::ofStarts(lattice, std::move(places));
    cloud.spreadLike(territory);
    std::vector<Point> offsets(starts.size());
    for (std::size_t at = 0; at < learned.size(); ++at) {
        offsets[learned[at]] = cloud.offsets[at];
    }
    return offsets;
}

} // namespace

TerritoryPass::TerritoryPass(Counts counts, std::span<const Index> points, const std::stop_token& stop)
    : counts_(std::make_unique<Counts>(std::move(counts))), used_(counts_->compact()),
      points_(points.begin(), points.end()), pass_(*counts_, points.size(), stop), summaries_(counts_->size()) {}

void TerritoryPass::runFromStarts(const Gtm& model, std::span<const Point> starts, const std::stop_token& stop) {
    basis_.emplace(model, points_);
    const PlaceCloud territory = PlaceCloud::ofPoints(model.pointLattice, points_);
    const std::vector<Point> offsets = stretchedStarts(model.pointLattice, territory, starts, counts_->trainingCopies);
    const double squaredRadius = std::pow(territory.deviation.x, 2) + std::pow(territory.deviation.y, 2);
    const double sharpness = 1 / (2 * startVarianceShare * std::max(1.0, squaredRadius));

    const PaddedMatrix coordinates = pointCoordinates(model.pointLattice, points_);
    PaddedMatrix evenPrior(1, points_.size(), kernels::logOfZero);
    std::ranges::fill(evenPrior.row(0).first(points_.size()), 0.0F);
    const auto infer = [&](std::size_t first, std::span<float> out, std::span<PosteriorSummary> summaries) {
        for (std::size_t at = 0; at < summaries.size(); ++at) {
            const Point start = offsets[first + at];
            const auto posterior = out.subspan(at * evenPrior.stride(), evenPrior.stride());
            std::ranges::transform(territory.offsets, posterior.begin(), [&](Point point) {
                const Point way{point.x - start.x, point.y - start.y};
                return static_cast<float>(-sharpness * (way.x * way.x + way.y * way.y));
            });
            const auto copies = static_cast<float>(counts_->trainingCopies[first + at]);
            summaries[at] = kernels::softmax({posterior, evenPrior.row(0), coordinates.values(), 1, copies}, posterior);
        }
    };
    pass_.run(points_.size(), infer, nullptr, summaries_, stop);
}

void TerritoryPass::run(const Gtm& model, float longest, const std::stop_token& stop) {
    basis_.emplace(model, points_);
    posteriors_.load(model, *basis_, used_, stop);
    pass_.run(posteriors_, longest, summaries_, stop);
}

void TerritoryPass::attributeSteps(const Matrix<float>& aspects, Matrix<float>& counts,
                                   const std::stop_token& stop) const {
    basis_.value().attributeSome(pass_.statistics().expected, 0, aspects, used_.features, counts, stop);
}

void TerritoryPass::attributeSymbols(const Matrix<float>& shares, Matrix<float>& counts,
                                     const std::stop_token& stop) const {
    basis_.value().attributeSome(pass_.statistics().expected, used_.features.size(), shares, used_.symbols, counts,
                                 stop);
}

void TerritoryPass::recordUse(Gtm& model) const {
    const auto addAtPoints = [this](std::span<float> use, std::span<const float> values) {
        for (std::size_t at = 0; at < points_.size(); ++at) {
            use[points_[at]] += values[at];
        }
    };
    addAtPoints(model.rowUse, pass_.statistics().rowUse());
    Index context = 0;
    for (std::size_t at = 0; at < used_.features.size(); ++at) {
        while (used_.features[at] > model.chain->remainder(context)) {
            ++context;
        }
        addAtPoints(model.contextUse.row(context), pass_.statistics().expected.row(at));
    }
}

} // namespace hazemap
