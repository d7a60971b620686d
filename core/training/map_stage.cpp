#include "core/factors/predict.h"
#include "core/settings/options.h"
#include "core/model/new_rows.h"
#include "core/training/stage.h"
#include "core/som/som_trainer.h"

#include <tbb/parallel_for_each.h>

#include <cmath>

namespace hazemap {
namespace {

/// One side's map in training, with its curves.
struct SideRun {
    SideRun(std::shared_ptr<const Samples> samples, const SomOptions& options, Side side)
        : errors{Measure::QuantizationError, options.method, side},
          empties{Measure::EmptyNeurons, options.method, side},
          variances{Measure::PriorVariance, options.method, side, static_cast<Index>(samples->components())},
          trainer(std::move(samples), options) {}

    void step(const std::stop_token& stop) {
        if (trainer.step(stop)) {
            const SomMeasures& measures = trainer.measures();
            errors.values.push_back(static_cast<float>(measures.quantizationError));
            empties.values.push_back(static_cast<float>(measures.emptyNeurons));
            variances.values.insert(variances.values.end(), measures.priorVariance.begin(),
                                    measures.priorVariance.end());
        }
    }

    Curve errors;
    Curve empties;
    Curve variances;
    SomTrainer trainer;
};

/// The maps of one method. Those of an earlier run have no sides to train.
struct MethodRun {
    MethodMaps maps;
    std::vector<std::unique_ptr<SideRun>> sides;
    Curve rmse;

    int totalEpochs() const { return sides.empty() ? 0 : sides.front()->trainer.progress().total; }
};

double meanDistance(const SomMap& map, const Samples& samples) {
    const std::vector<Index> cells = map.place(samples);
    const std::vector<Index> rows = samples.observedRows();
    double sum = 0;
    for (const Index row : rows) {
        double squared = 0;
        for (std::size_t component = 0; component < samples.components(); ++component) {
            const double difference = samples.means(row, component) - map.codebook(cells[row], component);
            squared += std::isnan(difference) ? 0 : difference * difference;
        }
        sum += std::sqrt(squared);
    }
    return rows.empty() ? unmeasured : sum / static_cast<double>(rows.size());
}

/// Every method and side, an epoch at a time.
class MapStage final : public StageRunner {
public:
    explicit MapStage(const StageInput& input) : input_(input) {
        std::vector<std::shared_ptr<const Samples>> samples;
        if (isTable()) {
            samples = {splitTable()};
        } else {
            for (const Side side : {Side::Users, Side::Items}) {
                samples.push_back(std::make_shared<const Samples>(samplesOf(input.data, input.soFar, side)));
            }
        }
        for (const SomMethod method : methodsOption(input.soFar.settings, input.data)) {
            MethodRun& run = methods_.emplace_back(MethodRun{{method}, {}, {Measure::MapRmse, method}});
            const MethodMaps* earlier = input.earlier != nullptr ? input.earlier->find(method) : nullptr;
            if (earlier != nullptr && earlier->finished) {
                run.maps = *earlier;
                continue;
            }
            for (std::size_t index = 0; index < samples.size(); ++index) {
                const auto side = static_cast<Side>(index);
                run.sides.push_back(std::make_unique<SideRun>(
                    samples[index], somOptions(input.soFar.settings, input.data, method, side), side));
            }
        }
    }

    bool step(const std::stop_token& stop) override {
        // A stop can leave some maps an epoch ahead; they wait for the others.
        std::vector<SideRun*> due;
        for (MethodRun& run : methods_) {
            for (const auto& side : run.sides) {
                if (!run.maps.finished && side->trainer.progress().done == epoch_) {
                    due.push_back(side.get());
                }
            }
        }
        tbb::parallel_for_each(due, [&stop](SideRun* side) { side->step(stop); });
        if (std::ranges::any_of(due, [this](SideRun* side) { return side->trainer.progress().done == epoch_; })) {
            return false;
        }
        ++epoch_;
        for (MethodRun& run : methods_) {
            if (!run.maps.finished) {
                closeEpoch(run);
            }
        }
        return true;
    }

