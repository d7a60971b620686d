#include "core/examples/dice.h"
#include "core/examples/generators.h"
#include "core/examples/movie_themes.h"

#include <set>

namespace hazemap {
namespace {

constexpr std::size_t userCount = 2000;
constexpr std::size_t movieCount = 900;
constexpr std::uint32_t firstSecond = 1'704'067'200; // 2024-01-01
constexpr std::uint32_t secondsPerYear = 365 * 86'400;

/// A group of viewers with one taste.
struct Audience {
    std::string_view favourites; ///< Genres; the taste lies between them.
    double share;
    double meanAge;
    double women;
    std::string_view occupations;
};

constexpr std::array<Audience, 8> audiences{{
    {"Sci-Fi, Fantasy", 16, 29, 0.30, "programmer, programmer, engineer, scientist, student"},
    {"Action, Action, Comedy", 16, 28, 0.20, "technician, salesperson, student, driver, engineer"},
    {"Horror", 10, 23, 0.42, "student, student, student, artist, technician"},
    {"Crime, Crime, Film-Noir", 11, 44, 0.40, "lawyer, lawyer, writer, executive, administrator"},
    {"Western, War", 10, 62, 0.15, "retired, retired, farmer, driver, engineer"},
    {"Romance, Romance, Musical", 14, 37, 0.84, "nurse, administrator, teacher, marketer, homemaker"},
    {"Animation, Animation, Comedy", 11, 36, 0.62, "homemaker, homemaker, teacher, nurse, salesperson"},
    {"Drama, Documentary", 12, 48, 0.56, "teacher, librarian, writer, artist, scientist"},
}};

struct Movie {
    Leaning leaning;
    double quality;
    double fame; ///< On a log scale.
};

Leaning blend(const Leaning& from, const Leaning& towards, double share) {
    Leaning mixed{};
    std::ranges::transform(from, towards, mixed.begin(), [share](double a, double b) { return a + share * (b - a); });
    return mixed;
}

Leaning scattered(Leaning leaning, double sd, Dice& dice) {
    for (double& axis : leaning) {
        axis = dice.normal(axis, sd);
    }
    return leaning;
}

/// `neutral` for a genre that is no theme of its own.
Leaning leaningOf(std::string_view genre, const Leaning& neutral = {}) {
    const auto theme = std::ranges::find(movieThemes(), genre, &MovieTheme::genre);
    return theme == movieThemes().end() ? neutral : theme->leaning;
}

/// A title that is not among `taken`.
std::string inventTitle(const MovieTheme& theme, std::set<std::string>& taken, Dice& dice) {
    const std::array lists{listed(theme.adjectives), listed(theme.nouns), listed(theme.names)};
    const std::vector<std::string_view> patterns = listed(theme.titles);
    std::string title;
    do {
        title.clear();
        for (const char mark : dice.oneOf(patterns)) {
            const std::size_t list = std::string_view("@#$").find(mark);
            title += list == std::string_view::npos ? std::string_view(&mark, 1) : dice.oneOf(lists.at(list));
        }
    } while (!taken.insert(title).second);
    return title;
}

std::vector<Movie> inventMovies(Entities& items, Dice& dice) {
    std::vector<Movie> movies;
    std::set<std::string> taken;
    Attribute genres{.name = "Genre"};
    Attribute years{.name = "Year"};
    for (std::size_t index = 0; index < movieCount; ++index) {
        const MovieTheme& theme = movieThemes()[index % movieThemes().size()];
        std::vector<std::string_view> genre{theme.genre};
        Leaning leaning = theme.leaning;
        if (dice.chance(0.4)) {
            genre.push_back(dice.oneOf(listed(theme.secondGenres)));
            leaning = blend(leaning, leaningOf(genre.back(), leaning), 0.2);
        }
        const int year = theme.firstYear + static_cast<int>(dice.below(theme.lastYear - theme.firstYear + 1));
        const double quality = dice.normal(0, 0.3);
        movies.push_back({scattered(leaning, 0.2, dice), quality, dice.normal(quality, 0.9)});
        items.labels.add(inventTitle(theme, taken, dice) + " (" + std::to_string(year) + ')');
        addLevels(genres, genre);
        years.numbers.push_back(year);
    }
    items.ids = StringList::numbered(movieCount);
    items.attributes = {genres, years};
    return movies;
}

const Audience& drawAudience(Dice& dice) {
    std::array<double, audiences.size()> shares{};
    std::ranges::transform(audiences, shares.begin(), &Audience::share);
    return audiences.at(dice.weighted(shares));
}

Leaning inventTaste(const Audience& audience, Dice& dice) {
    const std::vector<std::string_view> favourites = listed(audience.favourites);
    Leaning taste{};
    double total = 0;
    for (const std::string_view genre : favourites) {
        const double weight = 0.3 + dice.uniform();
        total += weight;
        taste = blend(taste, leaningOf(genre), weight / total);
    }
    return scattered(taste, 0.2, dice);
}

/// People mostly watch what is famous, and what they expect to like.
void rateMovies(Ratings& ratings, const Leaning& taste, const std::vector<Movie>& movies, Dice& dice) {
    const double appetite = std::exp(dice.normal(-3.1, 0.6));
    const double generosity = dice.normal(3.15, 0.3);
    for (Index item = 0; item < movies.size(); ++item) {
        const Movie& movie = movies[item];
        const double liking = std::inner_product(taste.begin(), taste.end(), movie.leaning.begin(), 0.0);
        const double odds = appetite * std::exp(movie.fame + 0.4 * liking);
        if (dice.chance(odds / (1 + odds))) {
            const double stars = dice.normal(generosity + movie.quality + 0.42 * liking, 0.6);
            ratings.byUser.add(item, static_cast<float>(std::clamp(std::round(stars), 1.0, 5.0)));
            ratings.times.push_back(firstSecond + dice.below(secondsPerYear));
        }
    }
    ratings.byUser.endRow();
}

} // namespace

Dataset inventMovieRatings() {
    Dice dice(2010);
    Ratings ratings{.itemsAreMovies = true, .byUser = {.columnCount = movieCount}};
    const std::vector<Movie> movies = inventMovies(ratings.items, dice);
    Attribute ages{.name = "Age"};
    Attribute genders{.name = "Gender"};
    Attribute occupations{.name = "Occupation"};
    for (std::size_t user = 0; user < userCount; ++user) {
        const Audience& audience = drawAudience(dice);
        const double age = std::clamp(std::round(audience.meanAge * std::exp(dice.normal(0, 0.2))), 16.0, 88.0);
        const Audience& colleagues = dice.chance(0.75) ? audience : drawAudience(dice);
        std::string_view occupation = dice.oneOf(listed(colleagues.occupations));
        if (age < 21 || age > 66) {
            occupation = age < 21 ? "student" : "retired";
        } else if (occupation == "retired" && age < 55) {
            occupation = "technician";
        }
        ages.numbers.push_back(age);
        addLevels(genders, {dice.chance(audience.women) ? "female" : "male"});
        addLevels(occupations, {occupation});
        rateMovies(ratings, inventTaste(audience, dice), movies, dice);
    }
    ratings.users = {.ids = StringList::numbered(userCount), .attributes = {ages, genders, occupations}};
    return ratings;
}

} // namespace hazemap
