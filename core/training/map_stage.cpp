#include "core/model/new_rows.h"
#include "core/som/som_trainer.h"
#include "core/training/stages.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

namespace hazemap {
namespace {

/// One map in training, with its curves.
class SideRun {
public:
    /// `guide` is read only for a guided map.
    SideRun(Shared<Samples> samples, SomGuide guide, const SomOptions& options, MapId map)
        : id(map), variances{Measure::PriorVariance, map, static_cast<Index>(samples->components())} {
        if (map.method == Method::Guided) {
            guided_.emplace(std::move(samples), std::move(guide), options);
        } else {
            plain_.emplace(std::move(samples), options);
        }
    }

    void step(const std::stop_token& stop) {
        if (guided_ ? guided_->step(stop) : plain_->step(stop)) {
            const SomMeasures& measures = guided_ ? guided_->measures() : plain_->measures();
            errors.values.push_back(static_cast<float>(measures.quantizationError));
            empties.values.push_back(static_cast<float>(measures.emptyNeurons));
            variances.values.insert(variances.values.end(), measures.priorVariance.begin(),
                                    measures.priorVariance.end());
        }
    }

    Progress progress() const { return guided_ ? guided_->progress() : plain_->progress(); }

    GuidedMap map(bool exact) const {
        if (guided_) {
            return exact ? guided_->exactMap() : guided_->liveMap();
        }
        return {exact ? plain_->exactMap() : plain_->liveMap()};
    }

    MapId id;
    Curve errors{Measure::QuantizationError, id};
    Curve empties{Measure::EmptyNeurons, id};
    Curve variances;

private:
    std::optional<SomTrainer> plain_;
    std::optional<GuidedSomTrainer> guided_;
};

/// The maps of one method. Those of an earlier run have no sides to train.
struct MethodRun {
    Method method;
    std::vector<std::unique_ptr<SideRun>> sides;
    std::vector<TrainedMap> finished; ///< Empty until the last epoch.
    Curve rmse{Measure::MapRmse, {Side::Users, method}};

    int totalEpochs() const { return sides.empty() ? 0 : sides.front()->progress().total; }
};

std::vector<Index> cellsOn(const GuidedMap& som, const SomRows& rows) {
    return som.segmentOfCell.empty() ? som.map.place(rows.samples) : som.place(rows.samples, rows.membership.segments);
}

double meanDistance(const SomMap& map, const Samples& samples, std::span<const Index> cells) {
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
        if (input.options.maps.methods.empty() || !canBeMapped(input_.data)) {
            return;
        }
        for (const Method method : input.options.maps.methods) {
            MethodRun& run = methods_.emplace_back(MethodRun{method});
            for (const Side side : sidesOf(input.data)) {
                const MapId id{side, method};
                if (const TrainedMap* kept = input.earlier != nullptr ? input.earlier->find(id) : nullptr;
                    kept != nullptr && kept->finished) {
                    run.finished.push_back(*kept);
                } else {
                    run.sides.push_back(std::make_unique<SideRun>(
                        trainingSamples(id), guideOf(id),
                        input.options.somOptions(method, side, rowsOf(input.data, side).size()), id));
                }
            }
        }
    }

    bool step(const std::stop_token& stop) override {
        // A stop can leave some maps an epoch ahead; they wait for the others.
        std::vector<SideRun*> due;
        for (MethodRun& run : methods_) {
            for (const auto& side : run.sides) {
                if (run.finished.empty() && side->progress().done == epoch_) {
                    due.push_back(side.get());
                }
            }
        }
        tbb::parallel_for_each(due, [&stop](SideRun* side) { side->step(stop); });
        if (std::ranges::any_of(due, [this](SideRun* side) { return side->progress().done == epoch_; })) {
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
        if (!input_.options.maps.methods.empty() && !canBeMapped(input_.data)) {
            model.warnings.push_back(StoredText::of(QT_TRANSLATE_NOOP(
                "StoredText", "Fewer than four users or items cannot be mapped, so there are no maps.")));
        }
    }

private:
    SomGuide guideOf(MapId map) const {
        if (map.method != Method::Guided) {
            return {};
        }
        const SideSegments& found = input_.soFar.part<Segmentation>()->of(map.side);
        return {found.membership.segments,
                found.segments.planePositions(positionsOf(input_.data, input_.soFar, map.side))};
    }

    /// With the held-out rows blanked.
    Shared<Samples> trainingSamples(MapId map) const {
        auto training = std::make_shared<Samples>(somRowsOf(input_.data, input_.soFar, map).samples);
        for (const Index row : input_.soFar.holdout->rows) {
            std::ranges::fill(training->means.row(row), std::numeric_limits<float>::quiet_NaN());
        }
        return training;
    }

    void closeEpoch(MethodRun& run) const {
        if (epoch_ == run.totalEpochs()) {
            run.finished = mapsOf(run, true);
        }
        if (factors_) {
            run.rmse.values.push_back(static_cast<float>(
                !run.finished.empty() ? run.finished.front().testError
                                      : (input_.soFar.holdout->scored.empty()
                                             ? unmeasured
                                             : mapRmse(run.sides.front()->map(false), run.sides.back()->map(false)))));
        }
    }

    double mapRmse(const GuidedMap& users, const GuidedMap& items) const {
        return rmse(*factors_, input_.soFar.holdout->scored, StandIns(*factors_, users, items).neurons());
    }

    std::vector<TrainedMap> mapsOf(const MethodRun& run, bool exact) const {
        std::vector<GuidedMap> soms(run.sides.size());
        tbb::parallel_for(std::size_t{0}, soms.size(),
                          [&](std::size_t side) { soms[side] = run.sides[side]->map(exact); });
        double error = exact && factors_ ? mapRmse(soms.front(), soms.back()) : unmeasured;
        if (exact && input_.test != nullptr) {
            error = placeTestRows(soms.front(), run.sides.front()->id);
        }
        std::vector<TrainedMap> maps;
        maps.reserve(soms.size());
        for (std::size_t side = 0; side < soms.size(); ++side) {
            maps.push_back({run.sides[side]->id, std::make_shared<const GuidedMap>(std::move(soms[side])), epoch_,
                            epoch_ == run.totalEpochs(), error});
        }
        return maps;
    }

    /// Gives the held-out rows their cells, and returns the quantization error of the test.
    double placeTestRows(GuidedMap& som, MapId map) const {
        const SomRows rows = somRowsOf(input_.data, input_.soFar, map, input_.test);
        const std::vector<Index> cells = cellsOn(som, rows);
        const std::vector<Index>& heldOut = input_.soFar.holdout->rows;
        for (std::size_t index = 0; index < heldOut.size(); ++index) {
            som.map.cellOfRow[heldOut[index]] = cells[index];
        }
        return meanDistance(som.map, rows.samples, cells);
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
    Shared<Factors> factors_; ///< Null without stars.

    std::vector<MethodRun> methods_;
    int epoch_ = 0;
};

} // namespace

StagePlan mapStage(const Dataset& data, const Options& options) {
    return {Stage::Maps,
            {SettingGroup::Factors, SettingGroup::Segments, SettingGroup::Maps},
            mapMemory(data, options),
            startStage<MapStage>};
}

} // namespace hazemap
