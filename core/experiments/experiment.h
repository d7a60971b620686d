#pragma once

#include "core/experiments/experiment_data.h"
#include "core/experiments/experiment_plan.h"
#include "core/project/training_run.h"

#include <map>

namespace hazemap {

/// In the order of a result table's columns.
enum class Score {
    MapRmse,
    FactorRmse,
    RmseLoss, ///< What replacing the factors with their neurons costs.
    UserQuantization,
    ItemQuantization,
    UserTopographic,
    ItemTopographic,
    UserEmpty,
    ItemEmpty,
    TestQuantization,
    LogLikelihood,
    Perplexity,
    GlobalLogLikelihood,
    GlobalPerplexity,
    Seconds, ///< Of the run's maps or model; of its factors where it has nothing else.
    Ndcg,
    Recall,
    Coverage,
    PopularNdcg,
};

struct RunResult {
    RunSpec spec;
    std::size_t trainSize = 0;      ///< The ratings or rows that it was trained on.
    std::map<Score, double> scores; ///< Those that were measured.
    /// Only in the first seed of the paper's experiment, whose figures show maps and curves.
    std::shared_ptr<const Model> trained;
};

/// An experiment's plan and the runs that have finished. Cheap to copy.
struct ExperimentResults {
    std::shared_ptr<const Imported> input;
    ExperimentPlan plan;
    std::vector<RunSpec> queue; ///< Every run, finished or not.
    std::vector<RunResult> rows;

    Abilities abilities() const { return kindFor(input->data).abilitiesOf(input->data); }
};

/// Works through the runs of a plan, a step at a time. Like TrainingRun, it owns no thread.
class Experiment {
public:
    /// Does no heavy work. Throws UsageError if the plan does not suit the data.
    Experiment(std::shared_ptr<const Imported> input, ExperimentPlan plan);

    /// Returns false if it was stopped, after which it may be resumed. Throws UserError.
    bool step(const std::stop_token& stop = {});
    bool finished() const { return results_.rows.size() == results_.queue.size(); }

    /// Of the whole experiment, from 0 to 1.
    double fraction() const;
    /// Such as "Run 3 of 15: PSOM, 10x10, seed 1".
    QString status() const;
    const ExperimentResults& results() const { return results_; }

private:
    void startRun(const std::stop_token& stop);
    void finishRun();

    ExperimentResults results_;
    ExperimentData data_;
    std::shared_ptr<const Model> previous_; ///< On `data_`; its factors serve the next run too.
    std::unique_ptr<TrainingRun> run_;
};

} // namespace hazemap
