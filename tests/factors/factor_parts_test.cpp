#include "core/factors/fold_in.h"
#include "core/factors/predict.h"
#include "core/factors/sweep.h"
#include "core/factors/transpose.h"
#include "tests/support/planted_ratings.h"
#include "tests/support/trained_factors.h"

#include <QTest>

using namespace hazemap;
using namespace hazemap::vb;

namespace {

auto within(double tolerance) {
    return [tolerance](double a, double b) { return std::abs(a - b) <= tolerance * (1 + std::abs(b)); };
}

/// One user and one item, with one component.
Factors tiny() {
    const auto side = [](float mean, float variance, float bias) {
        return FactorSide{Matrix<float>(1, 1, mean),
                          Matrix<float>(1, 1, variance),
                          {bias},
                          {0.01F},
                          FactorRow{{0}, {1}, -0.5F, 0.2F}};
    };
    return {side(0.5F, 0.1F, 0.2F), side(-1, 0.2F, 0.1F), 3, 2, 0.05F, 1, 5};
}

/// XᵀX · vector, where X has 1/√count at each rating.
std::vector<double> coRated(const SparseRows& ratings, const std::vector<double>& vector) {
    std::vector<double> result(vector.size());
    for (std::size_t user = 0; user < ratings.rowCount(); ++user) {
        double sum = 0;
        for (const Index item : ratings.columnsOf(user)) {
            sum += vector[item] / static_cast<double>(ratings.sizeOf(user));
        }
        for (const Index item : ratings.columnsOf(user)) {
            result[item] += sum;
        }
    }
    return result;
}

} // namespace

class FactorPartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void predictionFollowsTheFormula() {
        const Prediction known = predict(tiny(), 0, 0);
        QCOMPARE(known.mean, 3 + 2 * (-0.5F + 0.2F + 0.1F));
        QCOMPARE(known.sd, 2 * std::sqrt(0.05F + 0.02F + 0.25F * 0.2F + 0.1F + 0.02F));
        QCOMPARE(known.high, known.mean + 1.644854F * known.sd);
        QCOMPARE(known.low, 1.0F);
        QCOMPARE(predict(tiny(), noIndex, 0).mean, 3 + 2 * (-0.5F + 0.1F));
        QVERIFY(predict(tiny(), noIndex, 0).sd > known.sd);
    }

    void neuronsStandInForTheMeans() {
        Matrix<float> codebook(2, 1, 9);
        codebook(1, 0) = -0.25F;
        const std::vector<Index> cell{1};
        const std::vector<Index> unplaced{noIndex};
        QCOMPARE(predict(tiny(), 0, 0, {.users = {&codebook, cell}}).mean, 3 + 2 * (0.25F + 0.3F));
        QCOMPARE(predict(tiny(), 0, 0, {{&codebook, unplaced}, {&codebook, cell}}).mean, 3 + 2 * (-0.125F + 0.3F));
        const std::vector<Rating> ratings{{0, 0, 4.1F}, {0, 0, 1.1F}};
        const RatingScore scored = score(tiny(), ratings, {.users = {&codebook, cell}});
        QVERIFY(within(1e-6)(scored.rmse, std::sqrt(4.5)));
        QCOMPARE(scored.coverage, 0.5);
        QVERIFY(std::isnan(rmse(tiny(), {})));
    }

    void foldingInAKnownUserFindsThemAgain() {
        const SparseRows ratings = test::plantedRatings({.ratingsPerUser = 25});
        for (const FactorForm form : {FactorForm::Default, FactorForm::Paper}) {
            const Factors factors = test::trainFactors(ratings, {form, 3, 400}, 0).factors;
            // Two sweeps after its last rotation, the default form has not quite come to rest.
            const auto close = within(form == FactorForm::Default ? 0.02 : 1e-3);
            const FactorSide folded = foldIn(factors, ratings);
            // The few with less than `fewestRatings` are folded in with a wider prior than they were trained with.
            QVERIFY(factors.fewestRatings < 10);
            for (Index user = 0; user < folded.size(); ++user) {
                if (ratings.sizeOf(user) >= factors.fewestRatings) {
                    QVERIFY(std::ranges::equal(folded[user].means, factors.users[user].means, close));
                    QVERIFY(std::ranges::equal(folded[user].variances, factors.users[user].variances, close));
                    QVERIFY(close(folded[user].bias, factors.users[user].bias));
                }
            }
            const FactorRow nobody = foldIn(factors, {}, {});
            QVERIFY(std::ranges::equal(nobody.means, factors.users.prior.means, within(1e-6)));
            QVERIFY(std::ranges::equal(nobody.variances, factors.users.prior.variances, within(1e-6)));
        }
    }

    void patternsAreSingularVectors() {
        const SparseRows ratings = test::plantedRatings({.items = 40, .ratingsPerUser = 8});
        const SparseRows byItem = ratings.transposed();
        const FactorMatrix patterns = findPatterns({{RatingRows(ratings)}}, {{RatingRows(byItem)}}, 50, 1, {});
        double previous = std::numeric_limits<double>::max();
        for (std::size_t k = 0; k < patterns.stride(); ++k) {
            std::vector<double> vector(40);
            for (std::size_t item = 0; item < vector.size(); ++item) {
                vector[item] = patterns.row(item)[k];
            }
            const std::vector<double> image = coRated(ratings, vector);
            const double value = std::inner_product(vector.begin(), vector.end(), image.begin(), 0.0);
            QVERIFY(within(1e-3)(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0), k < 40));
            QVERIFY(std::ranges::equal(image, vector, within(1e-2), {}, [value](double x) { return value * x; }));
            QVERIFY(value <= previous + 1e-3);
            previous = value;
        }
    }

    void bandsGiveTheSameSweepAsOneMatrix() {
        const SparseRows ratings = test::plantedRatings({.users = 26'000, .items = 50, .ratingsPerUser = 6});
        const std::vector<Offset> skipped = holdOutRatings(ratings, {}, {.fraction = 0.2});
        const std::vector<ItemBand> bands = transposeInBands(RatingRows(ratings), {});
        QCOMPARE(bands.size(), 3U);
        std::vector<std::vector<Offset>> skippedByBand(bands.size());
        Bands banded;
        for (std::size_t band = 0; band < bands.size(); ++band) {
            skippedByBand[band] = bands[band].entriesOf(ratingsAt(ratings, skipped), {});
            banded.bands.emplace_back(bands[band].byItem, skippedByBand[band]);
        }
        SparseRows kept{.columnCount = ratings.columnCount};
        for (Index user = 0; user < ratings.rowCount(); ++user) {
            for (Offset entry = ratings.offsets[user]; entry < ratings.offsets[user + 1]; ++entry) {
                if (!std::ranges::binary_search(skipped, entry)) {
                    kept.add(ratings.columns[entry], ratings.values[entry]);
                }
            }
            kept.endRow();
        }
        const SparseRows byItem = kept.transposed();
        const RatingViews whole{{{RatingRows(kept)}}, {{RatingRows(byItem)}}};

        const FactorMatrix patterns = findPatterns(whole.byItem, whole.byUser, Features::patternCount, 1, {});
        Problem problem{.items = featuresOf(whole.byItem, patterns, {})};
        QVERIFY(std::ranges::equal(featuresOf(banded, patterns, {}).values.values(), problem.items.values.values(),
                                   within(1e-4)));
        Fit fit = startFit(problem, whole, FactorForm::Default, 9, 1, {});
        std::ranges::fill(fit.items.priorWeights.values(), 0.1F);
        const Sweep expected = sweep(whole.byItem, problem.items, fit.items, fit.users, {}, {});
        const Sweep actual = sweep(banded, problem.items, fit.items, fit.users, {}, {});
        QVERIFY(std::ranges::equal(actual.side.means.values(), expected.side.means.values(), within(1e-3)));
        QVERIFY(std::ranges::equal(actual.side.variances.values(), expected.side.variances.values(), within(1e-5)));
        QVERIFY(within(1e-3)(actual.statistics.squaredErrors, expected.statistics.squaredErrors));
        QVERIFY(std::ranges::equal(actual.statistics.featuresByMeans.total.values(),
                                   expected.statistics.featuresByMeans.total.values(), within(1e-3)));
    }
};

QTEST_APPLESS_MAIN(FactorPartsTest)
#include "factor_parts_test.moc"
