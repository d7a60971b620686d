#include "core/explore/word_traits.h"
#include "core/kinds/kind.h"
#include "core/output/text.h"

#include <numeric>

namespace hazemap {
namespace {

class DocumentsKind final : public Kind {
public:
    DocumentsKind()
        : Kind({.id = DataKind::Documents,
                .abilities = Ability::Words | Ability::Chains,
                .words = {.activity = CoreText::tr("Words"),
                          .meanActivity = CoreText::tr("Mean length"),
                          .trainingSize = CoreText::tr("Training documents"),
                          .searchHint = CoreText::tr("Search words and names"),
                          .whatIf = CoreText::tr("What if: paste a text")},
                .arrangements = {Arrangement::Overview, Arrangement::Aspects, Arrangement::Projection},
                .colours = {{Colour::Regions, CoreText::tr("Regions")},
                            {Colour::UMatrix, CoreText::tr("Neighbour distance")},
                            {Colour::Hits, CoreText::tr("Members")},
                            {Colour::Activity, CoreText::tr("Length")}},
                .memberColumns = {MemberColumn::Activity, MemberColumn::CellProbability},
                .profile = {ProfilePart::Text},
                .whatIf = WhatIf::Type}) {}

    Dataset emptyData() const override { return Documents(); }

    Noun noun(const Dataset& /*data*/, Side /*side*/) const override {
        return {CoreText::tr("Documents"), CoreText::tr("1 document"), CoreText::tr("%1 documents"),
                CoreText::tr("Document %1")};
    }

    QJsonObject counts(const Dataset& data) const override {
        const auto& documents = std::get<Documents>(data);
        const std::vector<float>& counts = documents.counts.values;
        return {{"documents", static_cast<qint64>(documents.rows.size())},
                {"words", static_cast<qint64>(documents.stems.size())},
                {"tokens", std::accumulate(counts.begin(), counts.end(), 0.0)}};
    }

    std::vector<double> activity(const Dataset& data, Side /*side*/) const override {
        return sumsOver(std::get<Documents>(data).counts, Side::Users, std::identity());
    }

    std::vector<StagePlan> stages(const Dataset& data, const Options& options) const override {
        return {gtmStage(data, options)};
    }

    TraitFinder traitFinder(const Dataset& data, Side /*side*/, const Model& model) const override {
        return std::bind_front(&WordTraits::of, WordTraits(data, model.maps.front().gtm()->model->vocabulary()));
    }

    QStringList misfits(const Dataset& project, const Dataset& added) const override {
        const auto& known = std::get<Documents>(project);
        const auto& other = std::get<Documents>(added);
        const std::vector<Index> stems = known.stems.findAll(other.stems);
        qlonglong foreign = 0;
        for (std::size_t row = 0; row < other.rows.size(); ++row) {
            const auto isNew = [&stems](Index stem) { return stems[stem] == noIndex; };
            foreign += std::ranges::all_of(other.counts.columnsOf(row), isNew) ? 1 : 0;
        }
        return {counted(
            CoreText::tr("Documents put in the middle because they have none of the project's words: %L1 of %L2."),
            foreign, other.rows.size())};
    }
};

} // namespace

std::unique_ptr<const Kind> documentsKind() {
    return std::make_unique<DocumentsKind>();
}

} // namespace hazemap
