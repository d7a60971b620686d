#include "core/kinds/kind.h"
#include "core/model/new_rows.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

class TableKind final : public Kind {
public:
    TableKind()
        : Kind({.id = DataKind::Table,
                .abilities = Ability::Columns | Ability::Neurons,
                .words = {.trainingSize = CoreText::tr("Training rows"),
                          .searchHint = CoreText::tr("Search names and ids")},
                .arrangements = {Arrangement::Overview},
                .colours = {{Colour::Regions, CoreText::tr("Regions")},
                            {Colour::UMatrix, CoreText::tr("U-matrix")},
                            {Colour::Expanded, CoreText::tr("Expanded U-matrix")},
                            {Colour::Hits, CoreText::tr("Hits")},
                            {Colour::Empty, CoreText::tr("Empty neurons")},
                            {Colour::Uncertainty, CoreText::tr("Uncertainty")}},
                .memberColumns = {MemberColumn::Values},
                .profile = {ProfilePart::Values, ProfilePart::Nearest}}) {}

    Abilities abilitiesOf(const Dataset& data) const override {
        return std::get<Table>(data).variances.empty() ? abilities : abilities | Ability::Variances;
    }

    Dataset emptyData() const override { return Table(); }

    Noun noun(const Dataset& /*data*/, Side /*side*/) const override {
        return {CoreText::tr("Rows"), CoreText::tr("1 row"), CoreText::tr("%1 rows"), CoreText::tr("Row %1")};
    }

    QJsonObject counts(const Dataset& data) const override {
        const auto& table = std::get<Table>(data);
        const auto gaps = std::ranges::count_if(table.values.values(), [](double value) { return std::isnan(value); });
        return {{"rows", static_cast<qint64>(table.rows.size())},
                {"columns", static_cast<qint64>(table.columns.size())},
                {"missing", static_cast<qint64>(gaps)}};
    }

    std::vector<double> activity(const Dataset& data, Side /*side*/) const override {
        return std::vector<double>(rowsOf(data).size(), 1);
    }

    std::vector<StagePlan> stages(const Dataset& data, const Options& options) const override {
        return {scalingStage(data), segmentStage(data, options), mapStage(data, options)};
    }

    TraitFinder traitFinder(const Dataset& data, Side /*side*/, const Model& /*model*/) const override {
        const auto& table = std::get<Table>(data);
        return std::bind_front(columnTraits, std::cref(table.values), std::cref(table.columns));
    }

    QStringList misfits(const Dataset& project, const Dataset& added) const override {
        const auto& known = std::get<Table>(project);
        const auto& other = std::get<Table>(added);
        return {counted(CoreText::tr("Columns taken as gaps because the new table lacks them: %L1 of %L2."),
                        std::ranges::count(matchColumns(known.columns, other.columns), noIndex), known.columns.size()),
                !known.variances.empty() && other.variances.empty()
                    ? CoreText::tr("The project has variances and the new table has none, so all its values count as "
                                   "typically sure.")
                    : QString()};
    }
};

} // namespace

std::unique_ptr<const Kind> tableKind() {
    return std::make_unique<TableKind>();
}

} // namespace hazemap
