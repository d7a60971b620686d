#pragma once

#include "core/data/dataset.h"
#include "core/gtm/gtm_trainer.h"

#include <cmath>
#include <map>
#include <random>
#include <sstream>

namespace hazemap::test {

/// The symbols lie on a square grid. Each row has a place in the square, and mostly visits the symbols around it.
struct SequenceRecipe {
    std::size_t rows = 500;
    Index side = 4;
    double meanLength = 8;
    double reach = 0.15; ///< The deviation of a visit from the row's place, as a share of the side.
    double repeats = 0.2;
    unsigned seed = 1;
};

struct PlantedSequences {
    Sequences data;
    std::vector<Point> places;
};

inline PlantedSequences plantSequences(const SequenceRecipe& recipe) {
    PlantedSequences planted;
    planted.data.symbols = StringList::numbered(std::size_t{recipe.side} * recipe.side);
    Groups& events = planted.data.events;
    std::mt19937_64 random(recipe.seed);
    std::uniform_real_distribution<double> uniform;
    std::normal_distribution<double> offset(0, recipe.reach);
    const auto near = [&](double place) {
        return static_cast<Index>(std::clamp((place + offset(random)) * recipe.side, 0.0, recipe.side - 1.0));
    };
    for (std::size_t row = 0; row < recipe.rows; ++row) {
        const Point place = planted.places.emplace_back(Point{uniform(random), uniform(random)});
        do {
            if (events.entries.size() > events.offsets.back() && uniform(random) < recipe.repeats) {
                events.entries.push_back(events.entries.back());
            } else {
                const Index down = near(place.y);
                events.entries.push_back(down * recipe.side + near(place.x));
            }
        } while (uniform(random) * recipe.meanLength > 1);
        events.offsets.push_back(events.entries.size());
    }
    return planted;
}

/// Appends a row of symbols separated by spaces.
inline void addSequence(Sequences& data, const std::string& line) {
    std::istringstream words(line);
    for (std::string word; words >> word;) {
        if (data.symbols.find(word) == noIndex) {
            data.symbols.add(word);
        }
        data.events.entries.push_back(data.symbols.find(word));
    }
    data.events.offsets.push_back(data.events.entries.size());
}

/// Each line with its number of copies.
inline Sequences sequencesOf(std::initializer_list<std::pair<std::string, int>> lines) {
    Sequences data;
    for (const auto& [line, copies] : lines) {
        for (int copy = 0; copy < copies; ++copy) {
            addSequence(data, line);
        }
    }
    return data;
}

inline Documents asDocuments(const Sequences& sequences) {
    Documents documents{.stems = sequences.symbols, .words = sequences.symbols};
    documents.counts.columnCount = static_cast<Index>(sequences.symbols.size());
    for (std::size_t row = 0; row < sequences.events.size(); ++row) {
        std::map<Index, float> counts;
        for (const Index symbol : sequences.events[row]) {
            ++counts[symbol];
        }
        for (const auto& [symbol, count] : counts) {
            documents.counts.add(symbol, count);
        }
        documents.counts.endRow();
    }
    return documents;
}

inline void finish(GtmTrainer& trainer) {
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
}

inline Gtm trainGtm(const SymbolRows& data, const GtmOptions& options) {
    GtmTrainer trainer(data, {}, options);
    finish(trainer);
    return *trainer.model();
}

} // namespace hazemap::test
