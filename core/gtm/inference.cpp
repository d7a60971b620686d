#include "core/gtm/inference.h"

#include "core/data/indices.h"
#include "core/gtm/positions.h"
#include "core/gtm/prototypes.h"
#include "core/gtm/row_reader.h"
#include "core/gtm/row_sums.h"
#include "core/gtm/territories.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>
#include <stdexcept>

namespace hazemap {
namespace {

void scoreLastSymbols(const RowReader& reader, std::span<const Index> rows, GtmScores& scores) {
    const Chain& chain = *reader.model.chain;
    std::vector<Index> longer;
    std::ranges::copy_if(rows, std::back_inserter(longer), [&](Index row) { return reader.data[row].size() > 1; });
    std::vector<double> own(longer.size());
    std::vector<double> global(longer.size());
    reader.forEachPrefix(longer, Extent::WithoutLast, [&](std::size_t at, auto weights, Index context) {
        const auto givenGoesOn = [&](const auto& probabilityOf) {
            const double last = probabilityOf(reader.codes[reader.data[longer[at]].back()]);
            return std::log(last / std::max(last, chain.endState ? 1.0 - probabilityOf(chain.end()) : 1.0));
        };
        own[at] =
            givenGoesOn([&](Index outcome) { return blendedProbability(reader.model, weights, context, outcome); });
        global[at] = givenGoesOn([&](Index outcome) { return chain.probability(context, outcome); });
    });
    scores.perplexity = perplexityFromLogs(own);
    scores.globalPerplexity = perplexityFromLogs(global);
}

double sumOverRows(const Counts& counts, const auto& valueOfDistinct) {
    double sum = 0;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        sum += counts.trainingCopies[row] * static_cast<double>(valueOfDistinct(row));
    }
    return sum;
}

double totalLogLift(const Gtm& model, const FrozenPass& pass) {
    if (model.hasLikelihood()) {
        const auto summaries = pass.summaries();
        return sumOverRows(pass.counts(), [&](std::size_t row) { return summaries[row].logTotal; });
    }
    const auto lifts = pass.sequentialLogLifts();
    return sumOverRows(pass.counts(), [&](std::size_t row) { return lifts[row]; });
}

/// Calls visit(the rows of a segment, the points of its territory, their pass) for each segment that has any of `rows`.
void forEachTerritory(const RowReader& reader, std::span<const Index> rows, std::span<const Index> segmentOfRow,
                      const auto& visit) {
    const GtmGuide& guide = reader.model.guide;
    if (segmentOfRow.size() != reader.data.size() || !allBelow(segmentOfRow, guide.segmentCount)) {
        throw std::invalid_argument("every row needs a segment of the map");
    }
    std::vector<std::vector<Index>> members(guide.segmentCount);
    for (const Index row : rows) {
        members[segmentOfRow[row]].push_back(row);
    }
    const Groups territories = pointsOfTerritories(reader.model.pointLattice, guide);
    for (Index segment = 0; segment < guide.segmentCount; ++segment) {
        if (!members[segment].empty()) {
            visit(members[segment], territories[segment],
                  reader.pass(members[segment], Extent::Whole, territories[segment]));
        }
    }
}

GtmProfile profileFrom(const Gtm& model, std::vector<float> pointPosterior) {
    GtmProfile profile{std::move(pointPosterior), std::vector<float>(model.aspects.cols())};
    Basis(model).gather(profile.points, profile.points.size(), profile.aspects);
    return profile;
}

GtmProfile profileOf(const RowReader& reader, std::span<const Index> rows, Extent extent) {
    return profileFrom(reader.model,
                       rows.empty() ? reader.model.weights : reader.pass(rows, extent).meanPointPosterior());
}

} // namespace

