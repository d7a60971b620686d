#include "core/segments/guided_som.h"

#include "core/data/indices.h"
#include "core/segments/sampling.h"
#include "core/segments/territories.h"
#include "core/som/influence.h"
#include "core/som/pass_sums.h"
#include "core/som/sample_summary.h"

#include <cmath>

namespace hazemap {
namespace {

constexpr double mostTrainedRows = 50'000;
/// The length of a row's code, against the root mean square distance of the rows from their mean.
constexpr float codeLength = 0.5F;

/// The first `columns` columns of some rows, with `extra` columns of zeros after them.
Matrix<float> reshaped(const Matrix<float>& matrix, std::span<const Index> rows, std::size_t columns,
                       std::size_t extra) {
    Matrix<float> result(matrix.empty() ? 0 : rows.size(), columns + extra);
    for (std::size_t at = 0; at < result.rows(); ++at) {
        std::ranges::copy(matrix.row(rows[at]).first(columns), result.row(at).begin());
    }
    return result;
}

Samples withCodes(const Samples& samples, std::span<const Index> rows, std::span<const Index> segmentOfRow) {
    const std::size_t own = samples.components();
    const std::size_t segments = std::ranges::max(segmentOfRow) + 1;
    Samples coded{reshaped(samples.means, rows, own, segments), reshaped(samples.variances, rows, own, segments)};
    const SampleSummary summary(coded);
    double scatter = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        for (std::size_t j = 0; j < own; ++j) {
            scatter += std::isnan(coded.means(at, j)) ? 0 : std::pow(coded.means(at, j) - summary.mean[j], 2);
        }
    }
    const auto spread = static_cast<float>(scatter > 0 ? std::sqrt(scatter / static_cast<double>(rows.size())) : 1);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        coded.means(at, own + segmentOfRow[rows[at]]) = codeLength * spread;
        if (coded.hasVariances()) {
            // The code is as precise as the row's typical component, so that it counts the same in every row.
            float precision = 0;
            for (std::size_t j = 0; j < own; ++j) {
                const float variance = std::max(coded.variances(at, j), summary.varianceFloor[j]);
                precision += std::isnan(coded.means(at, j)) ? 0 : 1 / variance;
            }
            std::ranges::fill(coded.variances.row(at).last(segments), static_cast<float>(own) / precision);
        }
    }
    return coded;
}

/// The cell of each of `rows`, when the box around their places is stretched over the lattice.
std::vector<Index> startCells(std::span<const Point> places, std::span<const Index> rows, const Lattice& lattice) {
    constexpr double far = std::numeric_limits<double>::max();
    Bounds box{{far, far}, {-far, -far}};
    for (const Index row : rows) {
        box = {{std::fmin(box.low.x, places[row].x), std::fmin(box.low.y, places[row].y)},
               {std::fmax(box.high.x, places[row].x), std::fmax(box.high.y, places[row].y)}};
    }
    const auto step = [](double at, double low, double high, Index steps) {
        return std::min(static_cast<Index>(high > low ? (at - low) / (high - low) * steps : 0), steps - 1);
    };
    std::vector<Index> cells(rows.size(), noIndex);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (const Point place = places[rows[at]]; std::isfinite(place.x + place.y)) {
            cells[at] = lattice.cellOf(step(place.y, box.low.y, box.high.y, lattice.rows),
                                       step(place.x, box.low.x, box.high.x, lattice.cols));
        }
    }
    return cells;
}

/// Each cell as the mean of the rows that start around it; empty if no row starts anywhere.
Matrix<float> startCodebook(const Samples& coded, std::span<const Index> cells, const SomOptions& options) {
    if (std::ranges::all_of(cells, [](Index cell) { return cell == noIndex; })) {
        return {};
    }
    const SampleSummary summary(coded);
    const std::size_t components = coded.components();
    SomMap map{options.method,
               options.lattice,
               {options.lattice.size(), components},
               summary.secondMoment,
               summary.varianceFloor};
    Matrix<double> sums = sumPass(map, coded, cells).pullAndMass;
    Influence(map.lattice, Neighbourhood::Gaussian, options.radius(0)).spread(sums);
    for (Index cell = 0; cell < map.lattice.size(); ++cell) {
        for (std::size_t j = 0; j < components; ++j) {
            const double mass = sums(cell, components + j);
            map.codebook(cell, j) = mass > 0 ? static_cast<float>(sums(cell, j) / mass) : summary.mean[j];
        }
    }
    return std::move(map.codebook);
}

