#include "core/model/new_rows.h"
#include "core/som/som_trainer.h"
#include "core/training/stages.h"

#include <tbb/parallel_for_each.h>

namespace hazemap {
namespace {

/// One map in training, with its curves.
struct SideRun {
    SideRun(Shared<Samples> samples, const SomOptions& options, MapId map)
        : id(map), variances{Measure::PriorVariance, map, static_cast<Index>(samples->components())},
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

    MapId id;
    Curve errors{Measure::QuantizationError, id};
    Curve empties{Measure::EmptyNeurons, id};
    Curve variances;
    SomTrainer trainer;
};

/// The maps of one method. Those of an earlier run have no sides to train.
struct MethodRun {
    Method method;
    std::vector<std::unique_ptr<SideRun>> sides;
    std::vector<TrainedMap> finished; ///< Empty until the last epoch.
    Curve rmse{Measure::MapRmse, {Side::Users, method}};

    int totalEpochs() const { return sides.empty() ? 0 : sides.front()->trainer.progress().total; }
};

std::vector<Side> sidesOf(const Dataset& data) {
    return pairsOf(data) != nullptr ? std::vector{Side::Users, Side::Items} : std::vector{Side::Users};
}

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
    explicit MapStage(const StageInput& input) : input_(input), factors_(input.soFar.part<Factors>()) {
        if (input.options.maps.methods.empty() || isTooSmall()) {
            return;
        }
        std::map<Side, Shared<Samples>> samples;
        for (const Side side : sidesOf(input.data)) {
            samples[side] = trainingSamples(side);
        }
        if (input.test != nullptr) {
            testRows_ = samplesOfNew(input.data, input.soFar, *input.test);
        }
        for (const Method method : input.options.maps.methods) {
            MethodRun& run = methods_.emplace_back(MethodRun{method});
            for (const auto& [side, rows] : samples) {
                const MapId id{side, method};
                if (const TrainedMap* kept = input.earlier != nullptr ? input.earlier->find(id) : nullptr;
                    kept != nullptr && kept->finished) {
                    run.finished.push_back(*kept);
                } else {
                    run.sides.push_back(
                        std::make_unique<SideRun>(rows, input.options.somOptions(method, side, rows->size()), id));
                }
            }
        }
    }

    bool step(const std::stop_token& stop) override {
        // A stop can leave some maps an epoch ahead; they wait for the others.
        std::vector<SideRun*> due;
        for (MethodRun& run : methods_) {
            for (const auto& side : run.sides) {
                if (run.finished.empty() && side->trainer.progress().done == epoch_) {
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
            if (run.finished.empty()) {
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

    void report(Model& model, History& history, bool exact) const override {
        for (const MethodRun& run : methods_) {
            if (epoch_ > 0 || !run.finished.empty()) {
                std::ranges::copy(run.finished.empty() ? mapsOf(run, exact) : run.finished,
                                  std::back_inserter(model.maps));
                addCurves(run, history);
            }
        }
        if (!input_.options.maps.methods.empty() && isTooSmall()) {
            model.warnings.push_back(
                StoredText::tr("Fewer than four users or items cannot be mapped, so there are no maps."));
        }
    }

private:
    bool isTooSmall() const {
        return std::min(rowsOf(input_.data).size(), rowsOf(input_.data, Side::Items).size()) < minimumMapRows;
    }

    /// With the held-out rows blanked.
    Shared<Samples> trainingSamples(Side side) const {
        auto training = std::make_shared<Samples>(samplesOf(input_.data, input_.soFar, side));
        for (const Index row : input_.soFar.holdout->rows) {
            std::ranges::fill(training->means.row(row), std::numeric_limits<float>::quiet_NaN());
        }
        return training;
    }

    void closeEpoch(MethodRun& run) const {
        const SomTrainer& users = run.sides.front()->trainer;
        const SomTrainer& items = run.sides.back()->trainer;
        if (epoch_ == run.totalEpochs()) {
            run.finished = mapsOf(run, true);
        }
        if (factors_) {
            run.rmse.values.push_back(static_cast<float>(
                run.finished.empty()
                    ? mapRmse({{&users.codebook(), users.cellOfRow()}, {&items.codebook(), items.cellOfRow()}})
                    : run.finished.front().testError));
        }
    }

    double mapRmse(const NeuronPair& neurons) const { return rmse(*factors_, input_.soFar.holdout->scored, neurons); }

    std::vector<TrainedMap> mapsOf(const MethodRun& run, bool exact) const {
        Model made;
        for (const auto& side : run.sides) {
            SomMap map = exact ? side->trainer.exactMap() : side->trainer.liveMap();
            if (exact) {
                placeHeldOut(map);
            }
            made.maps.push_back(
                {side->id, std::make_shared<const SomMap>(std::move(map)), epoch_, epoch_ == run.totalEpochs()});
        }
        if (exact && (factors_ || input_.test != nullptr)) {
            const double error =
                factors_ ? mapRmse(made.neurons(run.method)) : meanDistance(*made.maps.front().som(), testRows_);
            made.maps.front().testError = made.maps.back().testError = error;
        }
        return made.maps;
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
                if (stageOf(curve.measure) == Stage::Maps && curve.map.method == run.method) {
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
    Shared<Factors> factors_; ///< Null for a table.
    Samples testRows_;
    std::vector<MethodRun> methods_;
    int epoch_ = 0;
};

} // namespace

StagePlan mapStage(const Dataset& data, const Options& options, std::size_t components) {
    double vectors = 0;
    for (const Side side : sidesOf(data)) {
        const std::size_t rows = rowsOf(data, side).size();
        vectors += 4 * static_cast<double>(rows); // means and variances, as given and as the trainers lay them out
        for (const Method method : options.maps.methods) {
            const SomOptions som = options.somOptions(method, side, rows);
            vectors += 8.0 * som.lattice.size() + 2.0 * som.epochs;
        }
    }
    return {Stage::Maps, SettingGroup::Maps, vectors * static_cast<double>(components * sizeof(float)),
            startStage<MapStage>};
}

} // namespace hazemap
