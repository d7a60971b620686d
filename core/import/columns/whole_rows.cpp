#include "core/import/columns/whole_rows.h"

#include "core/data/indices.h"
#include "core/import/columns/roles.h"

#include <numeric>
#include <set>

namespace hazemap::input {
namespace {

/// Not at the start, where it is the sign of a value such as ">50K".
std::size_t cellsWith(const Sheet& sheet, Index column, std::string_view separator) {
    return static_cast<std::size_t>(std::ranges::count_if(sheet.sample.records, [&](const Record& record) {
        return record[column].find(separator, 1) != std::string_view::npos;
    }));
}

std::vector<Index> allColumns(const Plan& plan) {
    return firstIndices(plan.sheet.width());
}

std::vector<Index> columnsThat(const Plan& plan, bool (Profile::*are)() const) {
    return filtered(allColumns(plan), [&](Index column) { return (plan.profiles[column].*are)(); });
}

} // namespace

std::string stepSeparatorOf(const Sheet& sheet, Index column) {
    for (const char* separator : {";", "->", ">", "|", "→", ",", " "}) {
        if (cellsWith(sheet, column, separator) * 10 > sheet.sample.records.size()) {
            return separator;
        }
    }
    return ";";
}

Index findStepsColumn(const Plan& plan) {
    const Sheet& sheet = plan.sheet;
    return firstOf(filtered(columnsThat(plan, &Profile::isText), [&](Index column) {
        const std::string separator = stepSeparatorOf(sheet, column);
        const bool joined = cellsWith(sheet, column, separator) * 4 > sheet.sample.records.size();
        const bool marked = separator != " " && separator != "," && separator != "|";
        const bool alone = sheet.width() == 2 ? column == 1 && plan.profiles[0].isUnique() : !sheet.hasHeader;
        return joined && (suggests(sheet.names[column], Meaning::Steps) > 0 ||
                          (marked && alone && !plan.profiles[column].isProse()));
    }));
}

std::vector<Index> findStateColumns(const Plan& plan, const std::vector<Index>& columns, bool mayBeNumbers) {
    std::vector<Index> longest;
    std::vector<Index> run;
    std::set<std::string_view> states;
    for (const Index column : columns) {
        const Profile& profile = plan.profiles[column];
        const bool eligible = profile.isText() || (profile.isInteger() && mayBeNumbers && !profile.isUnique());
        std::set<std::string_view> here;
        for (const Record& record : plan.sheet.sample.records) {
            if (eligible && !plan.sheet.cells.isGap(record[column])) {
                here.insert(record[column]);
            }
        }
        const auto shared =
            static_cast<std::size_t>(std::ranges::count_if(here, [&](auto cell) { return states.contains(cell); }));
        // Without a header, a step that all rows share is a step too.
        const bool fixed = !plan.sheet.isNamed() && (here.size() == 1 || states.size() == 1);
        if (run.empty() || run.back() + 1 != column || (!eligible && profile.filled > 0) ||
            (!fixed && shared * 2 < std::min(here.size(), states.size()))) {
            run.clear();
            states.clear();
        }
        if (eligible || (profile.filled == 0 && !run.empty())) {
            run.push_back(column);
            states.merge(here);
        }
        if (run.size() > std::max<std::size_t>(longest.size(), 2)) {
            longest.resize(run.size());
            std::iota(longest.begin(), longest.end(), run.front());
        }
    }
    return longest;
}

Index findTextColumn(const Plan& plan, const std::vector<Index>& columns) {
    const auto wordsIn = [&plan](Index column) { return plan.profiles[column].words; };
    const auto texts = filtered(columns, [&](Index column) {
        const Profile& profile = plan.profiles[column];
        return profile.isProse() || (profile.words >= 2 * profile.filled && profile.isText() &&
                                     suggests(plan.sheet.names[column], Meaning::Text) > 0);
    });
    return texts.empty() ? noIndex : std::ranges::max(texts, {}, wordsIn);
}

bool isMeasurement(const Plan& plan, Index column) {
    const Profile& cells = plan.profiles[column];
    const std::string& name = plan.sheet.names[column];
    const bool isTime = cells.isEpoch() && suggests(name, Meaning::Time) > 0;
    const bool isCode = cells.isInteger() && (namesCode(name) || isWordFor(name, Meaning::Outcome) || cells.isSerial());
    return cells.isNumeric() && !isTime && !isCode && !cells.countsRows && cells.padded == 0 && !cells.isMixed() &&
           !plan.sheet.isCategory(column);
}

} // namespace hazemap::input
