#include "core/data/indices.h"
#include "core/output/text.h"
#include "core/training/stages.h"

namespace hazemap {
namespace {

/// Has no steps: it turns a table's columns into components at once, or throws UserError if they cannot be mapped.
class ScalingStage final : public StageRunner {
public:
    explicit ScalingStage(const StageInput& input)
        : data_(input.data), scaling_(ColumnScaling::fit(*numbersOf(data_), input.options.scale)) {
        const std::size_t rows = rowsOf(data_).size();
        if (scaling_.columns.empty() && rows >= minimumMapRows) {
            throw UserError(CoreText::tr("No column of this table varies, so there is nothing to map."));
        }
        const std::vector<Index> training = otherRows(rows, input.soFar.holdout->rows);
        if (training.size() - countBlank(training) < minimumMapRows) {
            throw UserError(CoreText::tr("Fewer than four rows with values cannot be mapped."));
        }
    }

    bool step(const std::stop_token& /*stop*/) override { return true; }
    Progress progress() const override { return {}; }

    void report(Model& model, History& /*history*/, bool /*exact*/) const override {
        model.add(scaling_);
        QStringList names;
        for (const Index column : scaling_.leftOut()) {
            names << fromUtf8(numbersOf(data_)->columns[column]);
        }
        if (!names.empty()) {
            model.warnings.push_back(
                StoredText::of(QT_TRANSLATE_NOOP("StoredText", "Columns left out because they do not vary: %1."))
                    .arg(names.join(", ")));
        }
        if (const std::vector<StrayCell> stray = scaling_.strayCells(*numbersOf(data_)); !stray.empty()) {
            model.warnings.push_back(
                StoredText::of(QT_TRANSLATE_NOOP("StoredText",
                                                 "Values so far from the rest that the map sees them as merely "
                                                 "extreme: %L1, such as %2 in column %3 of row %4."))
                    .arg(stray.size(), stray[0].value, fromUtf8(numbersOf(data_)->columns[stray[0].column]),
                         fromUtf8(rowsOf(data_).ids[stray[0].row])));
        }
        if (const std::size_t blank = countBlank(firstIndices(rowsOf(data_).size())); blank > 0) {
            model.warnings.push_back(
                StoredText::of(
                    QT_TRANSLATE_NOOP("StoredText", "Rows left off the map because they have no value: %L1."))
                    .arg(blank));
        }
    }

private:
    std::size_t countBlank(std::span<const Index> rows) const {
        const Matrix<double>& values = numbersOf(data_)->values;
        return std::ranges::count_if(rows, [&](Index row) {
            return std::ranges::all_of(scaling_.columns, [&](Index column) { return std::isnan(values(row, column)); });
        });
    }

    const Dataset& data_;
    ColumnScaling scaling_;
};

} // namespace

StagePlan scalingStage(const Dataset& data) {
    return {Stage::Preparing, {}, scalingMemory(data), startStage<ScalingStage>};
}

} // namespace hazemap
