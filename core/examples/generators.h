#pragma once

#include "core/data/dataset.h"

namespace hazemap {

/// Users of planted tastes who rate invented movies.
Dataset inventMovieRatings();
/// Listeners of planted tastes who play invented artists.
Dataset inventMusicPlays();
/// Visits to an invented web shop, by visitors of planted habits.
Dataset inventShopVisits();

/// The entries of a list that is written with commas.
std::vector<std::string_view> listed(std::string_view list);

/// Gives the next row of a categorical attribute these levels.
void addLevels(Attribute& attribute, const std::vector<std::string_view>& levels);

} // namespace hazemap
