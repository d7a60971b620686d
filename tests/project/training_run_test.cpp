#include "core/examples/examples.h"
#include "core/experiments/experiment_results.h"
#include "core/model/new_rows.h"
#include "core/model/ranking_scores.h"
#include "core/scene/atlases.h"
#include "tests/project/sample_projects.h"

#include <tbb/global_control.h>

#include <set>
#include <thread>

using namespace hazemap;
using namespace hazemap::test;

namespace {

ExperimentResults runAll(const Project& project, const ExperimentPlan& plan) {
    Experiment experiment(project.input, plan);
    while (!experiment.finished()) {
        experiment.step();
    }
    return experiment.results();
}

/// The share of rows whose cell holds only rows of their own planted group.
double purity(const Project& project) {
    const MapId map = project.chooseMap();
    const std::vector<Index> cells = makeAtlas(project, map)->cells().cellOfRow;
    std::map<Index, std::set<std::size_t>> groupsOfCell;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        groupsOfCell[cells[row]].insert(row % 3);
    }
    const auto pure = std::ranges::count_if(cells, [&](Index cell) { return groupsOfCell[cell].size() == 1; });
    return static_cast<double>(pure) / static_cast<double>(cells.size());
}

} // namespace

class TrainingRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsThePlantedGroups_data() { addKinds(); }
    void findsThePlantedGroups() {
        QFETCH(DataKind, kind);
        const Project project = trained(sampleProject(kind, {}, 150));
        QVERIFY(project.trained->isFinal() && project.trained->exact && fits(*project.trained, project.data()));
        QVERIFY2(purity(project) > 0.9, qPrintable(QString::number(purity(project))));
        QVERIFY(project.trained->warnings.empty());
    }

    void oneThreadEqualsMany_data() { addKinds(); }
    void oneThreadEqualsMany() {
        QFETCH(DataKind, kind);
        const tbb::global_control allowFour(tbb::global_control::max_allowed_parallelism, 4);
        const QByteArray one = bytesOf(trained(sampleProject(kind, {{"threads", "1"}}, 900)));
        QVERIFY(one == bytesOf(trained(sampleProject(kind, {{"threads", "4"}}, 900))));
    }

    void stopsAndLiveViewsChangeNothing_data() { addKinds(); }
    void stopsAndLiveViewsChangeNothing() {
        QFETCH(DataKind, kind);
        Project project = sampleProject(kind, {}, 900);
        if (kind == DataKind::Ratings) {
            project.settings.set("methods", "guided,som,psom,weighted");
        }
        TrainingRun run(project);
        for (int attempt = 0; !run.finished(); ++attempt) {
            std::stop_source source;
            const std::jthread stopper([&source, attempt] {
                std::this_thread::sleep_for(std::chrono::microseconds(attempt % 8 * 40));
                source.request_stop();
            });
            if (!run.step(source.get_token())) {
                QVERIFY(fits(*run.result(), project.data()));
                QVERIFY(run.step());
            }
            QVERIFY(fits(*run.snapshot(), project.data()));
        }
        QVERIFY(bytesOf(withModel(project, run.result())) == bytesOf(trained(project)));
    }

    void aStoppedRunKeepsItsLastEpoch() {
        const Project project = sampleProject(DataKind::Ratings, {{"methods", "weighted"}});
        TrainingRun run(project);
        while (run.stage() != Stage::Maps || run.progress().done < 5) {
            run.step();
        }
        std::stop_source source;
        source.request_stop();
        QVERIFY(!run.step(source.get_token()));
        const Project stopped = withModel(project, run.result());
        const Model& result = *stopped.trained;
        QVERIFY(result.exact && !result.isFinal() && !result.maps.at(0).finished);
        QCOMPARE(result.history->find(Measure::MapRmse, stopped.chooseMap())->steps(), 5U);
        const SomMap& map = *stopped.map(stopped.chooseMap()).som();
        QCOMPARE(map.cellOfRow, map.place(somRowsOf(project.data(), result, stopped.chooseMap()).samples));
        QVERIFY(bytesOf(trained(stopped)) == bytesOf(trained(project)));
    }

    void furtherMethodsReuseWhatIsUnchanged() {
        Project project = trained(sampleProject(DataKind::Ratings, {{"methods", "weighted"}}));
        const MapId weighted = project.chooseMap();
        project.work.edit(weighted).names = {{{0, 1}, "Sailors"}};
        project.settings.set("methods", "som,weighted,psom");
        const Project compared = trained(project);
        QCOMPARE(compared.part<Factors>(), project.part<Factors>());
        QCOMPARE(compared.map(weighted).som(), project.map(weighted).som());
        QCOMPARE(compared.work.of(weighted).names, project.work.of(weighted).names);
        Project fresh = trained({project.input, project.settings});
        fresh.work = compared.work;
        QVERIFY(bytesOf(compared) == bytesOf(fresh));

        project.settings.set("size", "3x3");
        const Project smaller = trained(project);
        QCOMPARE(smaller.part<Factors>(), project.part<Factors>());
        QCOMPARE(smaller.map(weighted).lattice().size(), 9U);
        QCOMPARE(smaller.part<RankingModel>(), project.part<RankingModel>());
        project.settings.set("seed", "2");
        QVERIFY(*train(project)->part<Factors>() != *project.part<Factors>());
    }

    void aModelOfOtherCodeIsNotReused() {
        Project project = trained(sampleProject(DataKind::Ratings));
        QCOMPARE(train(project)->part<Factors>(), project.part<Factors>());
        Model older = *project.trained;
        older.definition = "other";
        project.trained = std::make_shared<const Model>(older);
        QVERIFY(train(project)->part<Factors>() != project.part<Factors>());
    }

    void aTestFileIsScoredAndReadAgainWhenItChanges() {
        const Scratch scratch;
        const QString test = scratch.write("test.csv", "user,item,rating\nu0,m0,5\nnew,m1,1\n");
        const Project project = trained(sampleProject(DataKind::Ratings, {{"holdout", "0"}, {"test", test}}));
        const auto& known = std::get<Ratings>(project.data());
        const double first = predict(project.factors(), 0, known.items.ids.find("m0")).mean - 5;
        const double second = predict(project.factors(), noIndex, known.items.ids.find("m1")).mean - 1;
        QVERIFY(std::abs(project.trained->part<FactorSummary>()->testRmse - std::hypot(first, second) / std::sqrt(2)) <
                1e-5);
        scratch.write("test.csv", "user,item,rating\nu0,m0,1\nu3,m0,1\n");
        QVERIFY(train(project)->part<FactorSummary>()->testRmse > 3);
        scratch.write("test.csv", "user,item,rating\nU0,m0,1\nU3,m0,1\n");
        QVERIFY(train(project)->warnings.at(0).shown().endsWith("not in the data: 2 of 2."));
    }

    void aTestFileOfPairsHoldsTheirRatingsOut() {
        const Scratch scratch;
        Project project = sampleProject(DataKind::Ratings, {{"holdout", "0"}});
        const auto& known = std::get<Ratings>(project.data());
        const std::string pair =
            std::string(known.users.ids[0]).append(",").append(known.items.ids[known.byUser.columns[1]]);
        project.settings.set("test",
                             scratch.write("probe.csv", "user,item\nnew,m1\n" + QByteArray::fromStdString(pair)));
        const auto holdout = train(project)->holdout;
        QCOMPARE(holdout->ratings, std::vector<Offset>{1});
        QCOMPARE(holdout->scored.at(0).value, known.byUser.values[1]);
    }

    void heldOutTableRowsAreOnTheMap() {
        const Project project = trained(sampleProject(DataKind::Table, {{"holdout", "0.5"}, {"methods", "som"}}));
        QCOMPARE(project.trained->holdout->rows.size(), 30U);
        const SomMap& map = *project.map(project.chooseMap()).som();
        QCOMPARE(map.cellOfRow, map.place(somRowsOf(project.data(), *project.trained, {}).samples));
        QVERIFY(project.trained->maps[0].testError > 0 && project.trained->maps[0].testError < 0.5);
    }

    void examplesAreRepeatableAndHoldStructure() {
        for (const Example& example : examples()) {
            const Project project{std::make_shared<const Imported>(makeExample(example.name)),
                                  {{"methods", "none"}, {"components", "8"}, {"iterations", "30"}}};

            QVERIFY(std::visit([](const auto& data) { return data.consistent(); }, project.data()));
            QVERIFY(bytesOf({project.input}) == bytesOf({std::make_shared<const Imported>(makeExample(example.name))}));
            const std::shared_ptr<const Model> result = train(project);
            QVERIFY(
                project.can(Ability::Chains) ? result->maps[0].gtm()->scores.logLikelihood >
                                                   result->maps[0].gtm()->scores.globalLogLikelihood + 0.5
                : !project.can(Ability::Stars)
                    ? scoreTrial(*result->part<RankingTrial>(), result->part<RankingTrial>()->ours)[0].ndcg >
                          2 * scoreTrial(*result->part<RankingTrial>(), result->part<RankingTrial>()->popular)[0].ndcg
                    : result->part<FactorSummary>()->testRmse < result->part<FactorSummary>()->biasRmse - 0.1);
        }
    }

    void anExperimentGivesTheScoresOfSingleRuns() {
        const Project project = sampleProject(DataKind::Ratings);
        const ExperimentResults results = runAll(
            project, {.settings = project.settings, .variants = {"som", "psom"}, .sizes = {"2x2", "4x4"}, .seeds = 2});
        QCOMPARE(results.rows.size(), 8U);
        std::vector<double> alone;
        for (const char* seed : {"1", "2"}) {
            const Settings settings{{"methods", "psom"}, {"size", "4x4"}, {"seed", seed}};
            alone.push_back(train(sampleProject(DataKind::Ratings, settings))->maps[0].testError);
        }
        const std::vector<SpreadSeries> series = seriesOf(results, Score::MapRmse, SweepAxis::Size);
        QCOMPARE(series.size(), 2U);
        const SpreadPoint& point = series[1].points.at(1);
        QCOMPARE(point.x, 16.0);
        QCOMPARE(point.mean, (alone[0] + alone[1]) / 2);
        QCOMPARE(point.sd, std::abs(alone[0] - alone[1]) / std::sqrt(2));
        QVERIFY(!publishedScore(results, {"som", "10x10"}, Score::MapRmse));
    }

    void trainingSizesShareTheirTestData_data() { addKinds(); }
    void trainingSizesShareTheirTestData() {
        QFETCH(DataKind, kind);
        const Project project = sampleProject(kind, {}, 300);
        const std::size_t few = kind == DataKind::Ratings ? 600 : (kind == DataKind::Choices ? 400 : 12);
        const ExperimentResults results =
            runAll(project, {.settings = project.settings, .trainSizes = {few, 1'000'000}});
        QVERIFY(std::abs(static_cast<double>(results.rows[0].trainSize) / static_cast<double>(few) - 1) < 0.01);
        const Score error = kind == DataKind::Ratings   ? Score::MapRmse
                            : kind == DataKind::Choices ? Score::Ndcg
                            : kind == DataKind::Table   ? Score::TestQuantization
                                                        : Score::Perplexity;
        const std::vector<SpreadPoint> points = seriesOf(results, error, SweepAxis::TrainSize).at(0).points;
        QCOMPARE(points.at(0).mean > points.at(1).mean, error != Score::Ndcg);
        const std::shared_ptr<const Model> whole = train(project);
        QCOMPARE(points[1].mean,
                 project.can(Ability::Chains)
                     ? whole->maps[0].gtm()->scores.perplexity
                     : (error == Score::Ndcg
                            ? scoreTrial(*whole->part<RankingTrial>(), whole->part<RankingTrial>()->ours)[0].ndcg
                            : whole->maps[0].testError));
    }
};

QTEST_GUILESS_MAIN(TrainingRunTest)
#include "training_run_test.moc"
