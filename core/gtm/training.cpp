#include "core/gtm/training.h"

#include "core/gtm/annealing.h"
#include "core/gtm/row_sums.h"

namespace hazemap {

std::vector<bool> GtmTraining::heldOutFlags() const {
    std::vector<bool> flags(data_.size());
    for (const Index row : heldOutRows_) {
        flags[row] = true;
    }
    return flags;
}

std::shared_ptr<const Chain> GtmTraining::estimateChain(const std::vector<bool>& heldOut, std::size_t maxPairs,
                                                        const std::stop_token& stop) const {
    return std::make_shared<const Chain>(Chain::estimate(Vocabulary::choose(data_, heldOut, options_.maxSymbols, stop),
                                                         options_.order, options_.endState, data_, heldOut, maxPairs,
                                                         stop));
}

void GtmTraining::RowTotals::add(const Counts& counts, std::span<const Index> copies) {
    for (std::size_t row = 0; row < counts.size(); ++row) {
        const auto values = counts.distinct.valuesOf(row);
        rows += copies[row];
        steps += copies[row] * std::reduce(values.begin(), values.end(), 0.0);
        globalLogLikelihood += copies[row] * counts.globalLogLikelihood[row];
    }
}

void GtmTraining::addToTotals(const Counts& counts) {
    training_.add(counts, counts.trainingCopies);
    heldOut_.add(counts, counts.heldOutCopies);
}

void GtmTraining::temperOnlyLongRows() {
    options_.temper = options_.temper && training_.steps > Annealing(options_, 0).longest * training_.rows;
}

GtmLikelihoods GtmTraining::meanLikelihoods(double trainingLogLift, double heldOutLogLift) const {
    const auto mean = [](const RowTotals& totals, double logLift) {
        return meanOrNaN(totals.globalLogLikelihood + logLift, totals.rows);
    };
    return {mean(training_, trainingLogLift), mean(heldOut_, heldOutLogLift), mean(training_, 0), mean(heldOut_, 0)};
}

std::size_t mostModelledPairs(const GtmOptions& options) {
    return options.maxTableSize /
           std::max<std::size_t>(16, std::size_t{options.pointLattice().size()} + options.aspectLattice().size());
}

} // namespace hazemap
