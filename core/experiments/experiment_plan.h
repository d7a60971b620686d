#pragma once

#include "core/project/project.h"

namespace hazemap {

/// One run of an experiment.
struct RunSpec {
    QString variant;           ///< A method, "none" for the factors alone, or a model.
    QString size;              ///< Of the maps; for sequences and documents, of the aspects.
    std::size_t trainSize = 0; ///< The most ratings or rows to train on; 0 for all.
    std::uint64_t seed = 1;
};

inline constexpr int mostSeeds = 1000;

enum class ExperimentKind { Sweep, Paper, Slides };

/// Every combination of some variants, sizes, training sizes and seeds. An empty list leaves the settings' own value.
struct ExperimentPlan {
    ExperimentKind kind = ExperimentKind::Sweep;
    Settings settings;
    QStringList variants;
    QStringList sizes;
    std::vector<std::size_t> trainSizes;
    int seeds = 1; ///< Counted up from the settings' seed. Each draws its own holdout.

    /// Table I and figures 2 to 5 of the probabilistic SOM paper, on ratings.
    static ExperimentPlan paper();
    /// The likelihood and perplexity comparisons of the sparse GTM slides, on these many sequences or documents.
    static ExperimentPlan slides(const Dataset& data);

    /// Runs that share factors follow each other. Throws UsageError if any does not suit the data.
    std::vector<RunSpec> runs(const Dataset& data) const;
    Settings settingsOf(const RunSpec& run, Abilities data) const;
};

/// "methods" or "model": the setting that an experiment's variants stand for.
QString variantKey(Abilities data);
/// "size" or "aspects".
QString sizeKey(Abilities data);

/// The methods or models that suit the data.
QStringList variantsFor(const Dataset& data);
/// The translated name of a method or a model.
QString variantLabel(const QString& variant);

/// A list such as "1000, 10000". Throws UsageError.
std::vector<std::size_t> parseTrainSizes(const QString& list);

} // namespace hazemap