GtmPlacement placeRows(const Gtm& model, const SymbolRows& data, std::span<const Index> segmentOfRow) {
    const RowReader reader{model, data};
    const std::vector<Index> everyRow = firstIndices(data.size());
    if (model.guide.empty() || segmentOfRow.empty()) {
        const FrozenPass pass = reader.pass(everyRow, Extent::Whole);
        return placementOf(model, pass.counts(), pass.summaries());
    }
    Counts all;
    MergedRows merged{std::vector<Index>(data.size())};
    std::vector<PosteriorSummary> summaries;
    forEachTerritory(reader, everyRow, segmentOfRow, [&](const auto& rows, auto, const FrozenPass& pass) {
        appendForPlacement(all, merged.distinctOf, pass.counts(), rows);
        std::ranges::copy(pass.summaries(), std::back_inserter(summaries));
    });
    all.merged = std::make_shared<const MergedRows>(std::move(merged));
    return placementOf(model, all, summaries);
}

GtmScores scoreRows(const Gtm& model, const SymbolRows& data, std::span<const Index> rows) {
    const RowReader reader{model, data};
    const FrozenPass pass = reader.pass(rows, Extent::Whole);
    const Counts& counts = pass.counts();
    const double global = sumOverRows(counts, [&](std::size_t row) { return counts.globalLogLikelihood[row]; });
    const double own = global + totalLogLift(model, pass);

    GtmScores scores;
    scores.logLikelihood = model.hasLikelihood() ? meanOrNaN(own, static_cast<double>(rows.size()))
                                                 : std::numeric_limits<double>::quiet_NaN();
    scores.globalLogLikelihood = meanOrNaN(global, static_cast<double>(rows.size()));
    if (model.vocabulary().pools) {
        scoreLastSymbols(reader, rows, scores);
    } else {
        const double words = sumOverRows(counts, [&](std::size_t row) {
            return std::reduce(counts.distinct.valuesOf(row).begin(), counts.distinct.valuesOf(row).end());
        });
        scores.perplexity = std::exp(-meanOrNaN(own, words));
        scores.globalPerplexity = std::exp(-meanOrNaN(global, words));
    }
    return scores;
}

GtmScores scoreRows(const Gtm& model, const SymbolRows& data) {
    return scoreRows(model, data, firstIndices(data.size()));
}

GtmProfile profileOfRows(const Gtm& model, const SymbolRows& data, std::span<const Index> rows,
                         std::span<const Index> segmentOfRow) {
    if (model.guide.empty() || segmentOfRow.empty() || rows.empty()) {
        return profileOf({model, data}, rows, Extent::Whole);
    }
    std::vector<float> posterior(model.pointLattice.size());
    forEachTerritory({model, data}, rows, segmentOfRow, [&](const auto& members, auto points, const FrozenPass& pass) {
        const float share = static_cast<float>(members.size()) / static_cast<float>(rows.size());
        const std::vector<float> within = pass.meanPointPosterior();
        for (std::size_t at = 0; at < points.size(); ++at) {
            posterior[points[at]] = share * within[at];
        }
    });
    return profileFrom(model, std::move(posterior));
}

GtmProfile profileOfTyped(const Gtm& model, std::span<const Index> symbols, bool ended) {
    const TypedRow typed(model, symbols);
    return profileOf({model, {typed.events, typed.texts}}, TypedRow::rows, ended ? Extent::Whole : Extent::SoFar);
}

std::vector<Forecast> predictNext(const Gtm& model, const SymbolRows& data, std::span<const Index> rows,
                                  std::size_t top) {
    std::vector<Forecast> forecasts(rows.size());
    RowReader{model, data}.forEachPrefix(rows, Extent::SoFar, [&](std::size_t at, auto weights, Index context) {
        forecasts[at] = likeliest(blendedProbabilities(model, weights, context), top);
    });
    return forecasts;
}

Forecast predictNextOfTyped(const Gtm& model, std::span<const Index> symbols, std::size_t top) {
    const TypedRow typed(model, symbols);
    return predictNext(model, {typed.events, typed.texts}, TypedRow::rows, top).front();
}

Forecast likeliest(std::span<const float> probabilities, std::size_t top) {
    Forecast all(probabilities.size());
    for (Index outcome = 0; outcome < all.size(); ++outcome) {
        all[outcome] = {outcome, probabilities[outcome]};
    }
    Forecast best(top == 0 ? all.size() : std::min(top, all.size()));
    std::ranges::partial_sort_copy(all, best, [](const Chance& a, const Chance& b) {
        return a.probability != b.probability ? a.probability > b.probability : a.outcome < b.outcome;
    });
    return best;
}

} // namespace hazemap
