#pragma once

#include "core/model/model.h"
#include "core/storage/schema.h"

#include <array>

namespace hazemap {

constexpr auto wordsOf(Grid /*type*/) {
    using enum Grid;
    return std::to_array<Word<Grid>>({{Rect, "rect"}, {Hex, "hex"}});
}

constexpr auto wordsOf(Topology /*type*/) {
    using enum Topology;
    return std::to_array<Word<Topology>>(
        {{Sheet, "sheet"}, {Cylinder, "cylinder"}, {Torus, "torus"}, {Ring, "ring"}, {Hub, "hub"}, {Disc, "disc"}});
}

constexpr auto wordsOf(SomMethod /*type*/) {
    using enum SomMethod;
    return std::to_array<Word<SomMethod>>({{Som, "som"}, {Psom, "psom"}, {Weighted, "weighted"}});
}

constexpr auto wordsOf(GtmKind /*type*/) {
    using enum GtmKind;
    return std::to_array<Word<GtmKind>>({{Gtm, "gtm"},
                                         {Mixture, "mixture"},
                                         {Constrained, "constrained"},
                                         {Simplicial, "simplicial"},
                                         {Global, "global"}});
}

void fields(Is<Lattice> auto& self, auto&& visit) {
    visit("rows", self.rows);
    visit("cols", self.cols);
    visit("grid", self.grid);
    visit("topology", self.topology);
}

void fields(Is<FactorRow> auto& self, auto&& visit) {
    visit("means", self.means);
    visit("variances", self.variances);
    visit("bias", self.bias);
    visit("bias_variance", self.biasVariance);
}

void fields(Is<FactorSide> auto& self, auto&& visit) {
    visit("means", self.means);
    visit("variances", self.variances);
    visit("biases", self.biases);
    visit("bias_variances", self.biasVariances);
    visit("prior", self.prior);
}

void fields(Is<Factors> auto& self, auto&& visit) {
    visit("users", self.users);
    visit("items", self.items);
    visit("offset", self.offset);
    visit("scale", self.scale);
    visit("noise", self.noise);
    visit("lowest", self.lowest);
    visit("highest", self.highest);
    visit("patterns", self.patterns);

    visit("prior_weights", self.priorWeights);
    visit("prior_base", self.priorBase);
    visit("fewest_ratings", self.fewestRatings);
}

void fields(Is<FactorSummary> auto& self, auto&& visit) {
    visit("train_rmse", self.trainRmse);
    visit("test_rmse", self.testRmse);
    visit("bias_rmse", self.biasRmse);
    visit("coverage", self.coverage);
    visit("components", self.components);
    visit("iterations", self.iterations);
    visit("beats_biases", self.beatsBiases);
}

void fields(Is<ColumnScaling> auto& self, auto&& visit) {
    visit("columns", self.columns);
    visit("offsets", self.offsets);
    visit("scales", self.scales);
    visit("origins", self.origins);
    visit("knees", self.knees);
    visit("bound", self.bound);
    visit("row_magnitude", self.rowMagnitude);
}

void fields(Is<SomMap> auto& self, auto&& visit) {
    visit("method", self.method);
    visit("lattice", self.lattice);
    visit("codebook", self.codebook);
    visit("prior_variance", self.priorVariance);
    visit("variance_floor", self.varianceFloor);
    visit("axis_weights", self.axisWeights);
    visit("cell_of_row", self.cellOfRow);
    visit("quantization_error", self.quantizationError);
    visit("topographic_error", self.topographicError);
    visit("empty_neurons", self.emptyNeurons);
}

void fields(Is<GuidedMap> auto& self, auto&& visit) {
    fields(self.map, visit);
    visit("segment_of_cell", self.segmentOfCell);
}

void fields(Is<Vocabulary> auto& self, auto&& visit) {
    visit("symbols", self.symbols);
    visit("words", self.words);
    visit("pools", self.pools);
    visit("pooled_symbols", self.pooledSymbols);
    visit("pooled_share", self.pooledShare);
}

void fields(Is<Chain> auto& self, auto&& visit) {
    visit("vocabulary", self.vocabulary);
    visit("order", self.order);
    visit("end_state", self.endState);
    visit("unigram", self.unigram);
    visit("seen", self.seen);
    visit("back_off", self.backOff);
    visit("modelled", self.modelled);
    visit("global", self.global);
}

void fields(Is<GtmGuide> auto& self, auto&& visit) {
    visit("segment_count", self.segmentCount);
    visit("segment_of_point", self.segmentOfPoint);
    visit("symbol_shares", self.symbolShares);
}

void fields(Is<BackOffChain> auto& self, auto&& visit) {
    visit("older_symbols", self.olderSymbols);
    visit("counts", self.counts);
    visit("totals", self.totals);
    visit("spare", self.spare);
    visit("strength", self.strength);
}

void fields(Is<ForecastBlend> auto& self, auto&& visit) {
    visit("baskets", self.baskets);
    visit("chain", self.chain);
    visit("weights", self.weights);
}

void fields(Is<Gtm> auto& self, auto&& visit) {
    visit("kind", self.kind);
    visit("chain", self.chain);
    visit("aspect_lattice", self.aspectLattice);
    visit("point_lattice", self.pointLattice);
    visit("width", self.width);
    visit("aspects", self.aspects);
    visit("weights", self.weights);
    visit("row_use", self.rowUse);
    visit("context_use", self.contextUse);
    visit("guide", self.guide);
}

void fields(Is<MergedRows> auto& self, auto&& visit) {
    visit("distinct_of", self.distinctOf);
}

void fields(Is<GtmPlacement> auto& self, auto&& visit) {
    visit("merged", self.merged);
    visit("cell", self.cell);
    visit("probability", self.probability);
    visit("log_likelihood", self.logLikelihood);
    visit("x", self.x);
    visit("y", self.y);
    visit("spread", self.spread);
}

void fields(Is<GtmScores> auto& self, auto&& visit) {
    visit("log_likelihood", self.logLikelihood);
    visit("perplexity", self.perplexity);
    visit("global_log_likelihood", self.globalLogLikelihood);
    visit("global_perplexity", self.globalPerplexity);
}

} // namespace hazemap
