#pragma once

#include "core/data/holdout.h"
#include "core/data/trainer.h"
#include "core/factors/factors.h"

#include <memory>

namespace hazemap {

enum class FactorForm {
    Default, ///< Both biases, priors informed by who rated what, sorted principal axes.
    Paper,   ///< User biases only, and priors around zero.
};

struct FactorOptions {
    FactorForm form = FactorForm::Default;
    int components = 0; ///< 0 chooses the number on a slice of the training ratings.
    int iterations = 0; ///< Of the final fit, after any choice. 0 is the form's own number.
    std::uint64_t seed = 1;

    static FactorOptions paper() { return {.form = FactorForm::Paper, .components = 10, .iterations = 1500}; }
};

/// A point of the learning curves.
struct FactorStep {
    int components = 0;
    bool choosing = false; ///< Whether this number of components was only being tried.
    double trainRmse = 0;
    double testRmse = 0; ///< NaN without test ratings.
};

struct FactorSummary {
    double trainRmse = 0;
    double testRmse = 0; ///< NaN without test ratings, as are the next two.
    double biasRmse = 0; ///< The test RMSE of a model with user and item biases alone.
    double coverage = 0; ///< The share of the test ratings inside their 90% interval.
    int components = 0;  ///< Those kept.
    int iterations = 0;  ///< Of the final fit.
    /// Judged on the test ratings, else on the validation slice, else by whether any component stayed switched on.
    bool beatsBiases = true;
};

/// What a FactorTrainer reads. It must outlive the trainer.
struct FactorData {
    const SparseRows& byUser;
    std::span<const Offset> heldOut; ///< Ascending entries of `byUser` that training must not see.
    std::span<const Rating> test;    ///< Only scored: `ratingsAt(byUser, heldOut)`, or those of another file.
};

/// Variational Bayesian PCA with missing values. Construction is cheap: the first steps do the set-up.
class FactorTrainer : public Trainer {
public:
    FactorTrainer(const FactorData& data, const FactorOptions& options);
    ~FactorTrainer() override;

    bool step(const std::stop_token& stop) override;
    Progress progress() const override;

    /// A point per finished iteration. Steps of the set-up add none.
    const std::vector<FactorStep>& history() const;
    /// A copy of the model so far, with at least one component. Before any iteration it predicts the mean rating.
    Factors model() const;
    /// Of `model()`. Costs a pass over the ratings.
    FactorSummary summary() const;

private:
    class Run;
    std::unique_ptr<Run> run_;
};

} // namespace hazemap
