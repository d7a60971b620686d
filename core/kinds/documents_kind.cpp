#include "core/explore/word_traits.h"
#include "core/kinds/kind.h"
#include "core/output/text.h"

#include <numeric>

namespace hazemap {
namespace {

/// Whether a word often comes with several others that hardly occur without it, as in a signature or a disclaimer.
bool isBoilerplate(const SparseRows& counts, Index stem) {
    constexpr std::size_t mostRead = 20'000;
    constexpr double nearlyAlways = 0.8;
    constexpr double often = 0.35;
    constexpr int fewestCompanions = 5;
    std::vector<Index> together(counts.columnCount);
    std::vector<Index> all(counts.columnCount);
    for (std::size_t row = 0; row < counts.rowCount(); row += 1 + counts.rowCount() / mostRead) {
        const Index has = std::ranges::binary_search(counts.columnsOf(row), stem) ? 1 : 0;
        for (const Index other : counts.columnsOf(row)) {
            together[other] += has;
            ++all[other];
        }
    }
    int companions = 0;
    for (Index other = 0; other < all.size(); ++other) {
        companions +=
            other != stem && together[other] > nearlyAlways * all[other] && together[other] > often * all[stem] ? 1 : 0;
    }
    // Words that fill a good part of all documents are a topic, however faithful they are to each other.
    return companions >= fewestCompanions && 20 * all[stem] < std::min(counts.rowCount(), mostRead);
}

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
        return {segmentStage(data, options), gtmStage(data, options)};
    }

    TraitFinder traitFinder(const Dataset& data, Side /*side*/, const Model& model) const override {
        return std::bind_front(&WordTraits::of, WordTraits(data, model.maps.front().gtm()->model->vocabulary()));
    }

    std::optional<NameSource> nameSource(const Dataset& data) const override {
        const auto& documents = std::get<Documents>(data);
        const auto name = [&documents](Index stem) { return fromUtf8(documents.words[stem]); };
        // A word that is common elsewhere too is a stop word, in whatever language.
        const auto mayName = [name, &documents](Index stem, double elsewhere) {
            const QString word = name(stem);
            return elsewhere < 0.08 &&
                   std::ranges::none_of(
                       word, [](QChar c) { return c.isDigit(); }) &&
                   word.toUtf8().size() > 2 && !isBoilerplate(documents.counts, stem);
        };
        return NameSource{{documents.counts.offsets, documents.counts.columns, documents.stems.size()},
                          name,
                          mayName,
                          CoreText::tr("About %1")};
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
