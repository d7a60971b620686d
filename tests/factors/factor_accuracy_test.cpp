#include "core/factors/factor_trainer.h"
#include "core/factors/fold_in.h"
#include "core/factors/predict.h"
#include "tests/support/movielens.h"

#include <QTest>

#include <numeric>

using namespace hazemap;
using test::MovieLensSplit;

namespace {

std::pair<Factors, FactorSummary> train(const MovieLensSplit& split, const FactorOptions& options = {}) {
    FactorTrainer trainer({split.byUser, {}, split.test}, options);
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
    return {trainer.model(), trainer.summary()};
}

} // namespace

/// Needs MovieLens 100k.
class FactorAccuracyTest : public QObject {
    Q_OBJECT

    std::vector<Rating> lines_ = test::movieLensLines("u.data");

private Q_SLOTS:
    void initTestCase() {
        if (lines_.empty()) {
            QSKIP("HAZEMAP_DATA has no ml-100k");
        }
    }

    void fiveFolds() {
        for (const int components : {0, 20}) {
            double error = 0;
            double coverage = 0;
            for (std::size_t fold = 0; fold < 5; ++fold) {
                const auto summary = train(MovieLensSplit::fold(lines_, fold), {.components = components}).second;
                error += summary.testRmse / 5;
                coverage += summary.coverage / 5;
            }
            qInfo("components %d: RMSE %.4f, coverage %.3f", components, error, coverage);
            QVERIFY(error <= 0.881);
            QVERIFY(coverage >= 0.88 && coverage <= 0.93);
        }
    }

    void thinRatingsKeepTheirComponents() {
        std::vector<Rating> fifth;
        for (std::size_t line = 0; line < lines_.size(); line += 5) {
            fifth.push_back(lines_[line]);
        }
        for (const int components : {0, 20}) {
            const auto summary = train(MovieLensSplit::every(fifth, 10), {.components = components}).second;
            qInfo("components %d: RMSE %.4f, biases %.4f", components, summary.testRmse, summary.biasRmse);
            QVERIFY(summary.testRmse <= 0.9915);
            QVERIFY(summary.beatsBiases);
        }
    }

    void paperFormReachesThePublishedErrors() {
        const auto summary = train(MovieLensSplit::every(lines_, 20), FactorOptions::paper()).second;
        qInfo("train %.4f, test %.4f", summary.trainRmse, summary.testRmse);
        QVERIFY(std::abs(summary.trainRmse - 0.7678) < 0.01);
        QVERIFY(std::abs(summary.testRmse - 0.8878) < 0.005);
    }

    /// Every user of MovieLens has 20 ratings or more, so these lie outside all that training has seen.
    void newUsersWithFewRatingsDoNoWorseThanItemMeans() {
        std::vector<Rating> known;
        std::vector<std::vector<Rating>> newcomers(943);
        for (const Rating& rating : lines_) {
            (rating.user % 5 == 0 ? newcomers[rating.user] : known).push_back(rating);
        }
        std::erase_if(newcomers, [](const auto& ratings) { return ratings.empty(); });
        const MovieLensSplit split = MovieLensSplit::every(known, known.size());
        const Factors factors = train(split).first;
        const SparseRows byItem = split.byUser.transposed();
        for (const std::size_t given : {0, 1, 3}) {
            double ours = 0;
            double ofMeans = 0;
            for (const std::vector<Rating>& ratings : newcomers) {
                std::vector<Index> items;
                std::vector<float> values;
                for (const Rating& rating : std::span(ratings).first(given)) {
                    items.push_back(rating.item);
                    values.push_back(rating.value);
                }
                const FactorRow user = foldIn(factors, items, values);
                for (const Rating& rating : std::span(ratings).last(15)) {
                    const auto others = byItem.valuesOf(rating.item);
                    const double mean = std::accumulate(others.begin(), others.end(), 5 * factors.offset) /
                                        static_cast<double>(others.size() + 5);
                    ours += std::pow(predict(factors, user, factors.items[rating.item]).mean - rating.value, 2);
                    ofMeans += std::pow(mean - rating.value, 2);
                }
            }
            qInfo("%zu ratings: %.3f of the item means' RMSE", given, std::sqrt(ours / ofMeans));
            QVERIFY(std::sqrt(ours / ofMeans) < (given < 3 ? 1.01 : 0.99));
        }
    }
};

QTEST_APPLESS_MAIN(FactorAccuracyTest)
#include "factor_accuracy_test.moc"
