#include "core/factors/fold_in.h"
#include "core/factors/predict.h"
#include "tests/support/planted_ratings.h"
#include "tests/support/trained_factors.h"

#include <QTest>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <thread>

using namespace hazemap;
using test::plantedRatings;
using test::trainFactors;

namespace {

SparseRows dense(Index users, Index items, const auto& valueAt) {
    SparseRows ratings{.columnCount = items};
    for (Index user = 0; user < users; ++user) {
        for (Index item = 0; item < items; ++item) {
            ratings.add(item, static_cast<float>(valueAt(user, item)));
        }
        ratings.endRow();
    }
    return ratings;
}

bool sound(const FactorSide& side) {
    const auto finite = [](float value) { return std::isfinite(value); };
    const auto positive = [](float value) { return std::isfinite(value) && value > 0; };
    return side.consistent() && std::ranges::all_of(side.means.values(), finite) &&
           std::ranges::all_of(side.variances.values(), positive) && std::ranges::all_of(side.biases, finite) &&
           std::ranges::all_of(side.prior.means, finite) && std::ranges::all_of(side.prior.variances, positive);
}

bool sound(const Factors& factors) {
    const Prediction unseen = predict(factors, noIndex, noIndex);
    return factors.consistent() && sound(factors.users) && sound(factors.items) && std::isfinite(unseen.sd) &&
           unseen.low <= unseen.mean && unseen.mean <= unseen.high;
}

double columnVariance(const Matrix<float>& matrix, std::size_t col) {
    double sum = 0;
    double squares = 0;
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        sum += matrix(row, col);
        squares += std::pow(matrix(row, col), 2);
    }
    const auto count = static_cast<double>(matrix.rows());
    return squares / count - std::pow(sum / count, 2);
}

} // namespace

class FactorTrainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recoversPlantedFactors() {
        const auto [factors, summary, history, test] = trainFactors(plantedRatings({.users = 800}));
        QVERIFY(sound(factors));
        QVERIFY2(summary.testRmse < 0.57, qPrintable(QString::number(summary.testRmse))); // the noise alone is 0.5
        QVERIFY(summary.biasRmse > 1);
        QVERIFY(summary.beatsBiases);
        QVERIFY(summary.coverage > 0.87 && summary.coverage < 0.93);
        QVERIFY(summary.components >= 3 && summary.components <= 10);
        QVERIFY(history.front().choosing && !history.back().choosing);
        QCOMPARE(std::ranges::count(history, false, &FactorStep::choosing), summary.iterations);
        QVERIFY(std::abs(history.back().testRmse - summary.testRmse) < 1e-3);
        QVERIFY(std::abs(history.back().trainRmse - summary.trainRmse) < 1e-3);
        const auto spread = [&users = factors.users, &items = factors.items](std::size_t k) {
            return columnVariance(users.means, k) + columnVariance(items.means, k);
        };
        QVERIFY(spread(0) > spread(1) && spread(1) > spread(2));
    }

    void learnsALowNoiseLevel() {
        const FactorSummary summary = trainFactors(plantedRatings({.noise = 0.05F})).summary;
        QVERIFY2(summary.testRmse < 0.08, qPrintable(QString::number(summary.testRmse)));
        QVERIFY2(summary.coverage > 0.85 && summary.coverage < 0.95, qPrintable(QString::number(summary.coverage)));
    }

    void saysWhenThereIsNothingToFind() {
        const SparseRows noise = plantedRatings({.components = 0, .noise = 1});
        const FactorSummary summary = trainFactors(noise).summary;
        QVERIFY(!summary.beatsBiases);
        QVERIFY(summary.testRmse < 1.01 * summary.biasRmse);
        QVERIFY2(summary.coverage > 0.87 && summary.coverage < 0.93, qPrintable(QString::number(summary.coverage)));
        QVERIFY(summary.components >= 2);
        const FactorSummary unscored = trainFactors(noise, {}, 0).summary;
        QVERIFY(!unscored.beatsBiases);
        QVERIFY(std::isnan(unscored.testRmse) && std::isnan(unscored.biasRmse) && std::isnan(unscored.coverage));
    }

    void paperFormPrunesAndHasNoItemBiases() {
        const auto trained = trainFactors(plantedRatings({}), {FactorForm::Paper, 10, 300});
        const Factors& factors = trained.factors;
        QVERIFY(sound(factors));
        QCOMPARE(trained.summary.components, 4); // three planted, and one that stands in for the item biases
        QVERIFY(trained.summary.testRmse < 0.6);
        QVERIFY(std::ranges::all_of(factors.items.biases, [](float bias) { return bias == 0; }));
        QCOMPARE(factors.items.prior.variances, std::vector<float>(4, 1));
        QCOMPARE(factors.users.prior.means, std::vector<float>(4, 0));
    }

    void endsWhereTheExactCoordinateStepStandsStill() {
        const SparseRows ratings = plantedRatings({});
        const Factors factors = trainFactors(ratings, {FactorForm::Paper, 4, 400}, 0).factors;
        for (Index user = 0; user < ratings.rowCount(); user += 7) {
            const FactorView a = factors.users[user];
            for (std::size_t k = 0; k < factors.components(); ++k) {
                double precision = 1 / factors.users.prior.variances[k];
                double pull = 0;
                for (Offset entry = ratings.offsets[user]; entry < ratings.offsets[user + 1]; ++entry) {
                    const FactorView s = factors.items[ratings.columns[entry]];
                    const double others = std::inner_product(a.means.begin(), a.means.end(), s.means.begin(), 0.0) +
                                          a.bias - a.means[k] * s.means[k];
                    precision += (s.means[k] * s.means[k] + s.variances[k]) / factors.noise;
                    pull += s.means[k] * ((ratings.values[entry] - factors.offset) / factors.scale - others);
                }
                QVERIFY(std::abs(pull / factors.noise / precision - a.means[k]) < 2e-3);
                QVERIFY(std::abs(precision * a.variances[k] - 1) < 1e-2);
            }
        }
    }

    void heldOutRatingsLeaveNoTrace() {
        const SparseRows whole = plantedRatings({});
        SparseRows altered = whole;
        for (const Offset entry : holdOutRatings(whole, {}, {.fraction = 0.1})) {
            altered.values[entry] = 1000;
        }
        QVERIFY(trainFactors(altered).factors == trainFactors(whole).factors);
    }

    void oneSeedGivesOneResultOnAnyThreadCount() {
        const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 5);
        for (const Index users : {1000, 17'000}) { // the larger is swept in bands
            const SparseRows ratings = plantedRatings({.users = users, .items = 60, .ratingsPerUser = 12});
            const auto trainOn = [&](int count, std::uint64_t seed) {
                return tbb::task_arena(count).execute([&] { return trainFactors(ratings, {.seed = seed}).factors; });
            };
            const Factors one = trainOn(1, 7);
            QVERIFY(one == trainOn(5, 7));
            QVERIFY(one != trainOn(5, 8));
        }
    }

    void aRunThatIsStoppedAgainAndAgainEqualsAWholeOne() {
        const SparseRows ratings = plantedRatings({.users = 1500});
        FactorTrainer trainer({ratings, {}, {}}, {});
        QVERIFY(sound(trainer.model()));
        for (int delay = 0; !trainer.progress().finished(); delay = (delay + 130) % 900) {
            std::stop_source source;
            const std::jthread stopper([&source, delay] {
                std::this_thread::sleep_for(std::chrono::microseconds(delay));
                source.request_stop();
            });
            const int before = trainer.progress().done;
            if (!trainer.step(source.get_token())) {
                QCOMPARE(trainer.progress().done, before);
                QVERIFY(sound(trainer.model()));
                QVERIFY(!trainer.step(source.get_token()));
                QVERIFY(trainer.step({}));
            }
            QCOMPARE(trainer.progress().done, before + 1);
        }
        QVERIFY(trainer.model() == trainFactors(ratings, {}, 0).factors);
    }

    void theUnitOfTheRatingsDoesNotMatter() {
        const SparseRows ratings = plantedRatings({});
        const double usual = trainFactors(ratings, {.components = 5}).summary.testRmse;
        for (const float unit : {1e-20F, 1e20F}) {
            SparseRows scaled = ratings;
            std::ranges::for_each(scaled.values, [unit](float& value) { value = (value - 1000) * unit; });
            QVERIFY(std::abs(trainFactors(scaled, {.components = 5}).summary.testRmse / unit - usual) < 1e-3);
        }
    }

    void degenerateDataStaysFinite() {
        const auto varied = [](Index user, Index item) { return (user * 7 + item * 3) % 5; };
        SparseRows diagonal{.columnCount = 90}; // the last ten items and the last user have no ratings
        for (Index user = 0; user < 80; ++user) {
            diagonal.add(user, static_cast<float>(user % 5));
            diagonal.endRow();
        }
        diagonal.endRow();
        const std::vector<SparseRows> cases{dense(1, 1, varied),
                                            dense(1, 70, varied),
                                            dense(70, 1, varied),
                                            dense(3, 3, varied),
                                            dense(30, 20, [](Index, Index) { return 4; }),
                                            dense(30, 20, [](Index, Index) { return 0; }),
                                            dense(30, 20, [](Index user, Index item) { return user * item; }),
                                            diagonal};
        for (const SparseRows& ratings : cases) {
            for (const FactorOptions options :
                 {FactorOptions{}, FactorOptions{.components = 1, .iterations = 1},
                  FactorOptions{.components = 70, .iterations = 60}, FactorOptions{FactorForm::Paper, 10, 400}}) {
                const auto trained = trainFactors(ratings, options);
                QVERIFY(sound(trained.factors));
                QVERIFY(sound(foldIn(trained.factors, ratings)));
                QVERIFY(std::isfinite(trained.summary.trainRmse));
            }
        }
        QCOMPARE(predict(trainFactors(cases[4]).factors, 0, 0).mean, 4.0F);
    }
};

QTEST_APPLESS_MAIN(FactorTrainerTest)
#include "factor_trainer_test.moc"
