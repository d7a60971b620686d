#pragma once

#include <array>
#include <span>
#include <string_view>

namespace hazemap {

/// A place in the planted space of tastes. Its axes: action against talk, dark against light, fantastic against
/// realistic, classic against recent, art house against mainstream, and romance.
using Leaning = std::array<double, 6>;

/// A kind of movie. Its lists are written with commas.
struct MovieTheme {
    std::string_view genre;
    std::string_view secondGenres; ///< Some movies also get one of these.
    Leaning leaning;
    int firstYear;
    int lastYear;
    std::string_view titles; ///< In a title, @ stands for an adjective, # for a noun, and $ for a name.
    std::string_view adjectives;
    std::string_view nouns;
    std::string_view names;
};

std::span<const MovieTheme> movieThemes();

} // namespace hazemap
