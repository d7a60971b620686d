#pragma once

#include "core/factors/factor_trainer.h"
#include "core/factors/predict.h"
#include "core/gtm/inference.h"
#include "core/settings/settings.h"
#include "core/model/history.h"
#include "core/som/column_scaling.h"

namespace hazemap {

/// The score of something that was not measured.
inline constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();

/// What training did not see. It is part of the project like everything else.
struct Holdout {
    std::vector<Offset> ratings; ///< Ascending entries of `Ratings::byUser`.
    std::vector<Index> rows;     ///< Ascending sequences, documents or table rows.
    std::vector<Rating> scored;  ///< The held-out ratings, or those of the test file. Not stored.

    static void fields(auto& self, auto&& visit) {
        visit("ratings", self.ratings);
        visit("rows", self.rows);
    }
};

/// The maps of one method.
struct MethodMaps {
    SomMethod method = SomMethod::Som;
    std::shared_ptr<const SomMap> users; ///< For a table, the map of its rows.
    std::shared_ptr<const SomMap> items; ///< Null for a table.
    /// For ratings the map RMSE; for a table the quantization error of the test rows.
    double testError = unmeasured;
    int epochs = 0;        ///< Those finished.
    bool finished = false; ///< False while they train, and after a stop.

    const std::shared_ptr<const SomMap>& of(Side side) const { return side == Side::Users ? users : items; }

    static void fields(auto& self, auto&& visit) {
        visit("method", self.method);
        visit("users", self.users);
        visit("items", self.items);
        visit("test_error", self.testError);
        visit("epochs", self.epochs);
        visit("finished", self.finished);
    }
};

/// Time spent working, so without pauses.
struct Timings {
    double load = 0; ///< Set by whoever read the data.
    double factors = 0;
    double maps = 0;
    double gtm = 0;
    double total = 0;

    static void fields(auto& self, auto&& visit) {
        visit("load", self.load);
        visit("factors", self.factors);
        visit("maps", self.maps);
        visit("gtm", self.gtm);
        visit("total", self.total);
    }
};

/// The state of training at one moment. Cheap to copy, and shared as const. A model that is not there yet is null.
struct Model {
    Stage stage = Stage::Preparing;
    Progress progress;  ///< Within the stage.
    bool exact = false; ///< False on a live view, whose maps lag their codebooks and whose final scores are missing.
    Settings settings;  ///< Those it was trained with.

    std::shared_ptr<const Holdout> holdout = std::make_shared<Holdout>(); ///< Never null.
    std::shared_ptr<const History> history = std::make_shared<History>(); ///< Never null.

    std::shared_ptr<const Factors> factors; ///< Null in live views until they are finished.
    FactorSummary factorScores;
    std::shared_ptr<const ColumnScaling> scaling; ///< For a table.
    std::vector<MethodMaps> maps;                 ///< In the order of the `methods` setting.

    std::shared_ptr<const Gtm> gtm;
    std::shared_ptr<const GtmPlacement> placement; ///< Of every row, the held-out ones too.
    GtmScores gtmScores{unmeasured, unmeasured, unmeasured, unmeasured};
    int gtmIterations = 0;

    Timings seconds;
    std::vector<QString> warnings; ///< Translated.

    /// Whether training ran to its end, rather than being stopped or still under way.
    bool isFinal() const { return stage == Stage::Done; }
    /// Null if that method was not trained.
    const MethodMaps* find(SomMethod method) const;

    static void fields(auto& self, auto&& visit) {
        visit("stage", self.stage);
        visit("steps_done", self.progress.done);
        visit("steps_total", self.progress.total);
        visit("exact", self.exact);
        visit("settings", self.settings);
        visit("holdout", self.holdout);
        visit("history", self.history);
        visit("factors", self.factors);
        visit("factor_scores", self.factorScores);
        visit("scaling", self.scaling);
        visit("maps", self.maps);
        visit("gtm", self.gtm);
        visit("placement", self.placement);
        visit("gtm_scores", self.gtmScores);
        visit("gtm_iterations", self.gtmIterations);
        visit("seconds", self.seconds);
        visit("warnings", self.warnings);
    }
};

/// Whether the models fit each other and `data`, given that each is consistent itself.
bool fits(const Model& snapshot, const Dataset& data);

/// A copy of what the maps of one side are trained on. The snapshot has factors, or a table's scaling.
Samples samplesOf(const Dataset& data, const Model& snapshot, Side side = Side::Users);
/// Some of the rows of a matrix, in the given order.
template <typename T>
Matrix<T> pickRows(const Matrix<T>& all, std::span<const Index> rows) {
    Matrix<T> some(rows.size(), all.cols());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        std::ranges::copy(all.row(rows[index]), some.row(index).begin());
    }
    return some;
}

/// Some of the rows of `samples`, in the given order.
Samples samplesOfRows(const Samples& samples, std::span<const Index> rows);

/// The neurons that stand in for the factors. `maps` are of ratings, and outlive the result.
NeuronPair neuronsOf(const MethodMaps& maps);

} // namespace hazemap
