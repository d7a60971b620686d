#include "core/gtm/gtm_trainer.h"

#include "core/gtm/positions.h"
#include "core/gtm/training.h"

namespace hazemap {

GtmTrainer::GtmTrainer(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options)
    : training_(plainTraining(data, heldOut, options)) {}

GtmTrainer::GtmTrainer(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options,
                       GtmGuidance guidance)
    : training_(guidedTraining(data, heldOut, options, std::move(guidance))) {}

GtmTrainer::~GtmTrainer() = default;

bool GtmTrainer::step(const std::stop_token& stop) {
    return training_->step(stop);
}

Progress GtmTrainer::progress() const {
    return training_->result().progress;
}

std::shared_ptr<const Gtm> GtmTrainer::model() const {
    return training_->result().model;
}

GtmPlacement GtmTrainer::placement() const {
    const GtmTraining::Result& result = training_->result();
    return placementOf(*result.model, result.counts, result.summaries);
}

std::shared_ptr<const ForecastBlend> GtmTrainer::forecastBlend() const {
    return training_->result().blend;
}

std::span<const GtmLikelihoods> GtmTrainer::history() const {
    return training_->result().history;
}

} // namespace hazemap
