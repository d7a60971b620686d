#include "core/gtm/guided_rows.h"

#include "core/gtm/territories.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

namespace hazemap {
namespace {

void clearLike(Matrix<float>& counts, const Matrix<float>& table) {
    if (counts.rows() == table.rows()) {
        std::ranges::fill(counts.values(), 0.0F);
    } else {
        counts = Matrix<float>(table.rows(), table.cols());
    }
}

} // namespace

GuidedRows::GuidedRows(const Gtm& model, const SymbolRows& data, const Groups& rowsOfSegment,
                       std::span<const Index> weights, const Roles& roles, std::span<const Point> startOfRow,
                       const std::stop_token& stop)
    : segments_(rowsOfSegment.size()) {
    const std::vector<Index> codes = model.vocabulary().encode(data.symbols());
    const Groups territories = pointsOfTerritories(model.pointLattice, model.guide);
    tbb::parallel_for(std::size_t{0}, segments_.size(), [&](std::size_t index) {
        const auto rows = rowsOfSegment[index];
        Counts counts = Counts::ofSome(*model.chain, data, codes, rows, Extent::Whole, roles.heldOut, stop);
        if (!stop.stop_requested() && !model.guide.symbolShares.empty()) {
            counts.weighSymbols(*model.chain, data, codes, rows, Extent::Whole, stop);
        }
        if (stop.stop_requested()) {
            return;
        }
        Segment& segment = segments_[index];
        segment.setAsideCopies.resize(counts.size());
        segment.starts.resize(counts.size());
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const Index distinct = counts.merged->distinctOf[at];
            segment.setAsideCopies[distinct] += roles.setAside[rows[at]] ? weights[index] : 0;
            if (!roles.heldOut[rows[at]]) {
                segment.starts[distinct] = startOfRow[rows[at]];
            }
        }
        for (Index& copies : counts.trainingCopies) {
            copies *= weights[index];
        }
        segment.trainingCopies = counts.trainingCopies;
        segment.pass = std::make_unique<TerritoryPass>(std::move(counts), territories[index], stop);
    });
}

void GuidedRows::learnFromSetAside(bool learns) {
    for (Segment& segment : segments_) {
        std::vector<Index> copies = segment.trainingCopies;
        if (!learns) {
            std::ranges::transform(copies, segment.setAsideCopies, copies.begin(), std::minus());
        }
        segment.pass->setTrainingCopies(std::move(copies));
    }
}

void GuidedRows::runFromStarts(const Gtm& model, const std::stop_token& stop) {
    tbb::parallel_for_each(segments_,
                           [&](Segment& segment) { segment.pass->runFromStarts(model, segment.starts, stop); });
}

void GuidedRows::run(const Gtm& model, float longest, const std::stop_token& stop) {
    tbb::parallel_for_each(segments_, [&](Segment& segment) { segment.pass->run(model, longest, stop); });
}

GuidedRows::LogLifts GuidedRows::logLifts() const {
    LogLifts sums;
    for (const Segment& segment : segments_) {
        const auto summaries = segment.pass->summaries();
        for (std::size_t row = 0; row < summaries.size(); ++row) {
            const double logLift = summaries[row].logTotal;
            sums.training += segment.trainingCopies[row] * logLift;
            sums.heldOut += segment.pass->counts().heldOutCopies[row] * logLift;
            sums.setAside += segment.setAsideCopies[row] * logLift;
        }
    }
    return sums;
}

std::vector<PosteriorSummary> GuidedRows::summaries() const {
    std::size_t count = 0;
    for (const Segment& segment : segments_) {
        count += segment.starts.size();
    }
    std::vector<PosteriorSummary> all;
    all.reserve(count);
    for (const Segment& segment : segments_) {
        all.insert(all.end(), segment.pass->summaries().begin(), segment.pass->summaries().end());
    }
    return all;
}

// Segments share features, so they add their counts one after the other, which also fixes the order of each sum.

void GuidedRows::attributeSteps(Matrix<float>& aspects, const std::stop_token& stop) {
    clearLike(stepCounts_, aspects);
    for (const Segment& segment : segments_) {
        segment.pass->attributeSteps(aspects, stepCounts_, stop);
    }
    std::swap(aspects, stepCounts_);
}

void GuidedRows::attributeSymbols(Matrix<float>& shares, const std::stop_token& stop) {
    clearLike(symbolCounts_, shares);
    for (const Segment& segment : segments_) {
        segment.pass->attributeSymbols(shares, symbolCounts_, stop);
    }
    std::swap(shares, symbolCounts_);
}

void GuidedRows::recordUse(Gtm& model) const {
    model.rowUse.assign(model.pointLattice.size(), 0);
    model.contextUse = Matrix<float>(model.chain->contextCount(), model.pointLattice.size());
    for (const Segment& segment : segments_) {
        segment.pass->recordUse(model);
    }
}

} // namespace hazemap
