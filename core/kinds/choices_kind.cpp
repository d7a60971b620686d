#include "core/kinds/kind.h"
#include "core/output/text.h"

namespace hazemap {

namespace {

class ChoicesKind final : public Kind {
public:
    ChoicesKind()
        : Kind(
              {.id = DataKind::Choices,
               .abilities = Ability::Pairs | Ability::Neurons | Ability::Variances | Ability::Ranks,
               .words = {.activity = CoreText::tr("Choices"),
                         .meanActivity = CoreText::tr("Choices per member"),
                         .trainingSize = CoreText::tr("Training choices"),
                         .searchHint = CoreText::tr("Search titles and ids"),
                         .whatIf = CoreText::tr("What if: choose as a new user")},
               .arrangements = {Arrangement::Overview, Arrangement::Users, Arrangement::Items, Arrangement::Trend},
               .colours = {{Colour::Regions, CoreText::tr("Regions")},
                           {Colour::UMatrix, CoreText::tr("U-matrix")},
                           {Colour::Expanded, CoreText::tr("Expanded U-matrix")},
                           {Colour::Hits, CoreText::tr("Hits")},
                           {Colour::Empty, CoreText::tr("Empty neurons")},
                           {Colour::Uncertainty, CoreText::tr("Uncertainty")},
                           {Colour::Activity, CoreText::tr("Number of choices")}},
               .memberColumns = {MemberColumn::Activity},
               .profile = {ProfilePart::Recommended, ProfilePart::OwnPairs, ProfilePart::Similar, ProfilePart::Nearest},
               .selection = {SelectionPart::Taste},
               .whatIf = WhatIf::Pick}) {}

    Dataset emptyData() const override { return Choices(); }

    Noun noun(const Dataset& data, Side side) const override { return ratings().noun(data, side); }

    QJsonObject counts(const Dataset& data) const override {
        const auto& choices = std::get<Choices>(data);
        return {{"users", static_cast<qint64>(choices.users.size())},
                {"items", static_cast<qint64>(choices.items.size())},
                {"choices", static_cast<qint64>(choices.byUser.entryCount())}};
    }

    std::vector<double> activity(const Dataset& data, Side side) const override {
        return ratings().activity(data, side);
    }

    std::vector<StagePlan> stages(const Dataset& data, const Options& options) const override {
        return {segmentStage(data, options), mapStage(data, options), rankingStage(data, options)};
    }

    TraitFinder traitFinder(const Dataset& data, Side side, const Model& model) const override {
        return ratings().traitFinder(data, side, model);
    }

    std::vector<NameMeasure> nameMeasures(const Dataset& data, Side side) const override {
        const bool ofUsers = side == Side::Users;
        return {{activity(data, side), ofUsers ? CoreText::tr("many choices") : CoreText::tr("often chosen"),
                 ofUsers ? CoreText::tr("few choices") : CoreText::tr("rarely chosen")}};
    }

    QStringList misfits(const Dataset& project, const Dataset& added) const override {
        const Ratings& other = *pairsOf(added);
        return {counted(CoreText::tr("Choices left out because the project does not know their item: %L1 of %L2."),
                        countUnknown(pairsOf(project)->items.ids, other.items.ids, other.byUser.columns),
                        other.byUser.entryCount())};
    }

private:
    static const Kind& ratings() { return kindFor(DataKind::Ratings); }
};

} // namespace

std::unique_ptr<const Kind> choicesKind() {
    return std::make_unique<ChoicesKind>();
}

} // namespace hazemap
