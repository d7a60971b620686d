#include "core/gtm/aspect_update.h"

#include "core/data/indices.h"
#include "core/data/random_bits.h"
#include "core/gtm/row_sums.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

constexpr int updatesPerPass = 3;
constexpr float initialNoise = 0.17F;
constexpr double initialLean = 3;

/// Each first symbol gets one component, and the spare ones go to the commonest. The rarest symbol's component also
/// takes the first symbols that were not seen, and those for which there are too few components.
Matrix<float> allotStarts(const Chain& chain, std::size_t components) {
    const auto shares = std::span(chain.global).subspan(chain.firstFeature(chain.start()));
    std::vector<Index> starts = firstIndices(shares.size() - 1);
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

/// Outcomes by aspects. From noise alone each context would pick its own orientation, and since a step says little
/// that its context has not said, visitors of unrelated pages would end up on top of each other.
Matrix<float> leanings(std::span<const Point> plane, const Lattice& aspects, Index outcomes) {
    Matrix<float> factors(outcomes, aspects.size(), 1);
    std::vector<Point> places(aspects.size());
    for (Index aspect = 0; aspect < aspects.size(); ++aspect) {
        places[aspect] = startPosition(aspects, aspects.position(aspect));
    }
    tbb::parallel_for(std::size_t{0}, plane.size(), [&](std::size_t symbol) {
        const auto row = factors.row(symbol);
        std::ranges::transform(places, row.begin(), [&](Point place) {
            return static_cast<float>(std::exp(initialLean * (place.x * plane[symbol].x + place.y * plane[symbol].y)));
        });
        const float mean = std::reduce(row.begin(), row.end()) / static_cast<float>(row.size());
        std::ranges::transform(row, row.begin(), [mean](float factor) { return factor / mean; });
    });
    return factors;
}

} // namespace

AspectUpdate::AspectUpdate(std::shared_ptr<const Chain> chain, const GtmOptions& options)
    : chain_(std::move(chain)), options_(options), prior_(chain_, options),
      preferences_(prior_.evenPreferences(options.aspectLattice().size())) {
    if (options.kind == GtmKind::Constrained && chain_->order == 1) {
        allowedStarts_ = allotStarts(*chain_, options.aspectLattice().size());
    }
}

Gtm AspectUpdate::initialModel(std::span<const Point> plane) const {
    Gtm model{options_.kind, chain_, options_.aspectLattice(), options_.pointLattice()};
    model.weights.assign(model.pointLattice.size(), 1 / static_cast<float>(model.pointLattice.size()));
    model.aspects = Matrix<float>(chain_->featureCount(), model.aspectLattice.size());
    if (options_.kind == GtmKind::Global) {
        std::ranges::copy(chain_->global, model.aspects.values().begin());
        return model;
    }
    // Counts so large that the prior does not even out the noise.
    constexpr float steps = 1e9F;
    const Matrix<float> factors = leanings(plane, model.aspectLattice, chain_->outcomeCount());
    tbb::parallel_for(Index{0}, chain_->contextCount(), [&](Index context) {
        for (Index feature = chain_->firstFeature(context); feature <= chain_->remainder(context); ++feature) {
            std::uint64_t draw = feature * model.aspects.cols();
            for (float& count : model.aspects.row(feature)) {
                count = steps * chain_->global[feature] * (1 + initialNoise * randomSigned(options_.seed, draw++));
            }
            if (feature < chain_->remainder(context)) {
                multiplyBy(model.aspects.row(feature), factors.row(chain_->outcomeOf(context, feature)));
            }
        }
    });
    normalise(model.aspects, preferences_);
    return model;
}

std::shared_ptr<Gtm> AspectUpdate::improve(const Gtm& model, const PassStatistics& statistics,
                                           const std::stop_token& stop) {
    auto next = std::make_shared<Gtm>(
        Gtm{model.kind, chain_, model.aspectLattice, model.pointLattice, model.width, model.aspects, model.weights});
    if (model.kind == GtmKind::Global) {
        return next;
    }
    const Basis basis(model);
    const auto attribute = [&](Matrix<float>& aspects) {
        basis.attribute(statistics.expected, aspects.values(), stop);
    };
    // Where Φ is the identity, the first update is exact.
    if (!updateAspects(next->aspects, model.kind == GtmKind::Gtm ? updatesPerPass : 1, attribute, stop)) {
        return nullptr;
    }

    if (model.kind == GtmKind::Mixture || model.kind == GtmKind::Constrained) {
        const auto use = statistics.rowUse();
        const double total = std::accumulate(use.begin(), use.end(), static_cast<double>(use.size()));
        std::ranges::transform(use, next->weights.begin(),
                               [total](float rows) { return static_cast<float>((rows + 1) / total); });
    }
    return next;
}

bool AspectUpdate::updateAspects(Matrix<float>& aspects, int rounds, const Attribution& attribute,
                                 const std::stop_token& stop) {
    SymbolPreferences preferences;
    for (int round = 0; round < rounds; ++round) {
        attribute(aspects);
        if (stop.stop_requested()) {
            return false;
        }
        if (round == 0) {
            preferences = prior_.refit(preferences_, aspects);
        }
        normalise(aspects, preferences);
    }
    preferences_ = std::move(preferences);
    return true;
}

void AspectUpdate::normalise(Matrix<float>& counts, const SymbolPreferences& preferences) const {
    tbb::parallel_for(Index{0}, chain_->contextCount(), [&](Index context) {
        const TaskRange features(chain_->firstFeature(context), chain_->remainder(context) + 1, 512);
        const bool constrained = context == chain_->start() && !allowedStarts_.empty();
        auto scales = sumRows(features, counts.cols(), [&](const TaskRange& part, std::span<float> totals) {
            for (std::size_t feature = part.begin(); feature < part.end(); ++feature) {
                prior_.addTo(counts.row(feature), context, static_cast<Index>(feature), preferences);
                if (constrained) {
                    multiplyBy(counts.row(feature), allowedStarts_.row(feature - features.begin()));
                }
                addScaled(totals, counts.row(feature));
            }
        });
        std::ranges::transform(scales, scales.begin(), [](float total) { return total > 0 ? 1 / total : 0; });
        const auto scalePart = [&](const TaskRange& part) {
            for (std::size_t feature = part.begin(); feature < part.end(); ++feature) {
                multiplyBy(counts.row(feature), scales);
            }
        };
        features.is_divisible() ? tbb::parallel_for(features, scalePart) : scalePart(features);
    });
}

} // namespace hazemap