    Progress progress() const override {
        int total = 0;
        for (const MethodRun& run : methods_) {
            total = std::max(total, run.totalEpochs());
        }
        return {epoch_, total};
    }

    void report(Model& snapshot, History& history, bool exact) const override {
        for (const MethodRun& run : methods_) {
            if (run.maps.epochs > 0) {
                snapshot.maps.push_back(run.maps.finished ? run.maps : mapsOf(run, exact));
                addCurves(run, history);
            }
        }
    }

private:
    bool isTable() const { return kindOf(input_.data) == DataKind::Table; }

    /// The table's samples with the held-out rows blanked. Those rows, or the test file's, become `testRows_`.
    std::shared_ptr<const Samples> splitTable() {
        auto training = std::make_shared<Samples>(samplesOf(input_.data, input_.soFar));
        const std::vector<Index>& heldOut = input_.soFar.holdout->rows;
        testRows_ = input_.test != nullptr ? samplesOfNew(input_.data, input_.soFar, *input_.test)
                                           : samplesOfRows(*training, heldOut);
        for (const Index row : heldOut) {
            std::ranges::fill(training->means.row(row), std::numeric_limits<float>::quiet_NaN());
        }
        return training;
    }

    void closeEpoch(MethodRun& run) const {
        run.maps.epochs = epoch_;
        if (!isTable()) {
            const SomTrainer& users = run.sides.front()->trainer;
            const SomTrainer& items = run.sides.back()->trainer;
            run.maps.testError =
                mapRmse({{&users.codebook(), users.cellOfRow()}, {&items.codebook(), items.cellOfRow()}});
        }
        if (epoch_ == run.totalEpochs()) {
            run.maps = mapsOf(run, true);
            run.maps.finished = true;
        }
        if (!isTable()) {
            run.rmse.values.push_back(static_cast<float>(run.maps.testError));
        }
    }

    double mapRmse(const NeuronPair& neurons) const {
        return rmse(*input_.soFar.factors, input_.soFar.holdout->scored, neurons);
    }

    MethodMaps mapsOf(const MethodRun& run, bool exact) const {
        const auto mapOf = [exact](const SideRun& side) {
            return std::make_shared<SomMap>(exact ? side.trainer.exactMap() : side.trainer.liveMap());
        };
        MethodMaps maps = run.maps;
        const std::shared_ptr<SomMap> first = mapOf(*run.sides.front());
        maps.users = first;
        maps.items = isTable() ? nullptr : mapOf(*run.sides.back());
        if (exact && isTable()) {
            maps.testError = meanDistance(*first, testRows_);
            placeHeldOut(*first);
        } else if (exact) {
            maps.testError = mapRmse(neuronsOf(maps));
        }
        return maps;
    }

    void placeHeldOut(SomMap& map) const {
        const std::vector<Index>& heldOut = input_.soFar.holdout->rows;
        const std::vector<Index> cells = heldOut.empty() ? std::vector<Index>() : map.place(testRows_);
        for (std::size_t index = 0; index < heldOut.size(); ++index) {
            map.cellOfRow[heldOut[index]] = cells[index];
        }
    }

    void addCurves(const MethodRun& run, History& history) const {
        if (run.sides.empty()) {
            for (const Curve& curve : input_.earlier->history->curves) {
                if (stageOf(curve.measure) == Stage::Maps && curve.method == run.maps.method) {
                    history.add(curve);
                }
            }
        }
        history.add(run.rmse);
        for (const auto& side : run.sides) {
            history.add(side->errors);
            history.add(side->empties);
            history.add(side->variances);
        }
    }

    StageInput input_;
    Samples testRows_;
    std::vector<MethodRun> methods_;
    int epoch_ = 0;
};

} // namespace

std::unique_ptr<StageRunner> mapStage(const StageInput& input) {
    return std::make_unique<MapStage>(input);
}

} // namespace hazemap
