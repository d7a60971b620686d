#include "core/import/attributes.h"
#include "core/import/layouts/layouts.h"

namespace hazemap::input {
namespace {

/// A rating counts once, whatever its stars. But a matrix that is full of zeros holds amounts, and they mark no choice.
RatingRows choicesFromRatings(RatingRows rows, bool isMatrix) {
    const std::vector<double> sample = sortedSample(rows.values());
    const bool areAmounts = isMatrix && std::ranges::count(sample, 0.0) * 3 > std::ssize(sample);
    for (RatingRows::Chunk& chunk : rows.chunks) {
        if (!areAmounts) {
            std::ranges::fill(chunk.values, 1.0F);
            continue;
        }
        const RatingRows::Chunk all = std::exchange(chunk, {});
        for (std::size_t at = 0; at < all.values.size(); ++at) {
            if (all.values[at] > 0) {
                chunk.users.push_back(all.users[at]);
                chunk.items.push_back(all.items[at]);
                chunk.values.push_back(all.values[at]);
            }
        }
    }
    std::erase_if(rows.chunks, [](const RatingRows::Chunk& chunk) { return chunk.values.empty(); });
    return rows;
}

RatingRows choicesFromSequences(const Sequences& sequences) {
    RatingRows rows;
    for (std::size_t symbol = 0; symbol < sequences.symbols.size(); ++symbol) {
        rows.items.add(sequences.symbols[symbol]);
    }
    RatingRows::Chunk chunk{.items = sequences.events.entries,
                            .values = std::vector(sequences.events.entries.size(), 1.0F)};
    std::vector<Index> userOf;
    for (std::size_t row = 0; row < sequences.rows.size(); ++row) {
        const Index visitor = sequences.visitorOf.empty() ? noIndex : sequences.visitorOf[row];
        userOf.push_back(rows.users.add(visitor == noIndex ? sequences.rows.ids[row] : sequences.visitors[visitor]));
        chunk.users.resize(sequences.events.offsets[row + 1], userOf.back());
    }
    const Groups rowsOfUser = Groups::invert(userOf, rows.users.size());
    for (const Attribute& attribute : sequences.rows.attributes) {
        addAttribute(rows.userDetails, gathered(attribute, rowsOfUser));
    }
    rows.add(std::move(chunk));
    return rows;
}

} // namespace

void viewAsChoices(Plan& plan) {
    LayoutReader& reader = *plan.reader;
    if (plan.kind == DataKind::Sequences && plan.roles.item != noIndex && plan.layout != Layout::Lines) {
        reader.readRatings = readLongChoices;
    } else if (plan.kind == DataKind::Sequences) {
        reader.readRatings = [read = reader.readOther](Reading& reading, const Plan& planned) {
            return choicesFromSequences(std::get<Sequences>(read(reading, planned)));
        };
    } else {
        reader.readRatings = [read = reader.readRatings](Reading& reading, const Plan& planned) {
            return choicesFromRatings(read(reading, planned), planned.layout == Layout::Wide);
        };
    }
    plan.kind = DataKind::Choices;
}

} // namespace hazemap::input
