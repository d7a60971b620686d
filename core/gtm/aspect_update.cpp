#include "core/gtm/aspect_update.h"

#include "core/data/random_bits.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

constexpr int updatesPerPass = 3;
constexpr float initialNoise = 0.17F;

/// Lets a context without counts take G.
constexpr double leastAlpha = 1e-10;

/// α of a context is in proportion to its perplexity under G: the more outcomes it has in effect, the more data an
/// aspect needs before it may differ. A GTM needs less than a mixture, since neighbours already smooth each other.
std::vector<float> pseudoCountsOf(const Chain& chain, const GtmOptions& options) {
    const double perOutcome = options.smoothing * (options.kind == GtmKind::Gtm ? 0.5 : 1.5);
    std::vector<float> counts(chain.featureCount());
    for (Index context = 0; context < chain.contextCount(); ++context) {
        double entropy = 0;
        for (Index feature = chain.firstFeature(context); feature <= chain.remainder(context); ++feature) {
            const double probability = chain.global[feature];
            entropy -= probability > 0 ? probability * std::log(probability) : 0;
        }
        const double alpha = std::max(leastAlpha, perOutcome * std::exp(entropy));
        for (Index feature = chain.firstFeature(context); feature <= chain.remainder(context); ++feature) {
            counts[feature] = static_cast<float>(alpha * chain.global[feature]);
        }
    }
    return counts;
}

/// Each first symbol gets one component, and the spare ones go to the commonest. The rarest symbol's component also
/// takes the first symbols that were not seen, and those for which there are too few components.
Matrix<float> allotStarts(const Chain& chain, std::size_t components) {
    const auto shares = std::span(chain.global).subspan(chain.firstFeature(chain.start()));
    std::vector<Index> starts(shares.size() - 1);
    std::iota(starts.begin(), starts.end(), 0);
    std::ranges::stable_sort(starts, std::greater(), [&](Index start) { return shares[start]; });
    starts.push_back(static_cast<Index>(shares.size() - 1));

    std::vector<Index> allotted(std::clamp<std::size_t>(starts.size() - 1, 1, components), 1);
    for (std::size_t given = allotted.size(); given < components; ++given) {
        const auto load = [&](std::size_t rank) { return shares[starts[rank]] / static_cast<float>(allotted[rank]); };
        std::size_t busiest = 0;
        for (std::size_t rank = 1; rank < allotted.size(); ++rank) {
            busiest = load(rank) > load(busiest) ? rank : busiest;
        }
        ++allotted[busiest];
    }

    Matrix<float> allowed(shares.size(), components);
    std::size_t component = 0;
    for (std::size_t rank = 0; rank < starts.size(); ++rank) {
        if (rank < allotted.size()) {
            std::ranges::fill(allowed.row(starts[rank]).subspan(component, allotted[rank]), 1.0F);
            component += allotted[rank];
        } else {
            allowed(starts[rank], components - 1) = 1;
        }
    }
    return allowed;
}

void normaliseColumns(Matrix<float>& aspects, Index first, Index last) {
    std::vector<double> totals(aspects.cols());
    for (Index feature = first; feature <= last; ++feature) {
        std::ranges::transform(totals, aspects.row(feature), totals.begin(), std::plus());
    }
    std::vector<float> scales(totals.size());
    std::ranges::transform(totals, scales.begin(),
                           [](double total) { return total > 0 ? static_cast<float>(1 / total) : 0; });
    for (Index feature = first; feature <= last; ++feature) {
        const auto row = aspects.row(feature);
        for (std::size_t aspect = 0; aspect < row.size(); ++aspect) {
            row[aspect] *= scales[aspect];
        }
    }
}

} // namespace

AspectUpdate::AspectUpdate(std::shared_ptr<const Chain> chain, const GtmOptions& options)
    : chain_(std::move(chain)), options_(options), pseudoCounts_(pseudoCountsOf(*chain_, options)) {
    if (options.kind == GtmKind::Constrained && chain_->order == 1) {
        allowedStarts_ = allotStarts(*chain_, options.aspectLattice().size());
    }
}

Gtm AspectUpdate::initialModel() const {
    Gtm model{options_.kind, chain_, options_.aspectLattice(), options_.pointLattice()};
    model.weights.assign(model.pointLattice.size(), 1 / static_cast<float>(model.pointLattice.size()));
    model.aspects = Matrix<float>(chain_->featureCount(), model.aspectLattice.size());
    const float noise = options_.kind == GtmKind::Global ? 0 : initialNoise;
    std::uint64_t draw = 0;
    for (Index feature = 0; feature < chain_->featureCount(); ++feature) {
        for (float& value : model.aspects.row(feature)) {
            value = chain_->global[feature] * (1 + noise * randomSigned(options_.seed, draw++));
        }
    }
    normalise(model.aspects, false);
    return model;
}

Gtm AspectUpdate::improve(const Gtm& model, const PassStatistics& statistics, const std::stop_token& stop) const {
    Gtm next{model.kind, chain_, model.aspectLattice, model.pointLattice, model.width, model.aspects, model.weights};
    if (model.kind == GtmKind::Global) {
        return next;
    }
    const Basis basis(model);
    // Where Φ is the identity, the first update is exact.
    for (int update = 0; update < (model.kind == GtmKind::Gtm ? updatesPerPass : 1); ++update) {
        basis.attribute(statistics.expected, next.aspects.values(), stop);
        if (stop.stop_requested()) {
            return next;
        }
        normalise(next.aspects, true);
    }
    if (model.kind == GtmKind::Mixture || model.kind == GtmKind::Constrained) {
        const auto use = statistics.rowUse();
        const double total = std::accumulate(use.begin(), use.end(), static_cast<double>(use.size()));
        std::ranges::transform(use, next.weights.begin(),
                               [total](float rows) { return static_cast<float>((rows + 1) / total); });
    }
    return next;
}

void AspectUpdate::normalise(Matrix<float>& aspects, bool addPrior) const {
    tbb::parallel_for(Index{0}, chain_->contextCount(), [&](Index context) {
        const Index first = chain_->firstFeature(context);
        const Index last = chain_->remainder(context);
        for (Index feature = first; addPrior && feature <= last; ++feature) {
            const float prior = pseudoCounts_[feature];
            for (float& value : aspects.row(feature)) {
                value += prior;
            }
        }
        if (context == chain_->start() && !allowedStarts_.empty()) {
            const auto starts = aspects.values().subspan(first * aspects.cols());
            std::ranges::transform(starts, allowedStarts_.values(), starts.begin(), std::multiplies());
        }
        normaliseColumns(aspects, first, last);
    });
}

} // namespace hazemap
