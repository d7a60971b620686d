#pragma once

#include <QFlags>

namespace hazemap {

/// What a kind of data has, or what can be done with it. Settings, views and commands ask for these, never for a kind.
enum class Ability {
    Pairs = 1 << 0,     ///< It has users and items, with a map of each.
    Stars = 1 << 1,     ///< Each pair has a rating, which factors predict.
    Events = 1 << 2,    ///< Each row is a path of events, which can reach a goal.
    Words = 1 << 3,     ///< Each row is a text.
    Columns = 1 << 4,   ///< Each row has a number in each of some columns.
    Variances = 1 << 5, ///< It is known how uncertain each row is, which the probabilistic maps need.
    Neurons = 1 << 6,   ///< Its maps are self-organizing maps.
    Chains = 1 << 7,    ///< Its map is a GTM, which forecasts what comes next in a row.
    Ranks = 1 << 8,     ///< Items are recommended to its users.
};

using Abilities = QFlags<Ability>;
Q_DECLARE_OPERATORS_FOR_FLAGS(Abilities)

} // namespace hazemap
