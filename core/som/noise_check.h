#pragma once

#include "core/som/samples.h"

namespace hazemap {

enum class TableStructure {
    Unknown,        ///< There are too few rows to tell.
    Noise,          ///< Neither of the following.
    RelatedColumns, ///< A map fits clearly better, or two columns agree clearly more, than after shuffling.
    GroupedColumn,  ///< Not so, but the values of one column fall into separate groups.
};

/// Whether a table holds anything to map. Any map explains much of the variance of a few columns, so that alone says
/// nothing. Shuffling each column keeps its values and gaps and destroys what it shares with the others, which shows
/// how much a map explains by chance.
struct NoiseCheck {
    TableStructure structure = TableStructure::Unknown;
    double explained = 0;             ///< The share of the variance that a small map explains, on up to 1,000 rows.
    double explainedShuffled = 0;     ///< The same with shuffled columns, as the mean of several shuffles.
    Index groupedComponent = noIndex; ///< For `GroupedColumn`.
};

NoiseCheck checkForNoise(const Samples& samples);

inline bool resemblesNoise(const Samples& samples) {
    return checkForNoise(samples).structure == TableStructure::Noise;
}

} // namespace hazemap
