#include "core/som/som_trainer.h"

#include "core/data/random_bits.h"
#include "core/som/epochs.h"
#include "core/som/initial_codebook.h"
#include "core/som/neuron_search.h"

#include <random>

namespace hazemap {
namespace {

SomMap initialMap(const Samples& samples, const SampleSummary& summary, const SomOptions& options,
                  Matrix<float> start) {
    SomMap map{.method = options.method,
               .lattice = options.lattice,
               .priorVariance = summary.secondMoment,
               .varianceFloor = summary.varianceFloor,
               .axisWeights = options.method == SomMethod::Weighted ? summary.meanPrecision
                                                                    : std::vector<float>(samples.components(), 1),
               .cellOfRow = std::vector(samples.size(), noIndex),
               .topographicError = std::numeric_limits<double>::quiet_NaN(),
               .emptyNeurons = options.lattice.size()};
    if (!start.empty()) {
        map.codebook = std::move(start);
    } else if (options.start == SomStart::Random) {
        map.codebook = randomCodebook(summary, map.lattice, options.seed);
    } else {
        map.codebook = principalCodebook(samples, summary, map.axisWeights, map.lattice);
    }
    return map;
}

/// Gives the rows their cells, and takes the measures that follow from those.
void assignRows(SomMap& map, std::vector<Index> cellOfRow, const FitSums& fit) {
    std::vector<char> used(map.lattice.size(), 0);
    double placed = 0;
    for (const Index cell : cellOfRow) {
        if (cell != noIndex) {
            used[cell] = 1;
            placed += 1;
        }
    }
    map.cellOfRow = std::move(cellOfRow);
    map.emptyNeurons = static_cast<Index>(std::ranges::count(used, 0));
    map.quantizationError = fit.distance / placed;
}

double topographicError(const Lattice& lattice, const Matches& matches) {
    double placed = 0;
    double torn = 0;
    for (std::size_t row = 0; row < matches.best.size(); ++row) {
        if (matches.second[row] != noIndex) {
            placed += 1;
            torn += lattice.adjacent(matches.best[row], matches.second[row]) ? 0 : 1;
        }
    }
    return placed > 0 ? torn / placed : 0;
}

} // namespace

struct SomTrainer::State {
    State(std::shared_ptr<const Samples> data, const SomOptions& chosen, Matrix<float> start)
        : samples(std::move(data)), options(chosen), summary(*samples),
          map(initialMap(*samples, summary, options, std::move(start))),
          measures{0, map.emptyNeurons, map.priorVariance} {}

    std::optional<Epoch> runEpoch(const std::stop_token& stop) const {
        const Influence influence(map.lattice, options.neighbourhood, options.radius(done));
        if (options.training == SomTraining::Batch || options.method == SomMethod::Weighted) {
            return batchEpoch(map, *samples, influence, stop);
        }
        // Seeded by the epoch, so that one that was stopped runs the same way again.
        std::mt19937_64 random(randomBits(~options.seed, done));
        std::vector<Index> order = samples->observedRows();
        std::ranges::shuffle(order, random);
        return onlineEpoch(map, *samples, influence, {order, options.rate(done), summary.hasGaps}, stop);
    }

    /// Equation 10.
    void updatePriorVariance(const FitSums& fit) {
        for (std::size_t j = 0; j < map.priorVariance.size(); ++j) {
            if (summary.count[j] > 0) {
                const double floor =
                    std::max<double>(options.priorFloor * summary.secondMoment[j], map.varianceFloor[j]);
                map.priorVariance[j] = static_cast<float>(std::max(fit.spread[j] / summary.count[j], floor));
            }
        }
    }

    std::shared_ptr<const Samples> samples;
    SomOptions options;
    SampleSummary summary;
    SomMap map;
    SomMeasures measures;
    int done = 0;
};

SomTrainer::SomTrainer(std::shared_ptr<const Samples> samples, const SomOptions& options, Matrix<float> start)
    : state_(std::make_unique<State>(std::move(samples), options, std::move(start))) {}

SomTrainer::~SomTrainer() = default;

bool SomTrainer::step(const std::stop_token& stop) {
    if (progress().finished()) {
        return true;
    }
    auto epoch = state_->runEpoch(stop);
    if (!epoch) {
        return false;
    }
    SomMap& map = state_->map;
    map.codebook = std::move(epoch->codebook);
    assignRows(map, std::move(epoch->cellOfRow), epoch->fit);
    state_->updatePriorVariance(epoch->fit);
    state_->measures = {map.quantizationError, map.emptyNeurons, map.priorVariance};
    ++state_->done;
    return true;
}

Progress SomTrainer::progress() const {
    return {state_->done, state_->options.epochs};
}

const SomMeasures& SomTrainer::measures() const {
    return state_->measures;
}

const Matrix<float>& SomTrainer::codebook() const {
    return state_->map.codebook;
}

std::span<const Index> SomTrainer::cellOfRow() const {
    return state_->map.cellOfRow;
}

SomMap SomTrainer::liveMap() const {
    return state_->map;
}

SomMap SomTrainer::exactMap() const {
    const Samples& samples = *state_->samples;
    SomMap map = state_->map;
    Matches matches = findNeurons(map.lattice, map.codebook, samples, searchMetric(map, samples),
                                  {.guesses = map.cellOfRow, .findSecond = true});
    map.topographicError = topographicError(map.lattice, matches);
    const FitSums fit = sumPass(map, samples, matches.best).fit;
    assignRows(map, std::move(matches.best), fit);
    return map;
}

} // namespace hazemap
