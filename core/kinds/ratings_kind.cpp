#include "core/explore/favourites.h"
#include "core/kinds/kind.h"
#include "core/output/text.h"

#include <numeric>

namespace hazemap {
namespace {

class RatingsKind final : public Kind {
public:
    RatingsKind()
        : Kind({.id = DataKind::Ratings,
                .abilities = Ability::Pairs | Ability::Stars | Ability::Variances | Ability::Neurons | Ability::Ranks,
                .words = {.activity = CoreText::tr("Ratings"),
                          .meanActivity = CoreText::tr("Ratings per member"),
                          .trainingSize = CoreText::tr("Training ratings"),
                          .searchHint = CoreText::tr("Search titles and ids"),
                          .whatIf = CoreText::tr("What if: rate as a new user")},
                .arrangements = {Arrangement::Overview, Arrangement::Users, Arrangement::Items, Arrangement::Trend},
                .colours = {{Colour::Regions, CoreText::tr("Regions")},
                            {Colour::UMatrix, CoreText::tr("U-matrix")},
                            {Colour::Expanded, CoreText::tr("Expanded U-matrix")},
                            {Colour::Hits, CoreText::tr("Hits")},
                            {Colour::Empty, CoreText::tr("Empty neurons")},
                            {Colour::Uncertainty, CoreText::tr("Uncertainty")},
                            {Colour::MeanRating, CoreText::tr("Mean rating")},
                            {Colour::Activity, CoreText::tr("Number of ratings")}},
                .memberColumns = {MemberColumn::Activity, MemberColumn::MeanRating},
                .profile = {ProfilePart::Recommended, ProfilePart::HighestRated, ProfilePart::OwnPairs,
                            ProfilePart::Similar, ProfilePart::Nearest},
                .selection = {SelectionPart::Taste},
                .whatIf = WhatIf::Rate}) {}

    Dataset emptyData() const override { return Ratings(); }

    Noun noun(const Dataset& data, Side side) const override {
        if (side == Side::Users) {
            return {CoreText::tr("Users"), CoreText::tr("1 user"), CoreText::tr("%1 users"), CoreText::tr("User %1")};
        }
        if (pairsOf(data)->itemsAreMovies) {
            return {CoreText::tr("Movies"), CoreText::tr("1 movie"), CoreText::tr("%1 movies"),
                    CoreText::tr("Movie %1")};
        }
        return {CoreText::tr("Items"), CoreText::tr("1 item"), CoreText::tr("%1 items"), CoreText::tr("Item %1")};
    }

    QJsonObject counts(const Dataset& data) const override {
        const auto& ratings = std::get<Ratings>(data);
        const std::vector<float>& values = ratings.byUser.values;
        QJsonObject json{{"users", static_cast<qint64>(ratings.users.size())},
                         {"items", static_cast<qint64>(ratings.items.size())},
                         {"ratings", static_cast<qint64>(values.size())}};
        if (!values.empty()) {
            const auto [lowest, highest] = std::ranges::minmax(values);
            json["min"] = shortestDouble(lowest);
            json["max"] = shortestDouble(highest);
            json["mean"] = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
        }
        return json;
    }

    std::vector<double> activity(const Dataset& data, Side side) const override {
        return sumsOver(pairsOf(data)->byUser, side, [](float) { return 1; });
    }

    std::vector<StagePlan> stages(const Dataset& data, const Options& options) const override {
        return {factorStage(data, options), segmentStage(data, options), mapStage(data, options),
                rankingStage(data, options)};
    }

    TraitFinder traitFinder(const Dataset& data, Side side, const Model& model) const override {
        if (side == Side::Items) {
            return {};
        }
        const auto& ratings = *pairsOf(data);
        return std::bind_front(&Favourites::of, Favourites(ratings.byUser, ratings.items, model.part<Factors>().get()));
    }

    std::vector<NameMeasure> nameMeasures(const Dataset& data, Side side) const override {
        const std::vector<double> counts = activity(data, side);
        std::vector<double> means = sumsOver(pairsOf(data)->byUser, side, std::identity());
        std::ranges::transform(means, counts, means.begin(), std::divides());
        if (side == Side::Users) {
            return {{counts, CoreText::tr("many ratings"), CoreText::tr("few ratings")},
                    {means, CoreText::tr("generous"), CoreText::tr("harsh")}};
        }
        return {{counts, CoreText::tr("often rated"), CoreText::tr("rarely rated")},
                {means, CoreText::tr("well liked"), CoreText::tr("little liked")}};
    }

    QStringList misfits(const Dataset& project, const Dataset& added) const override {
        const auto& known = std::get<Ratings>(project);
        const auto& other = std::get<Ratings>(added);
        const std::size_t total = other.byUser.entryCount();
        const auto scale = std::ranges::minmax(known.byUser.values);
        const auto isOffScale = [scale](float value) { return value < scale.min || value > scale.max; };
        return {counted(CoreText::tr("Ratings left out because the project does not know their item: %L1 of %L2."),
                        countUnknown(known.items.ids, other.items.ids, other.byUser.columns), total),
                counted(CoreText::tr("Ratings outside the project's scale of %L1 to %L2: %L3 of %L4.")
                            .arg(scale.min)
                            .arg(scale.max),
                        std::ranges::count_if(other.byUser.values, isOffScale), total)};
    }
};

} // namespace

std::unique_ptr<const Kind> ratingsKind() {
    return std::make_unique<RatingsKind>();
}

} // namespace hazemap
