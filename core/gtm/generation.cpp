#include "core/gtm/generation.h"

#include "core/gtm/inference.h"
#include "core/gtm/prototypes.h"

#include <cmath>
#include <map>
#include <random>

namespace hazemap {
namespace {

/// One point's chain, worked out for the contexts that a walk meets.
class PointChain {
public:
    PointChain(const Gtm& model, Index point)
        : model_(model), weights_(aspectWeightsAt(model, GtmLevel::Points, point)) {}

    /// What may follow, likeliest first. A sequence cannot end before it has begun.
    const Forecast& after(std::span<const Index> symbols) {
        const Chain& chain = *model_.chain;
        const auto [found, isNew] = known_.try_emplace(symbols.empty() ? noIndex : chain.contextAfter(symbols.back()));
        if (isNew) {
            const Index context = symbols.empty() ? chain.start() : found->first;
            found->second = likeliest(blendedProbabilities(model_, weights_, context), 0);
            std::erase_if(found->second, [&](Chance chance) {
                return chance.probability <= 0 || (symbols.empty() && chance.outcome == chain.end());
            });
        }
        return found->second;
    }

    void extend(GeneratedSequence& sequence, Chance step) const {
        sequence.logProbability += std::log(step.probability);
        sequence.ended = step.outcome == model_.chain->end();
        if (!sequence.ended) {
            sequence.symbols.push_back(step.outcome);
        }
    }

private:
    const Gtm& model_;
    std::vector<float> weights_;
    std::map<Index, Forecast> known_;
};

void keepLikeliest(std::vector<GeneratedSequence>& sequences, std::size_t count) {
    std::ranges::stable_sort(sequences, std::greater(), &GeneratedSequence::logProbability);
    sequences.resize(std::min(count, sequences.size()));
}

Chance draw(const Forecast& chances, std::mt19937_64& random) {
    double total = 0;
    for (const Chance chance : chances) {
        total += chance.probability;
    }
    double left = std::uniform_real_distribution(0.0, total)(random);
    for (const Chance chance : chances) {
        left -= chance.probability;
        if (left < 0) {
            return chance;
        }
    }
    return chances.front();
}

} // namespace

std::vector<GeneratedSequence> mostProbableSequences(const Gtm& model, Index point, std::size_t count,
                                                     std::size_t maxLength) {
    const std::size_t beamWidth = std::max<std::size_t>(16, 2 * count);
    PointChain chain(model, point);
    std::vector<GeneratedSequence> finished;
    std::vector<GeneratedSequence> beam(1);
    for (std::size_t length = 0; length < maxLength && !beam.empty() && count > 0; ++length) {
        std::vector<GeneratedSequence> longer;
        for (const GeneratedSequence& sequence : beam) {
            const Forecast& chances = chain.after(sequence.symbols);
            for (std::size_t rank = 0; rank < chances.size(); ++rank) {
                const bool ends = chances[rank].outcome == model.chain->end();
                if (ends || rank < beamWidth) {
                    chain.extend((ends ? finished : longer).emplace_back(sequence), chances[rank]);
                }
            }
        }
        keepLikeliest(finished, count);
        keepLikeliest(longer, beamWidth);
        // A sequence only loses probability as it grows.
        std::erase_if(longer, [&](const GeneratedSequence& sequence) {
            return finished.size() == count && sequence.logProbability < finished.back().logProbability;
        });
        beam = std::move(longer);
    }
    finished.insert(finished.end(), beam.begin(), beam.end());
    keepLikeliest(finished, count);
    return finished;
}

std::vector<GeneratedSequence> sampleSequences(const Gtm& model, Index point, std::size_t count, std::uint64_t seed,
                                               std::size_t maxLength) {
    PointChain chain(model, point);
    std::mt19937_64 random(seed);
    std::vector<GeneratedSequence> sequences(count);
    for (GeneratedSequence& sequence : sequences) {
        while (!sequence.ended && sequence.symbols.size() < maxLength && !chain.after(sequence.symbols).empty()) {
            chain.extend(sequence, draw(chain.after(sequence.symbols), random));
        }
    }
    return sequences;
}

} // namespace hazemap
