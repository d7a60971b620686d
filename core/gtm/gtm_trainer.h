#pragma once

#include "core/data/trainer.h"
#include "core/gtm/forecast.h"
#include "core/gtm/options.h"
#include "core/gtm/placement.h"

namespace hazemap {

class GtmTraining;

/// Mean log likelihoods per row, in nats. The held-out ones are NaN when nothing is held out.
struct GtmLikelihoods {
    double training = 0;
    double heldOut = 0;
    double globalTraining = 0;
    double globalHeldOut = 0;
};

/// Trains any GtmKind by EM. An iteration updates the aspects and then passes over the data with them. A step is one
/// iteration on all points, with any drafts before it (see Annealing). So the model, the placement and the likelihoods
/// always belong together and are exact: live, after a stop, and at the end.
class GtmTrainer final : public Trainer {
public:
    /// Does no work: the first step counts the data, which must outlive the trainer. The rows in `heldOut`, which are
    /// not all of them, are placed and scored but not learned from.
    GtmTrainer(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options);
    /// Trains a guided map, whatever `options.kind` says: each segment gets a territory, and a row lies in that of its
    /// own. Its log likelihoods are those of a row together with its segment. It ends as soon as the score of some
    /// training rows that it sets aside stops rising, so `options.iterations` is only a limit. Progress and history
    /// count steps. Throws std::invalid_argument if the guidance does not fit the data or the points.
    GtmTrainer(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options, GtmGuidance guidance);
    ~GtmTrainer() override;

    bool step(const std::stop_token& stop) override;
    Progress progress() const override;

    // Each is of the last finished step, so there must have been one.

    /// The model, shared rather than copied.
    std::shared_ptr<const Gtm> model() const;
    /// The place of every row. Costs a few operations per distinct row.
    GtmPlacement placement() const;
    GtmLikelihoods likelihoods() const { return history().back(); }
    /// The forecast of a finished guided map of sequences or baskets. Otherwise null, and the map predicts alone.
    std::shared_ptr<const ForecastBlend> forecastBlend() const;

    /// An entry per iteration of the finished steps.
    std::span<const GtmLikelihoods> history() const;

private:
    std::unique_ptr<GtmTraining> training_;
};

} // namespace hazemap
