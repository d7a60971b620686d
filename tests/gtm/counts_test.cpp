#include "core/gtm/counts.h"
#include "tests/gtm/dense_gtm.h"
#include "tests/support/planted_sequences.h"

#include <QTest>

using namespace hazemap;
using namespace hazemap::test;

namespace {

Chain chainOf(const SymbolRows& data, Index order, std::size_t maxPairs = 1000) {
    return Chain::estimate(Vocabulary::choose(data), order, true, data, {}, maxPairs);
}

/// `rare` symbols that occur once each, after one that occurs `common` times.
Sequences longTail(Index common, Index rare) {
    Sequences data{.symbols = StringList::numbered(rare + 1)};
    data.events.add(std::vector<Index>(common));
    std::vector<Index> tail(rare);
    std::iota(tail.begin(), tail.end(), 1);
    data.events.add(tail);
    return data;
}

} // namespace

class CountsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theRarestSymbolsPool() {
        const Sequences data = sequencesOf({{"c b b a a a (other) a", 1}, {"unseen unseen unseen", 1}});
        const Vocabulary vocabulary = Vocabulary::choose(data, {false, true}, 2);
        QVERIFY(vocabulary.consistent());
        QCOMPARE(vocabulary.symbols, StringList({"a", "b", "(other)"}));
        QCOMPARE(vocabulary.pooledSymbols, 2U);
        QCOMPARE(vocabulary.pooledShare, 0.25);
        QCOMPARE(vocabulary.encode({"new", "b", "c", "a"}), std::vector<Index>({2, 1, 2, 0}));
        QVERIFY(vocabulary.label(3) == "(end)");
    }

    void theDefaultCapRisesWhenItWouldPoolTooMuch() {
        QCOMPARE(Vocabulary::choose(longTail(2000, 1000)).size(), 501U);
        QCOMPARE(Vocabulary::choose(longTail(1000, 1000)).size(), 1002U);
        QCOMPARE(Vocabulary::choose(longTail(1000, 1000), {}, 500).size(), 501U);
    }

    void veryRareAndVeryCommonWordsGo() {
        const Documents data = asDocuments(sequencesOf({{"the cat", 5}, {"the dog dog", 4}, {"the typo", 1}}));
        const Vocabulary vocabulary = Vocabulary::choose(data);
        QCOMPARE(vocabulary.symbols, StringList({"dog", "cat"}));
        QCOMPARE(vocabulary.encode({"the", "cat"}), std::vector<Index>({noIndex, 1}));
        const Documents alone = asDocuments(sequencesOf({{"one text", 1}}));
        QCOMPARE(Vocabulary::choose(alone).size(), 2U);
    }

    void theGlobalChainIsCountsBackedOffToTheUnigram() {
        const Chain chain = chainOf(sequencesOf({{"a a b", 30}, {"a", 10}}), 1);
        QVERIFY(chain.consistent());
        const double unigramOfB = 30.1 / 140.4;
        QVERIFY(near(chain.probability(0, 1), (30 + 5 * unigramOfB) / 75, 1e-6));
        QVERIFY(near(chain.probability(1, 1), 5 * unigramOfB / 35, 1e-6));
    }

    void everyContextSumsToOneHoweverFewPairsAreModelled() {
        const Sequences data = plantSequences({}).data;
        for (const Index order : {0U, 1U}) {
            for (const std::size_t maxPairs : {0, 10, 1000}) {
                const Chain chain = chainOf(data, order, maxPairs);
                QVERIFY(chain.consistent());
                QVERIFY(chain.modelled.entries.size() <= maxPairs);
                for (Index context = 0; context < chain.contextCount(); ++context) {
                    const auto all = chain.probabilities(context);
                    QVERIFY(std::ranges::min(all) > 0);
                    QVERIFY(near(std::reduce(all.begin(), all.end()), 1));
                    QVERIFY(near(std::reduce(chain.global.begin() + chain.firstFeature(context),
                                             chain.global.begin() + chain.remainder(context) + 1),
                                 1));
                }
            }
        }
    }

    void aNewSymbolIsAsLikelyAsThoseSeenOnce() {
        const Chain chain = chainOf(longTail(300, 100), 0);
        QVERIFY(near(chain.unigram[chain.vocabulary.other()], 0.2, 0.01));
    }

    void rowsWithTheSamePairsMerge() {
        const Sequences data = sequencesOf({{"a b a a", 2}, {"a a b a", 1}, {"b a a a", 1}});
        const Counts counts = Counts::ofAll(chainOf(data, 1), data, {false, true, false, false});
        const auto& distinctOf = counts.merged->distinctOf;
        QCOMPARE(counts.size(), 2U);
        QCOMPARE(distinctOf[0], distinctOf[2]);
        QCOMPARE(counts.trainingCopies[distinctOf[0]], 2U);
        QCOMPARE(counts.heldOutCopies[distinctOf[0]], 1U);
        QCOMPARE(counts.trainingCopies[distinctOf[3]], 1U);
        QCOMPARE(Counts::ofAll(chainOf(data, 0), data).size(), 1U);
    }

    void rowsThatDifferWithinARemainderDoNot() {
        const Sequences data = sequencesOf({{"a", 3}, {"b", 1}});
        const Counts counts = Counts::ofAll(chainOf(data, 0, 0), data);
        const auto& distinctOf = counts.merged->distinctOf;
        QVERIFY(counts.globalLogLikelihood[distinctOf[0]] > counts.globalLogLikelihood[distinctOf[3]]);
    }
};

QTEST_APPLESS_MAIN(CountsTest)
#include "counts_test.moc"
