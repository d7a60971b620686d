#include "core/factors/factor_trainer.h"

#include "core/factors/iteration.h"
#include "core/factors/passes.h"
#include "core/factors/predict.h"
#include "core/factors/preparation.h"
#include "core/factors/schedule.h"
#include "core/factors/to_factors.h"

#include <cmath>

namespace hazemap {

using namespace vb;

namespace {

double trainingRmse(const Factors& factors, const RatingRows& byUser) {
    const auto squares = sumBlocks<double>(byUser.blockCount(), {}, [&](std::size_t block) {
        std::vector<Rating> ratings;
        byUser.forEachRow(block, [&](std::size_t user, std::span<const Index> items, std::span<const float> values) {
            for (std::size_t at = 0; at < items.size(); ++at) {
                ratings.push_back({static_cast<Index>(user), items[at], values[at]});
            }
        });
        return ratings.empty() ? 0 : std::pow(rmse(factors, ratings), 2) * static_cast<double>(ratings.size());
    });
    return std::sqrt(squares / static_cast<double>(byUser.entryCount()));
}

} // namespace

/// Fits are never changed, only replaced, so a stopped step leaves everything as it was.
class FactorTrainer::Run {
public:
    Run(const FactorData& data, const FactorOptions& options)
        : data_(data), options_(options), schedule_(data, options),
          prepared_(data, options, schedule_.validationFraction()) {}

    void step(const std::stop_token& stop) {
        throwIfStopped(stop);
        if (prepared_.stepsDone() < Preparation::stepCount) {
            prepared_.step(stop);
        } else if (!schedule_.finished()) {
            iterateOnce(stop);
        }
    }

    Progress progress() const {
        const int done = prepared_.stepsDone() + iterationsDone_;
        return {done, Preparation::stepCount + iterationsDone_ - iteration_ + schedule_.iterationsAhead()};
    }

    const std::vector<FactorStep>& history() const { return history_; }

    Factors model() const {
        return shown_ ? toFactors(prepared_.problem(), *shown_) : untrainedFactors(trainingRows());
    }

    FactorSummary summary() const {
        const Factors factors = model();
        const RatingScore test = score(factors, data_.test);
        // On few test ratings, factors of pure noise can win by chance.
        const double chance = 0.15 / std::sqrt(static_cast<double>(data_.test.size()));
        const bool beatsBiases = std::isnan(biasRmse_)
                                     ? schedule_.trialsBeatBiases().value_or(shown_ && anySwitchedOn(*shown_))
                                     : clearlyBelow(test.rmse, biasRmse_) && test.rmse < (1 - chance) * biasRmse_;
        return {.trainRmse = trainingRmse(factors, trainingRows()),
                .testRmse = test.rmse,
                .biasRmse = biasRmse_,
                .coverage = test.coverage,
                .components = static_cast<int>(factors.components()),
                .iterations = static_cast<int>(std::ranges::count(history_, false, &FactorStep::choosing)),
                .beatsBiases = beatsBiases};
    }

private:
    using Role = FitPhase::Role;
    using FitPtr = std::shared_ptr<const Fit>;

    RatingRows trainingRows() const { return RatingRows(data_.byUser, data_.heldOut); }

    FitPtr startOf(const FitPhase& phase, const std::stop_token& stop) const {
        if (phase.role == Role::Final && bestTrial_) {
            return bestTrial_;
        }
        const std::uint64_t seed = seedFor(options_.seed, Draw::Start);
        if (phase.role == Role::Trial && shown_) {
            return std::make_shared<Fit>(growFit(*shown_, phase.components, seed, stop));
        }
        return std::make_shared<Fit>(
            startFit(prepared_.problem(), prepared_.training(), options_.form, phase.components, seed, stop));
    }

    void iterateOnce(const std::stop_token& stop) {
        const FitPhase phase = schedule_.phase();
        const Problem& problem = prepared_.problem();
        const bool trial = phase.role == Role::Trial;
        const bool last = iteration_ + 1 == phase.iterations;
        const IterationPlace place{iteration_, phase.iterations,
                                   phase.role == Role::Final && schedule_.validationFraction() > 0};

        const FitPtr next =
            std::make_shared<Fit>(iterate(problem, trial ? prepared_.withoutValidation() : prepared_.training(),
                                          *(iteration_ == 0 ? startOf(phase, stop) : current_), place, stop));
        const double testRmse = phase.components > 0 || last ? rmseOf(problem, *next, data_.test, stop) : 0;
        const double validationRmse = trial && last ? rmseOf(problem, *next, prepared_.validation(), stop) : 0;
        throwIfStopped(stop);

        current_ = next;
        ++iterationsDone_;
        ++iteration_;
        if (phase.components > 0) {
            shown_ = next;
            history_.push_back({static_cast<int>(phase.components), trial,
                                std::sqrt(next->trainError) * problem.scale.scale, testRmse});
        }
        if (phase.role == Role::Final) {
            bestTrial_.reset();
        }
        if (last) {
            endPhase(phase, testRmse, validationRmse);
        }
    }

    void endPhase(const FitPhase& phase, double testRmse, double validationRmse) {
        if (phase.role == Role::Baseline) {
            biasRmse_ = testRmse;
        }
        if (phase.role != Role::Trial) {
            schedule_.endPhase();
        } else if (schedule_.endTrial(validationRmse)) {
            bestTrial_ = current_;
        }
        iteration_ = 0;
        current_.reset();
    }

    FactorData data_;
    FactorOptions options_;
    Schedule schedule_;
    Preparation prepared_;
    int iteration_ = 0; ///< Within the phase.
    int iterationsDone_ = 0;
    FitPtr current_;
    FitPtr shown_; ///< The latest fit with components.
    FitPtr bestTrial_;
    double biasRmse_ = std::nan("");
    std::vector<FactorStep> history_;
};

FactorTrainer::FactorTrainer(const FactorData& data, const FactorOptions& options)
    : run_(std::make_unique<Run>(data, options)) {}

FactorTrainer::~FactorTrainer() = default;

bool FactorTrainer::step(const std::stop_token& stop) {
    try {
        run_->step(stop);
        return true;
    } catch (const Stopped&) {
        return false;
    }
}

Progress FactorTrainer::progress() const {
    return run_->progress();
}

const std::vector<FactorStep>& FactorTrainer::history() const {
    return run_->history();
}

Factors FactorTrainer::model() const {
    return run_->model();
}

FactorSummary FactorTrainer::summary() const {
    return run_->summary();
}

} // namespace hazemap
