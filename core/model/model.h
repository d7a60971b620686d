#pragma once

#include "core/factors/predict.h"
#include "core/gtm/forecast.h"
#include "core/model/history.h"
#include "core/model/parts.h"
#include "core/output/stored_text.h"
#include "core/segments/guided_som.h"
#include "core/settings/settings.h"

#include <map>

namespace hazemap {

/// The score of something that was not measured.
inline constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();

/// What training did not see. It is part of the project like everything else.
struct Holdout {
    std::vector<Offset> ratings; ///< Ascending entries of the users' rows.
    std::vector<Index> rows;     ///< Ascending sequences, documents or table rows.
    std::vector<Rating> scored;  ///< The held-out ratings, or those of the test file. Not stored.
};

/// A GTM with the place of every row, the held-out ones too.
struct GtmFit {
    Shared<Gtm> model;
    Shared<GtmPlacement> placement;
    GtmScores scores{unmeasured, unmeasured, unmeasured, unmeasured};
    Shared<ForecastBlend> blend; ///< Null where the map forecasts alone.

    /// See `predictNext` and `predictNextOfTyped`.
    std::vector<Forecast> forecast(const Dataset& data, std::span<const Index> rows, std::size_t top) const;
    Forecast forecastOfTyped(std::span<const Index> symbols) const;
};

/// The neurons of a method's two maps, to stand in for the factors. On a guided map, a neuron is the mean of its
/// members' factors.
class StandIns {
public:
    /// The maps must outlive it.
    StandIns(const Factors& factors, const GuidedMap& users, const GuidedMap& items);
    StandIns(const StandIns&) = delete;

    const NeuronPair& neurons() const { return neurons_; }

private:
    std::array<Matrix<float>, 2> means_;
    NeuronPair neurons_;
};

struct TrainedMap {
    MapId id;
    std::variant<Shared<GuidedMap>, GtmFit> fit; ///< A SOM of another method has no territories.
    int steps = 0;                               ///< The finished epochs or iterations.
    bool finished = false;                       ///< False while it trains, and after a stop.
    /// For ratings, the RMSE of the method's two maps; for a table, the quantization error of the test rows.
    double testError = unmeasured;

    const Lattice& lattice() const;
    /// Each is null for a map of the other sort.
    const SomMap* som() const;
    const GtmFit* gtm() const { return std::get_if<GtmFit>(&fit); }
    /// Roughly what it holds in memory.
    std::size_t bytes() const;
};

/// The result of training, or its state at one moment, for every kind of data. Cheap to copy, and shared as const.
struct Model {
    Stage stage = Stage::Preparing;
    Progress progress;  ///< Within the stage.
    bool exact = false; ///< False on a live view, whose maps lag their codebooks and whose final scores are missing.
    Settings settings;  ///< Those it was trained with.
    QString definition; ///< The `modelDefinition` of the program that trained it.
    Shared<Holdout> holdout = std::make_shared<Holdout>(); ///< Never null.
    Shared<History> history = std::make_shared<History>(); ///< Never null.
    std::vector<ModelPart> parts;
    std::vector<TrainedMap> maps;    ///< By method, in the order of the settings, and then by side.
    std::map<Stage, double> seconds; ///< Time spent working, so without pauses. Reading counts as preparing.
    std::vector<StoredText> warnings;

    /// Whether training ran to its end, rather than being stopped or still under way.
    bool isFinal() const { return stage == Stage::Done; }
    double secondsOf(Stage part) const { return seconds.contains(part) ? seconds.at(part) : 0; }
    double totalSeconds() const;
    /// Null if that map was not trained.
    const TrainedMap* find(MapId map) const;
    /// Of the factors, and that method's two maps.
    StandIns standIns(Method method) const;

    /// Null if no stage has made one.
    template <typename Part>
    Shared<Part> part() const {
        const auto found =
            std::ranges::find_if(parts, [](const ModelPart& any) { return std::holds_alternative<Shared<Part>>(any); });
        return found == parts.end() ? nullptr : std::get<Shared<Part>>(*found);
    }
    template <typename Part>
    void add(Part made) {
        parts.emplace_back(std::make_shared<const Part>(std::move(made)));
    }
};

/// Whether the parts and maps fit each other and `data`, given that each is consistent itself.
bool fits(const Model& model, const Dataset& data);

} // namespace hazemap
