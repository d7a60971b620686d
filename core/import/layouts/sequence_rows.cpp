#include "core/import/attributes.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"
#include "core/import/symbols.h"

#include <numeric>

namespace hazemap::input {
namespace {

struct Lines {
    explicit Lines(const Plan& plan) : rows(plan) {}

    Dictionary symbols;
    Dictionary visitors;
    Sequences sequences;
    RowCells rows;
};

class LineParser : public BlockParser {
public:
    LineParser(const Plan& plan, const StepReader& stepsOf, Lines& lines)
        : plan_(plan), stepsOf_(stepsOf), lines_(lines), symbols_(lines.symbols), rows_(plan) {}

    void add(const Record& record, Tally& tally) override {
        const std::size_t start = symbols_.size();
        if (!stepsOf_(record, symbols_)) {
            tally.uncountRow();
        } else if (symbols_.size() == start) {
            tally.skip(Skip::NoValue, record.line);
            rows_.skip();
        } else {
            ends_.push_back(symbols_.size());
            rows_.add(record);
            if (plan_.roles.user != noIndex) {
                visitors_.push_back(record[plan_.roles.user]);
            }
        }
    }

    std::size_t commit() override {
        Groups& events = lines_.sequences.events;
        const std::size_t count = symbols_.size();
        for (const Offset end : ends_) {
            events.offsets.push_back(events.entries.size() + end);
        }
        append(events.entries, symbols_.commit());
        for (const std::string_view visitor : visitors_) {
            lines_.sequences.visitorOf.push_back(plan_.sheet.cells.isMissingId(visitor) ? noIndex
                                                                                        : lines_.visitors.add(visitor));
        }
        lines_.rows.append(rows_);
        return 8 * count + rows_.bytes();
    }

private:
    const Plan& plan_;
    const StepReader& stepsOf_;
    Lines& lines_;
    BlockIds symbols_;
    RowCells rows_;
    std::vector<Offset> ends_;
    std::vector<std::string_view> visitors_;
};

/// No item comes twice in one row where chance would repeat many, and the rows do not start alike, as funnels do.
bool areBaskets(const Sequences& sequences) {
    constexpr double fewestByChance = 20;
    const Groups& events = sequences.events;
    std::vector<Index> lastRowOf(sequences.symbols.size(), noIndex);
    std::vector<double> uses(lastRowOf.size());
    std::vector<std::size_t> starts(lastRowOf.size() + 1);
    double repeats = 0;
    double couples = 0;
    for (Index row = 0; row < events.size(); ++row) {
        const auto size = static_cast<double>(events[row].size());
        couples += size * (size - 1) / 2;
        ++starts[events[row][0]];
        for (const Index symbol : events[row]) {
            repeats += std::exchange(lastRowOf[symbol], row) == row ? 1 : 0;
            ++uses[symbol];
        }
    }
    const auto total = static_cast<double>(events.entries.size());
    const double byChance =
        couples * std::inner_product(uses.begin(), uses.end(), uses.begin(), 0.0) / std::max(1.0, total * total);
    return byChance >= fewestByChance && repeats * 20 < std::min(byChance, total / 5) &&
           std::ranges::max(starts) * 2 < events.size();
}

/// Baskets with a column of True and False for each item.
bool holdsFlags(const Plan& plan) {
    const auto isFlags = [&plan](Index column) {
        return !plan.sheet.names[column].empty() &&
               std::ranges::all_of(plan.sheet.sample.records, [column](const Record& record) {
                   return equalIgnoringCase(record[column], "true") || equalIgnoringCase(record[column], "false");
               });
    };
    return !plan.roles.values.empty() && std::ranges::all_of(plan.roles.values, isFlags);
}

} // namespace

Sequences readSteps(Reading& reading, const Plan& plan, const Sheet& sheet, const StepReader& stepsOf,
                    const Entities& names, std::optional<bool> ordered) {
    Lines lines(plan);
    for (std::size_t symbol = 0; symbol < names.size(); ++symbol) {
        lines.symbols.add(names.ids[symbol]);
    }
    scanRowsWith<LineParser>(reading, sheet, plan, stepsOf, lines);
    Sequences& sequences = lines.sequences;
    sequences.rows = std::move(lines.rows).toEntities();
    sequences.symbols = std::move(lines.symbols).release();
    sequences.visitors = std::move(lines.visitors).release();
    sequences.ordered = orderAsKnown(reading).value_or(ordered ? *ordered : !areBaskets(sequences));
    refineSequences(reading, sequences, false,
                    names.size() == 0 ? StringList() : picked(names.labels, names.ids.findAll(sequences.symbols)));
    return std::move(sequences);
}

Sequences readSequenceRows(Reading& reading, const Plan& plan) {
    const bool areFlags = reading.options.ordered != true && holdsFlags(plan);
    const StepReader stepsOf = [&plan, areFlags](const Record& record, BlockIds& symbols) {
        if (plan.roles.item != noIndex) {
            forEachPart(record[plan.roles.item], plan.stepSeparator, [&](std::string_view step) { symbols.add(step); });
            return true;
        }
        for (const Index column : plan.roles.values) {
            if (areFlags && equalIgnoringCase(record[column], "true")) {
                symbols.add(plan.sheet.names[column]);
            } else if (!areFlags && !plan.sheet.cells.isGap(record[column])) {
                symbols.add(record[column]);
            }
        }
        return true;
    };
    const bool isList =
        plan.roles.item != noIndex && !contains(plan.stepSeparator, ">") && !namesSteps(plan.nameOf(plan.roles.item));
    return readSteps(reading, plan, plan.sheet, stepsOf, {},
                     areFlags                          ? std::optional(false)
                     : isList || !plan.sheet.isNamed() ? std::nullopt
                                                       : std::optional(true));
}

} // namespace hazemap::input
