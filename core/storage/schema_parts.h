#pragma once

#include "core/model/parts.h"
#include "core/storage/schema.h"

namespace hazemap {

void fields(Is<RatingSpaceSide> auto& self, auto&& visit) {
    visit("choice_mean", self.choiceMean);
    visit("opinion_mean", self.opinionMean);
    visit("opinion_scales", self.opinionScales);
}

void fields(Is<RatingSpace> auto& self, auto&& visit) {
    visit("item_axes", self.itemAxes);
    visit("strengths", self.strengths);
    visit("users", self.users);
    visit("items", self.items);
    visit("opinion_share", self.opinionShare);
    visit("choice_reliability", self.choiceReliability);
    visit("opinion_reliability", self.opinionReliability);
    visit("resembles_noise", self.resemblesNoise);
}

void fields(Is<ContentSpace> auto& self, auto&& visit) {
    visit("features", self.features);
    visit("feature_axes", self.featureAxes);
    visit("half_known", self.halfKnown);
    visit("resembles_noise", self.resemblesNoise);
}

void fields(Is<TableSpace> auto& self, auto&& visit) {
    visit("mean", self.mean);
    visit("variances", self.variances);
    visit("column_axes", self.columnAxes);
}

void fields(Is<Segments> auto& self, auto&& visit) {
    visit("centres", self.centres);
    visit("shares", self.shares);
    visit("stabilities", self.stabilities);
    visit("plane", self.plane);
    visit("agreement", self.agreement);
    visit("border_variance", self.borderVariance);
}

void fields(Is<Membership> auto& self, auto&& visit) {
    visit("segments", self.segments);
    visit("certainties", self.certainties);
}

void fields(Is<SideSegments> auto& self, auto&& visit) {
    visit("segments", self.segments);
    visit("membership", self.membership);
    visit("earlier", self.earlier);
    visit("earlier_shares", self.earlierShares);
}

void fields(Is<Segmentation> auto& self, auto&& visit) {
    visit("sides", self.sides);
    visit("resembles_noise", self.resemblesNoise);
}

void fields(Is<RankerBlend> auto& self, auto&& visit) {
    visit("weights", self.weights);
    visit("slopes", self.slopes);
}

void fields(Is<RankingModel> auto& self, auto&& visit) {
    visit("blend", self.blend);
    visit("typical_amount", self.typicalAmount);
    visit("popularity", self.popularity);
    visit("axes", self.axes);
    visit("strengths", self.strengths);
    visit("links", self.links);
}

void fields(Is<RankingTrial> auto& self, auto&& visit) {
    visit("hidden", self.hidden);
    visit("users", self.users);
    visit("ours", self.ours);
    visit("popular", self.popular);
}

} // namespace hazemap
