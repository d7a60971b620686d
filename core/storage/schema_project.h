#pragma once

#include "core/project/project.h"
#include "core/storage/schema.h"
#include "core/storage/stored_maps.h"

#include <array>

namespace hazemap {

constexpr auto wordsOf(Method /*type*/) {
    using enum Method;
    return std::to_array<Word<Method>>({{Guided, "guided"},
                                        {Som, "som"},
                                        {Psom, "psom"},
                                        {Weighted, "weighted"},
                                        {Gtm, "gtm"},
                                        {Mixture, "mixture"},
                                        {Constrained, "constrained"},
                                        {Simplicial, "simplicial"},
                                        {Global, "global"}});
}

constexpr auto wordsOf(Stage /*type*/) {
    using enum Stage;
    return std::to_array<Word<Stage>>({{Preparing, "preparing"},
                                       {Factors, "factors"},
                                       {Segments, "segments"},
                                       {Maps, "maps"},
                                       {Gtm, "gtm"},
                                       {Ranking, "ranking"},
                                       {Done, "done"}});
}

constexpr auto wordsOf(Measure /*type*/) {
    using enum Measure;
    return std::to_array<Word<Measure>>({{TrainRmse, "train_rmse"},
                                         {TestRmse, "test_rmse"},
                                         {BaselineRmse, "baseline_rmse"},
                                         {Components, "components"},
                                         {MapRmse, "map_rmse"},
                                         {QuantizationError, "quantization_error"},
                                         {EmptyNeurons, "empty_neurons"},
                                         {PriorVariance, "prior_variance"},
                                         {TrainLikelihood, "train_likelihood"},
                                         {TestLikelihood, "test_likelihood"},
                                         {GlobalTrainLikelihood, "global_train_likelihood"},
                                         {GlobalTestLikelihood, "global_test_likelihood"}});
}

void fields(Is<StoredText> auto& self, auto&& visit) {
    visit("form", self.form);
    visit("arguments", self.arguments);
}

void fields(Is<MapId> auto& self, auto&& visit) {
    visit("side", self.side);
    visit("method", self.method);
}

void fields(Is<Holdout> auto& self, auto&& visit) {
    visit("ratings", self.ratings);
    visit("rows", self.rows);
}

void fields(Is<Curve> auto& self, auto&& visit) {
    visit("measure", self.measure);
    visit("method", self.map.method);
    visit("side", self.map.side);
    visit("width", self.width);
    visit("values", self.values);
}

void fields(Is<History> auto& self, auto&& visit) {
    visit("curves", self.curves);
}

void fields(Is<StoredSoms> auto& self, auto&& visit) {
    visit("method", self.method);
    visit("users", self.users);
    visit("items", self.items);
    visit("test_error", self.testError);
    visit("epochs", self.epochs);
    visit("finished", self.finished);
}

void fields(Is<std::map<Stage, double>> auto& self, auto&& visit) {
    for (const auto& [stage, word] : wordsOf(Stage())) {
        double seconds = self.contains(stage) ? self.at(stage) : 0;
        visit(stageKey(stage), seconds);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(self)>>) {
            if (seconds > 0) {
                self[stage] = seconds;
            }
        }
    }
}

template <Is<Model> Self>
void fields(Self& self, auto&& visit) {
    const auto visitPart = [&]<typename Part>(const char* key, Shared<Part>&& part) {
        visit(key, part);
        if constexpr (!std::is_const_v<Self>) {
            if (part) {
                self.parts.emplace_back(part);
            }
        }
    };
    visit("stage", self.stage);
    visit("steps_done", self.progress.done);
    visit("steps_total", self.progress.total);
    visit("exact", self.exact);
    visit("settings", self.settings);
    visit("definition", self.definition);
    visit("holdout", self.holdout);
    visit("history", self.history);
    visit("seconds", self.seconds);
    visit("warnings", self.warnings);
    visitPart("factors", self.template part<Factors>());
    visitPart("factor_scores", self.template part<FactorSummary>());
    visitPart("scaling", self.template part<ColumnScaling>());

    visitPart("rating_space", self.template part<RatingSpace>());
    visitPart("content_space", self.template part<ContentSpace>());
    visitPart("table_space", self.template part<TableSpace>());
    visitPart("segments", self.template part<Segmentation>());
    visitPart("ranker", self.template part<RankingModel>());
    visitPart("ranking_trial", self.template part<RankingTrial>());
    StoredMaps maps = StoredMaps::of(self);
    visit("maps", maps.soms);
    visit("gtm", maps.gtm.model);
    visit("forecast", maps.gtm.blend);
    visit("gtm_method", maps.gtmMethod);
    visit("placement", maps.gtm.placement);
    visit("gtm_scores", maps.gtm.scores);
    visit("gtm_iterations", maps.gtmIterations);
    if constexpr (!std::is_const_v<Self>) {
        maps.addTo(self);
    }
}

void fields(Is<RegionName> auto& self, auto&& visit) {
    visit("cells", self.cells);
    visit("name", self.name);
    visit("given", self.given);
}

void fields(Is<MapNotes> auto& self, auto&& visit) {
    visit("map", self.map);
    visit("region_count", self.regionCount);
    visit("region_of_cell", self.regionOfCell);
    visit("names", self.names);
    visit("selected_cells", self.selectedCells);
}

void fields(Is<Chip> auto& self, auto&& visit) {
    visit("label", self.label);
    visit("side", self.side);
    visit("rows", self.rows);
    visit("excludes", self.excludes);
}

void fields(Is<SubMap> auto& self, auto&& visit) {
    visit("name", self.name);
    visit("project", self.project);
}

void fields(Is<Annotations> auto& self, auto&& visit) {
    visit("maps", self.maps);
    visit("filter", self.filter);
    visit("funnel", self.funnel);
}

void fields(Is<Project> auto& self, auto&& visit) {
    visit("input", self.input);
    visit("settings", self.settings);
    visit("trained", self.trained);
    visit("work", self.work);
    visit("sub_maps", self.subMaps);
}

} // namespace hazemap
