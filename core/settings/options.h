#pragma once

#include "core/explore/visit_cut.h"
#include "core/factors/factor_trainer.h"
#include "core/gtm/options.h"
#include "core/import/read_options.h"
#include "core/segments/rating_space.h"
#include "core/settings/ability.h"
#include "core/settings/setting_values.h"
#include "core/som/column_scaling.h"
#include "core/som/som_options.h"

namespace hazemap {

enum class Preset { Default, Paper };

/// A way to make a map.
enum class Method { Guided, Som, Psom, Weighted, Gtm, Mixture, Constrained, Simplicial, Global };

struct MapOptions {
    std::vector<Method> methods;
    std::optional<GridSize> size; ///< Unset: chosen from the number of rows.
    std::optional<GridSize> userSize;
    std::optional<GridSize> itemSize;

    SomOptions som;         ///< The grid, the topology and the schedule.
    SomOptions unpublished; ///< The same for the methods that the paper lacks, to which its preset gives no schedule.
};

/// Everything that can be set, typed. Each row of the settings table is bound to a member, and takes its default
/// from here.
struct Options {
    ReadOptions reading;
    Preset preset = Preset::Default;
    std::uint64_t seed = 1;
    int threads = 0; ///< 0 uses every core.
    HoldoutOptions holdout;
    QString test; ///< A file to score in place of a holdout.
    QString goal; ///< The page or type of event that counts as a conversion.
    Index firstSteps = 0;
    bool ranker = true;
    FactorOptions factors;
    Index segments = 0; ///< 0 chooses their number.
    RatingBasis basis = RatingBasis::Auto;
    Scaling scale = Scaling::Standard;
    MapOptions maps;
    Method model = Method::Guided;
    GtmOptions gtm;

    static Options defaults(Abilities abilities, Preset preset = Preset::Default);

    /// For the map of one side that has so many rows.
    SomOptions somOptions(Method method, Side side, std::size_t rows) const;
    GtmOptions gtmOptions() const;
    VisitCut visitCut() const { return {goal.toStdString(), firstSteps}; }
};

} // namespace hazemap
