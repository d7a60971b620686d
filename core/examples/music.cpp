#include "core/examples/dice.h"
#include "core/examples/generators.h"

namespace hazemap {

namespace {

/// In a ring: each style shares listeners with the two beside it.
constexpr std::array<std::string_view, 7> styles{"Folk", "Indie", "Metal", "Electronic", "Hip hop", "Pop", "Jazz"};
constexpr std::array<std::string_view, styles.size()> bandNouns{
    "Ramblers, Pines, Fiddlers, Lanterns, Shepherds, Weavers",
    "Bicycles, Postcards, Sweaters, Balconies, Kites, Diaries",
    "Anvil, Citadel, Serpent, Furnace, Tomb, Legion",
    "Circuit, Pulse, Voltage, Modem, Prism, Signal",
    "Crew, Cartel, Avenue, Cipher, Syndicate, Block",
    "Hearts, Sisters, Candy, Glitter, Crush, Stars",
    "Quartet, Trio, Quintet, Ensemble, Sessions, Orchestra"};
constexpr std::string_view bandAdjectives = "Amber, Hollow, Northern, Quiet, Velvet, Copper, Restless, Midnight, "
                                            "Paper, Distant, Scarlet, Frozen, Gentle, Crooked, Sunday";

struct Artist {
    double style; ///< Its place on the ring.
    double fame;  ///< On a log scale.
};

std::vector<Artist> inventArtists(Entities& items, Dice& dice) {
    std::vector<Artist> artists;
    Attribute genres{.name = "Genre"};
    for (std::size_t style = 0; style < styles.size(); ++style) {
        for (const std::string_view noun : listed(bandNouns.at(style))) {
            for (const std::string_view adjective : listed(bandAdjectives)) {
                items.labels.add(std::string(adjective).append(" ").append(noun));
                addLevels(genres, {styles.at(style)});
                artists.push_back({dice.normal(static_cast<double>(style), 0.15), dice.normal(0, 1)});
            }
        }
    }
    items.ids = StringList::numbered(artists.size());
    items.attributes = {genres};
    return artists;
}

} // namespace

Dataset inventMusicPlays() {
    constexpr std::size_t listeners = 3000;
    Dice dice(2011);
    Choices plays;
    const std::vector<Artist> artists = inventArtists(plays.items, dice);
    plays.byUser.columnCount = static_cast<Index>(artists.size());
    plays.users.ids = StringList::numbered(listeners);
    for (std::size_t listener = 0; listener < listeners; ++listener) {
        const double taste = dice.normal(dice.below(styles.size()), 0.22);
        const double appetite = dice.normal(-1.6, 0.5);
        for (Index artist = 0; artist < artists.size(); ++artist) {
            const double apart = std::abs(std::remainder(taste - artists[artist].style, styles.size()));
            if (const double odds = std::exp(appetite + artists[artist].fame - 2.2 * std::min(apart, 1.8));
                dice.chance(odds / (1 + odds))) {
                plays.byUser.add(artist, static_cast<float>(std::ceil(std::exp(dice.normal(3 - apart, 1.2)))));
            }
        }
        plays.byUser.endRow();
    }
    return plays;
}

} // namespace hazemap
