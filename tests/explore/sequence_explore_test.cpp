#include "core/explore/sequence_cells.h"
#include "core/explore/sequence_rows.h"
#include "core/explore/sequence_traits.h"
#include "core/explore/word_traits.h"
#include "core/gtm/inference.h"
#include "tests/support/planted_sequences.h"

#include <QTest>

#include <numeric>

using namespace hazemap;
using namespace hazemap::test;

namespace {

constexpr GtmOptions small{.aspects = {4, 4}, .points = {6, 6}, .iterations = 40};

/// The front page is the commonest symbol of every group.
Sequences site() {
    return sequencesOf({{"front weather front weather front", 100},
                        {"front sports front scores front sports", 100},
                        {"front", 200},
                        {"front news front news front", 100}});
}

std::vector<Index> rowsFrom(Index first, Index count) {
    std::vector<Index> rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

/// A trait with a score of 0 if there is none.
Trait traitOf(std::span<const Trait> traits, Trait::Kind kind, std::string_view name, std::string_view group = {}) {
    const auto found = std::ranges::find_if(
        traits, [&](const Trait& trait) { return trait.kind == kind && trait.name == name && trait.group == group; });
    return found == traits.end() ? Trait() : *found;
}

} // namespace

class SequenceExploreTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cellsAreNamedAfterWhatIsDistinctive() {
        const Sequences data = site();
        const Gtm model = trainGtm(data, small);
        const GtmPlacement placement = placeRows(model, data);
        const auto points = summariseCells(model, GtmLevel::Points, 2);
        const auto nameAt = [&](std::size_t row) {
            return model.vocabulary().label(points[placement[row].cell].symbols.at(0).symbol);
        };
        QVERIFY(nameAt(0) == "weather" && nameAt(100) == "sports" && nameAt(400) == "news");
        QVERIFY(points[placement[200].cell].exitRate > 0.6);
        QVERIFY(points[placement[0].cell].exitRate < 0.35);
    }

    void distinctiveSymbolsAreTheBestOfAll() {
        const Gtm model = trainGtm(plantSequences({.side = 6}).data, small);
        for (const GtmLevel level : {GtmLevel::Aspects, GtmLevel::Points}) {
            const auto few = summariseCells(model, level, 3);
            const auto all = summariseCells(model, level, 100);
            float use = 0;
            for (std::size_t cell = 0; cell < all.size(); ++cell) {
                QVERIFY(std::ranges::is_sorted(all[cell].symbols, std::greater(), &DistinctiveSymbol::score));
                QVERIFY(all[cell].symbols.size() > 3 &&
                        all[cell].symbols.back().share > all[cell].symbols.back().overall);
                QVERIFY(std::ranges::equal(few[cell].symbols, std::span(all[cell].symbols).first(3), {},
                                           &DistinctiveSymbol::symbol, &DistinctiveSymbol::symbol));
                use += all[cell].use;
            }
            QVERIFY(std::abs(use - 1) < 1e-4);
        }
    }

    void traitsCountRowsAgainstEveryoneElse() {
        const Sequences data = site();
        const SequenceTraits finder(data);
        const auto sports = finder.of({rowsFrom(50, 150)}, 5);
        QVERIFY(std::ranges::is_sorted(sports, std::greater(), &Trait::score));
        const Trait symbol = traitOf(sports, Trait::Kind::Symbol, "sports");
        QCOMPARE(symbol.inside, 100.0 / 150);
        QCOMPARE(symbol.outside, 0.0);
        QCOMPARE(symbol.index, data.symbols.find("sports"));
        QCOMPARE(traitOf(sports, Trait::Kind::Symbol, "weather").outside, 50.0 / 350);
        QCOMPARE(traitOf(sports, Trait::Kind::Exit, "sports").inside, 100.0 / 150);
        QCOMPARE(traitOf(sports, Trait::Kind::Transition, "sports", "front").inside, 100.0 / 150);
        QCOMPARE(traitOf(sports, Trait::Kind::Symbol, "front").score, 0.0);
        QCOMPARE(traitOf(sports, Trait::Kind::Entry, "front").score, 0.0);
        QCOMPARE(finder.of({rowsFrom(200, 200)}, 5).at(0).kind, Trait::Kind::Bounce);
        QVERIFY(finder.of({}, 5).empty() && finder.of({rowsFrom(0, 500)}, 5).empty());
    }

    void traitsCompareTwoSets() {
        Sequences data = sequencesOf({{"a b", 50}, {"b a", 50}, {"a", 900}});
        const auto first = rowsFrom(0, 50);
        const auto second = rowsFrom(50, 50);
        const auto traits = SequenceTraits(data).of({first, second}, 5);
        QCOMPARE(traits.size(), 3U);
        QCOMPARE(traitOf(traits, Trait::Kind::Entry, "a").inside, 1.0);
        data.ordered = false;
        QVERIFY(SequenceTraits(data).of({first, second}, 5).empty());
    }

    void wordTraitsUseTheKeptWords() {
        Documents data = asDocuments(sequencesOf({{"the orbit orbit", 30}, {"the gun", 50}, {"orbit", 20}}));
        data.words = {"the", "orbits", "guns"};
        const WordTraits finder(data, Vocabulary::choose(data));
        const auto rows = rowsFrom(0, 30);
        const auto traits = finder.of({rows}, 5);
        QCOMPARE(traits.size(), 1U);
        QCOMPARE(traitOf(traits, Trait::Kind::Symbol, "orbits").outside, 20.0 / 70);
        QVERIFY(finder.of({rows, rowsFrom(80, 20)}, 5).empty());
    }

    void rowsAreFoundByAnyOfTheirSymbols() {
        const Sequences data = site();
        const std::vector wanted{data.symbols.find("scores"), data.symbols.find("weather")};
        QCOMPARE(rowsContaining(data, wanted), rowsFrom(0, 200));
        QCOMPARE(rowsContaining(asDocuments(data), wanted), rowsFrom(0, 200));
        QVERIFY(rowsContaining(data, {}).empty());
    }

    void robotsAndBrokenFlowsAreTheMostSurprising() {
        Sequences data = plantSequences({.rows = 2000, .reach = 0.1}).data;
        const Gtm model = trainGtm(data, small);
        data.events.add(std::vector<Index>(2000, 0));
        addSequence(data, "1 16 4 13 1 16");
        const auto surprise = surpriseOfRows(model, data, placeRows(model, data));
        const float highestOrdinary = std::ranges::max(std::span(surprise).first(2000));
        QVERIFY(surprise[2000] > highestOrdinary);
        QVERIFY(surprise[2001] > highestOrdinary);
    }
};

QTEST_APPLESS_MAIN(SequenceExploreTest)
#include "sequence_explore_test.moc"
