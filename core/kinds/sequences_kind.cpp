#include "core/explore/sequence_traits.h"
#include "core/kinds/kind.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

class SequencesKind final : public Kind {
public:
    SequencesKind()
        : Kind({.id = DataKind::Sequences,
                .abilities = Ability::Events | Ability::Chains,
                .words = {.activity = CoreText::tr("Length"),
                          .meanActivity = CoreText::tr("Mean length"),
                          .trainingSize = CoreText::tr("Training sequences"),
                          .searchHint = CoreText::tr("Search pages and ids"),
                          .whatIf = CoreText::tr("What if: click through a visit")},
                .arrangements = {Arrangement::Overview, Arrangement::Flow, Arrangement::Funnel, Arrangement::Trend,
                                 Arrangement::Returns, Arrangement::Aspects, Arrangement::Transitions,
                                 Arrangement::Projection, Arrangement::Typical},
                .colours = {{Colour::Symbol, CoreText::tr("Distinctive page")},
                            {Colour::Regions, CoreText::tr("Regions")},
                            {Colour::UMatrix, CoreText::tr("Neighbour distance")},
                            {Colour::Hits, CoreText::tr("Members")},
                            {Colour::Activity, CoreText::tr("Length")},
                            {Colour::ExitRate, CoreText::tr("Exit rate")},
                            {Colour::Conversion, CoreText::tr("Conversion")}},
                .memberColumns = {MemberColumn::Path, MemberColumn::CellProbability},
                .profile = {ProfilePart::NextSteps, ProfilePart::Path},
                .selection = {SelectionPart::CommonPaths, SelectionPart::GeneratedPaths},
                .whatIf = WhatIf::Click}) {}

    Dataset emptyData() const override { return Sequences(); }

    Noun noun(const Dataset& data, Side /*side*/) const override {
        if (std::get<Sequences>(data).ofVisitors) {
            return {CoreText::tr("Visitors"), CoreText::tr("1 visitor"), CoreText::tr("%1 visitors"),
                    CoreText::tr("Visitor %1")};
        }
        return {CoreText::tr("Visits"), CoreText::tr("1 visit"), CoreText::tr("%1 visits"), CoreText::tr("Visit %1")};
    }

    QJsonObject counts(const Dataset& data) const override {
        const auto& sequences = std::get<Sequences>(data);
        std::size_t longest = 0;
        for (std::size_t row = 0; row < sequences.events.size(); ++row) {
            longest = std::max(longest, sequences.events[row].size());
        }
        return {{"sequences", static_cast<qint64>(sequences.rows.size())},
                {"events", static_cast<qint64>(sequences.events.entries.size())},
                {"symbols", static_cast<qint64>(sequences.symbols.size())},
                {"longest", static_cast<qint64>(longest)},
                {"visitors", static_cast<qint64>(sequences.visitors.size())}};
    }

    std::vector<double> activity(const Dataset& data, Side /*side*/) const override {
        const std::vector<Offset>& offsets = std::get<Sequences>(data).events.offsets;
        std::vector<double> lengths(offsets.size() - 1);
        std::transform(offsets.begin() + 1, offsets.end(), offsets.begin(), lengths.begin(), std::minus());
        return lengths;
    }

    std::vector<StagePlan> stages(const Dataset& data, const Options& options) const override {
        return {segmentStage(data, options), gtmStage(data, options)};
    }

    TraitFinder traitFinder(const Dataset& data, Side /*side*/, const Model& /*model*/) const override {
        return std::bind_front(&SequenceTraits::of, SequenceTraits(data));
    }

    std::optional<NameSource> nameSource(const Dataset& data) const override {
        const auto& visits = std::get<Sequences>(data);
        const auto features = std::make_shared<const SymbolFeatures>(symbolFeatures(visits.symbols));
        return NameSource{
            .marks = {visits.events.offsets, visits.events.entries, features->names.size(), &features->ofSymbol},
            .name = [features](Index feature) { return fromUtf8(features->names[feature]); },
            .landmarkForm = CoreText::tr("Around %1")};
    }

    std::vector<NameMeasure> nameMeasures(const Dataset& data, Side side) const override {
        return {{activity(data, side), CoreText::tr("long visits"), CoreText::tr("short visits")}};
    }

    QStringList misfits(const Dataset& project, const Dataset& added) const override {
        const auto& known = std::get<Sequences>(project);
        const auto& other = std::get<Sequences>(added);
        const std::vector<Index>& events = other.events.entries;
        QStringList doubts{
            counted(CoreText::tr("Events taken as (other) because the project does not know them: %L1 of %L2."),
                    countUnknown(known.symbols, other.symbols, events), events.size())};
        // Lines of equal length look like columns, of which the first is taken for ids. Numbers could be both.
        const QString firstId = fromUtf8(other.rows.ids[0]);
        if (std::ranges::any_of(firstId, [](QChar c) { return !c.isDigit(); }) &&
            known.symbols.find(other.rows.ids[0]) != noIndex) {
            doubts << CoreText::tr("“%1” was read as an id, but is also a page of the project. If each line is a "
                                   "sequence, choose --layout lines.")
                          .arg(firstId);
        }
        return doubts;
    }
};

} // namespace

std::unique_ptr<const Kind> sequencesKind() {
    return std::make_unique<SequencesKind>();
}

} // namespace hazemap