/// A map and samples with the segment's number as a last component, at a scale that outweighs all others. It adds
/// exactly nothing to a distance within a territory.
struct Fenced {
    Fenced(const GuidedMap& guided, const Samples& all, std::span<const Index> rows, std::span<const Index> segments) {
        constexpr float fence = 1e12F;
        const SomMap& plain = guided.map;
        const std::size_t own = all.components();
        map = {plain.method,
               plain.lattice,
               reshaped(plain.codebook, firstIndices(plain.lattice.size()), own, 1),
               plain.priorVariance,
               plain.varianceFloor,
               plain.axisWeights};
        for (std::vector<float>* perComponent : {&map.priorVariance, &map.varianceFloor, &map.axisWeights}) {
            perComponent->push_back(1);
        }
        for (Index cell = 0; cell < map.lattice.size(); ++cell) {
            map.codebook(cell, own) = fence * static_cast<float>(guided.segmentOfCell[cell]);
        }
        samples = {reshaped(all.means, rows, own, 1), reshaped(all.variances, rows, own, 1)};
        std::vector<bool> hasTerritory(std::ranges::max(guided.segmentOfCell) + 1);
        for (const Index segment : guided.segmentOfCell) {
            hasTerritory[segment] = true;
        }
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const bool fenced =
                all.isObserved(rows[at]) && segments[at] < hasTerritory.size() && hasTerritory[segments[at]];
            samples.means(at, own) = fenced ? fence * static_cast<float>(segments[at]) : std::nanf("");
        }
    }

    SomMap map;
    Samples samples;
};

/// Joins the results of `compute(fenced)` for a block of rows at a time, which bounds the copies.
template <typename Result>
std::vector<Result> inFencedBlocks(const GuidedMap& guided, const Samples& samples, std::span<const Index> segmentOfRow,
                                   const auto& compute) {
    constexpr std::size_t rowsPerBlock = 65'536;
    const std::vector<Index> rows = firstIndices(samples.size());
    std::vector<Result> results;
    for (std::size_t first = 0; first < rows.size(); first += rowsPerBlock) {
        const auto some = std::span(rows).subspan(first, std::min(rowsPerBlock, rows.size() - first));
        std::ranges::copy(compute(Fenced(guided, samples, some, segmentOfRow.subspan(first))),
                          std::back_inserter(results));
    }
    return results;
}

void measureCells(SomMap& map, const Samples& samples) {
    const PassSums sums = sumPass(map, samples, map.cellOfRow);
    std::vector<bool> used(map.lattice.size());
    double placed = 0;
    for (const Index cell : map.cellOfRow) {
        if (cell != noIndex) {
            used[cell] = true;
            ++placed;
        }
    }
    map.emptyNeurons = static_cast<Index>(std::count(used.begin(), used.end(), false));
    map.quantizationError = placed > 0 ? sums.fit.distance / placed : 0;
}

GuidedMap withoutCodes(SomMap map, std::size_t own) {
    Matrix<float> claims(map.lattice.size(), map.codebook.cols() - own);
    for (Index cell = 0; cell < map.lattice.size(); ++cell) {
        std::ranges::copy(map.codebook.row(cell).subspan(own), claims.row(cell).begin());
    }
    map.codebook = reshaped(map.codebook, firstIndices(map.lattice.size()), own, 0);
    for (std::vector<float>* perComponent : {&map.priorVariance, &map.varianceFloor, &map.axisWeights}) {
        perComponent->resize(own);
    }
    std::vector<Index> territories = territoriesOf(map.lattice, claims);
    return {std::move(map), std::move(territories)};
}

} // namespace

