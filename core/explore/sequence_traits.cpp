#include "core/explore/sequence_traits.h"

#include "core/data/indices.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

/// Transitions are counted between this many of the commonest symbols, in a dense table.
constexpr std::size_t transitionSymbols = 700;

/// Numbers everything that a row can have: each symbol, each entry, each exit, each transition, and a bounce.
struct Properties {
    explicit Properties(const SymbolRows& sequences)
        : data(sequences), symbols(data.symbols().size()), common(firstIndices(symbols)) {
        std::vector<Offset> events(symbols);
        for (const Index symbol : data.entries()) {
            ++events[symbol];
        }
        std::ranges::stable_sort(common, std::greater(), [&](Index symbol) { return events[symbol]; });
        common.resize(data.ordered() ? std::min(symbols, transitionSymbols) : 0);
        side = common.size() + 1;
        rankOf.assign(symbols, static_cast<Index>(common.size()));
        for (Index rank = 0; rank < common.size(); ++rank) {
            rankOf[common[rank]] = rank;
        }
    }

    std::size_t entry(Index symbol) const { return symbols + symbol; }
    std::size_t exit(Index symbol) const { return 2 * symbols + symbol; }
    std::size_t transition(Index from, Index to) const { return 3 * symbols + rankOf[from] * side + rankOf[to]; }
    std::size_t bounce() const { return 3 * symbols + side * side; }
    std::size_t size() const { return bounce() + 1; }

    SymbolRows data;
    std::size_t symbols;
    std::vector<Index> common;
    std::vector<Index> rankOf; ///< Per symbol: its place in `common`, or one past it.
    std::size_t side = 0;
};

struct RowCounter {
    Index rows = 0;
    Index lastRow = noIndex;

    void note(Index row) {
        rows += lastRow != row ? 1 : 0;
        lastRow = row;
    }
};

void noteRow(const Properties& properties, Index row, std::span<RowCounter> counters) {
    const auto events = properties.data[row];
    if (events.empty()) {
        return;
    }
    counters[events.front()].note(row);
    counters[properties.entry(events.front())].note(row);
    counters[properties.exit(events.back())].note(row);
    counters[properties.bounce()].rows += events.size() == 1 ? 1 : 0;
    for (std::size_t at = 1; at < events.size(); ++at) {
        counters[events[at]].note(row);
        counters[properties.transition(events[at - 1], events[at])].note(row);
    }
}

/// How many of some rows have each property.
struct Tally {
    Tally(const Properties& properties, std::span<const Index> rows) : total(rows.size()), hits(properties.size()) {
        tbb::enumerable_thread_specific<std::vector<RowCounter>> perThread(properties.size());
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, rows.size(), 8192), [&](const auto& range) {
            const std::span counters = perThread.local();
            for (const Index row : rows.subspan(range.begin(), range.size())) {
                noteRow(properties, row, counters);
            }
        });
        for (const auto& counters : perThread) {
            std::ranges::transform(hits, counters, hits.begin(), std::plus(), {}, &RowCounter::rows);
        }
    }

    Tally without(const Tally& part) const {
        Tally rest = *this;
        rest.total -= part.total;
        std::ranges::transform(hits, part.hits, rest.hits.begin(), std::minus());
        return rest;
    }
    Share share(std::size_t property) const {
        return {static_cast<double>(hits[property]), static_cast<double>(total)};
    }

    std::size_t total;
    std::vector<Index> hits;
};

/// Collects the best traits of one kind after another.
struct Finder {
    void offer(Trait::Kind kind, std::size_t property, Index symbol = noIndex, Index from = noIndex) {
        if (inside.hits[property] == 0) {
            return;
        }
        const auto name = [&](Index named) { return named == noIndex ? std::string() : std::string(names[named]); };
        const Share here = inside.share(property);
        const Share there = outside.share(property);
        if (const double score = shareScore(here, there); score > 0) {
            ofKind.push_back({kind, name(from), name(symbol), symbol, here.value(), there.value(), score});
        }
    }

    void closeKind() {
        keepBest(ofKind, limit);
        all.insert(all.end(), ofKind.begin(), ofKind.end());
        ofKind.clear();
    }

    void offerEachSymbol(Trait::Kind kind, std::size_t firstProperty) {
        for (Index symbol = 0; symbol < names.size(); ++symbol) {
            offer(kind, firstProperty + symbol, symbol);
        }
        closeKind();
    }

    const StringList& names;
    const Tally& inside;
    const Tally& outside;
    std::size_t limit;
    std::vector<Trait> ofKind;
    std::vector<Trait> all;
};

} // namespace

struct SequenceTraits::Totals {
    explicit Totals(const SymbolRows& data) : properties(data), everyone(properties, firstIndices(data.size())) {}

    Properties properties;
    Tally everyone;
};

SequenceTraits::SequenceTraits(const SymbolRows& data) : totals_(std::make_shared<const Totals>(data)) {}

std::vector<Trait> SequenceTraits::of(const Contrast& contrast, std::size_t limit) const {
    const Properties& properties = totals_->properties;
    const Tally inside(properties, contrast.inside);
    const Tally outside = contrast.outside ? Tally(properties, *contrast.outside) : totals_->everyone.without(inside);

    Finder finder{properties.data.symbols(), inside, outside, limit};
    finder.offerEachSymbol(Trait::Kind::Symbol, 0);
    finder.offer(Trait::Kind::Bounce, properties.bounce());
    finder.closeKind();
    if (properties.data.ordered()) {
        finder.offerEachSymbol(Trait::Kind::Entry, properties.entry(0));
        finder.offerEachSymbol(Trait::Kind::Exit, properties.exit(0));
        for (const Index from : properties.common) {
            for (const Index to : properties.common) {
                finder.offer(Trait::Kind::Transition, properties.transition(from, to), to, from);
            }
        }
        finder.closeKind();
    }
    keepBest(finder.all, finder.all.size());
    return std::move(finder.all);
}

} // namespace hazemap
