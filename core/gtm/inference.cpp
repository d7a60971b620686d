#include "core/gtm/inference.h"

#include "core/data/indices.h"
#include "core/gtm/frozen_pass.h"
#include "core/gtm/positions.h"
#include "core/gtm/prototypes.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// A data set as a model reads it.
struct Reader {
    const Gtm& model;
    const SymbolRows& data;
    std::vector<Index> codes = model.vocabulary().encode(data.symbols());

    FrozenPass pass(std::span<const Index> rows, Extent extent) const {
        return {model, Counts::ofSome(*model.chain, data, codes, rows, extent)};
    }

    /// Calls visit(position in `rows`, aspect posterior, context) in parallel, holding a bounded number of posteriors.
    void forEachPrefix(std::span<const Index> rows, Extent extent, const auto& visit) const {
        const std::size_t atOnce = std::max<std::size_t>(1, (std::size_t{1} << 24U) / model.aspects.cols());
        for (std::size_t first = 0; first < rows.size(); first += atOnce) {
            const auto some = rows.subspan(first, std::min(atOnce, rows.size() - first));
            const FrozenPass frozen = pass(some, extent);
            const Matrix<float> posteriors = frozen.aspectPosteriors();
            tbb::parallel_for(std::size_t{0}, some.size(), [&](std::size_t at) {
                Index context = model.chain->start();
                model.chain->forEachStep(data, some[at], codes, extent, [&](Index, Index outcome, float) {
                    context = model.chain->contextAfter(outcome);
                });
                visit(first + at, posteriors.row(frozen.counts().merged->distinctOf[at]), context);
            });
        }
    }
};

/// A typed sequence as a data set of one row.
struct Typed {
    Typed(const Gtm& model, std::span<const Index> symbols) {
        for (const Index symbol : symbols) {
            if (symbol != noIndex) {
                events.entries.push_back(static_cast<Index>(texts.size()));
                texts.add(model.vocabulary().symbols[symbol]);
            }
        }
        events.offsets.push_back(events.entries.size());
    }

    static constexpr std::array<Index, 1> rows{0};
    Groups events;
    StringList texts;
};

double mean(double sum, double count) {
    return count > 0 ? sum / count : notANumber;
}

double perplexity(std::span<const double> logProbabilities) {
    return std::exp(-mean(std::reduce(logProbabilities.begin(), logProbabilities.end()),
                          static_cast<double>(logProbabilities.size())));
}

void scoreLastSymbols(const Reader& reader, std::span<const Index> rows, GtmScores& scores) {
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
    scores.perplexity = perplexity(own);
    scores.globalPerplexity = perplexity(global);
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

GtmProfile profileOf(const Reader& reader, std::span<const Index> rows, Extent extent) {
    const Gtm& model = reader.model;
    GtmProfile profile{rows.empty() ? model.weights : reader.pass(rows, extent).meanPointPosterior(),
                       std::vector<float>(model.aspects.cols())};
    Basis(model).gather(profile.points, profile.points.size(), profile.aspects);
    return profile;
}

} // namespace

GtmPlacement placeRows(const Gtm& model, const SymbolRows& data) {
    const FrozenPass pass(model, Counts::ofAll(*model.chain, data));
    return placementOf(model, pass.counts(), pass.summaries());
}

GtmScores scoreRows(const Gtm& model, const SymbolRows& data, std::span<const Index> rows) {
    const Reader reader{model, data};
    const FrozenPass pass = reader.pass(rows, Extent::Whole);
    const Counts& counts = pass.counts();
    const double global = sumOverRows(counts, [&](std::size_t row) { return counts.globalLogLikelihood[row]; });
    const double own = global + totalLogLift(model, pass);

    GtmScores scores;
    scores.logLikelihood = model.hasLikelihood() ? mean(own, static_cast<double>(rows.size())) : notANumber;
    scores.globalLogLikelihood = mean(global, static_cast<double>(rows.size()));
    if (model.vocabulary().pools) {
        scoreLastSymbols(reader, rows, scores);
    } else {
        const double words = sumOverRows(counts, [&](std::size_t row) {
            return std::reduce(counts.distinct.valuesOf(row).begin(), counts.distinct.valuesOf(row).end());
        });
        scores.perplexity = std::exp(-mean(own, words));
        scores.globalPerplexity = std::exp(-mean(global, words));
    }
    return scores;
}

GtmScores scoreRows(const Gtm& model, const SymbolRows& data) {
    return scoreRows(model, data, firstIndices(data.size()));
}

GtmProfile profileOfRows(const Gtm& model, const SymbolRows& data, std::span<const Index> rows) {
    return profileOf({model, data}, rows, Extent::Whole);
}

GtmProfile profileOfTyped(const Gtm& model, std::span<const Index> symbols, bool ended) {
    const Typed typed(model, symbols);
    return profileOf({model, {typed.events, typed.texts}}, Typed::rows, ended ? Extent::Whole : Extent::SoFar);
}

std::vector<Forecast> predictNext(const Gtm& model, const SymbolRows& data, std::span<const Index> rows,
                                  std::size_t top) {
    std::vector<Forecast> forecasts(rows.size());
    Reader{model, data}.forEachPrefix(rows, Extent::SoFar, [&](std::size_t at, auto weights, Index context) {
        forecasts[at] = likeliest(blendedProbabilities(model, weights, context), top);
    });
    return forecasts;
}

Forecast predictNextOfTyped(const Gtm& model, std::span<const Index> symbols, std::size_t top) {
    const Typed typed(model, symbols);
    return predictNext(model, {typed.events, typed.texts}, Typed::rows, top).front();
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