std::vector<Index> GuidedMap::place(const Samples& samples, std::span<const Index> segmentOfRow) const {
    return inFencedBlocks<Index>(*this, samples, segmentOfRow,
                                 [](const Fenced& fenced) { return fenced.map.place(fenced.samples); });
}

std::vector<Point> GuidedMap::meanPositions(const Samples& samples, std::span<const Index> segmentOfRow) const {
    return inFencedBlocks<Point>(*this, samples, segmentOfRow,
                                 [](const Fenced& fenced) { return fenced.map.meanPositions(fenced.samples); });
}

std::vector<float> GuidedMap::posterior(const Samples& samples, std::size_t row, Index segment) const {
    const Fenced fenced(*this, samples, std::array{static_cast<Index>(row)}, std::array{segment});
    return fenced.map.posterior(fenced.samples, 0);
}

bool GuidedMap::consistent() const {
    constexpr std::size_t mostSegments = 1 << 16;
    return map.consistent() && (segmentOfCell.empty() || segmentOfCell.size() == map.lattice.size()) &&
           allBelow(segmentOfCell, mostSegments);
}

GuidedSomTrainer::GuidedSomTrainer(std::shared_ptr<const Samples> samples, SomGuide guide, SomOptions options)
    : samples_(std::move(samples)), segmentOfRow_(std::move(guide.segmentOfRow)) {
    const std::vector<Index> observed = samples_->observedRows();
    std::vector<double> sizes(std::ranges::max(segmentOfRow_) + 1);
    for (const Index row : observed) {
        ++sizes[segmentOfRow_[row]];
    }
    // The rows of a small segment are all kept, lest it get no territory.
    const double share = mostTrainedRows / static_cast<double>(observed.size());
    std::vector<bool> drawn(observed.size());
    for (const Index at : sampleRows(observed.size(), share, options.seed)) {
        drawn[at] = true;
    }
    for (std::size_t at = 0; at < observed.size(); ++at) {
        if (drawn[at] || sizes[segmentOfRow_[observed[at]]] * share < 20) {
            trainedRows_.push_back(observed[at]);
        }
    }
    options.method = samples_->hasVariances() ? SomMethod::Weighted : SomMethod::Som;
    options.training = SomTraining::Batch;
    if (!options.radiusStart) {
        // The start is already in order, and a wide neighbourhood would undo it.
        const double side = std::max(options.lattice.rows, options.lattice.cols);
        options.radiusStart = std::max(options.radius(options.epochs), side / 6);
    }
    const auto coded = std::make_shared<const Samples>(withCodes(*samples_, trainedRows_, segmentOfRow_));
    trainer_ = std::make_unique<SomTrainer>(
        coded, options, startCodebook(*coded, startCells(guide.start, trainedRows_, options.lattice), options));
    measures_ = trainer_->measures();
    measures_.priorVariance.resize(samples_->components());
}

bool GuidedSomTrainer::step(const std::stop_token& stop) {
    if (!trainer_->step(stop)) {
        return false;
    }
    const SomMap map = liveMap().map;
    measures_ = {map.quantizationError, map.emptyNeurons, map.priorVariance};
    return true;
}

GuidedMap GuidedSomTrainer::liveMap() const {
    GuidedMap guided = withoutCodes(trainer_->liveMap(), samples_->components());
    guided.map.cellOfRow.assign(samples_->size(), noIndex);
    for (std::size_t at = 0; at < trainedRows_.size(); ++at) {
        guided.map.cellOfRow[trainedRows_[at]] = trainer_->cellOfRow()[at];
    }
    measureCells(guided.map, *samples_);
    return guided;
}

GuidedMap GuidedSomTrainer::exactMap() const {
    GuidedMap guided = withoutCodes(trainer_->exactMap(), samples_->components());
    guided.map.cellOfRow = guided.place(*samples_, segmentOfRow_);
    measureCells(guided.map, *samples_);
    return guided;
}

} // namespace hazemap
