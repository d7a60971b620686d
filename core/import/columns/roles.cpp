#include "core/import/columns/roles.h"

#include "core/data/indices.h"
#include "core/import/columns/role_finder.h"

#include <map>

namespace hazemap::input {

std::vector<Index> readColumns(const Reading& reading, const Plan& plan) {
    return otherRows(plan.sheet.width(), needColumns(plan.sheet, reading.options.ignoredColumns));
}

std::vector<Index> timePartsAfter(const Plan& plan, Index column) {
    std::vector<Index> parts;
    if (!equalIgnoringCase(plan.sheet.names[column], "year") || !plan.profiles[column].isInteger()) {
        return parts;
    }
    for (const char* name : {"month", "day", "hour", "minute", "second"}) {
        const Index part = findColumn(plan.sheet, QLatin1String(name));
        if (part == noIndex || !plan.profiles[part].isNumeric()) {
            break;
        }
        parts.push_back(part);
    }
    return parts.size() >= 2 ? parts : std::vector<Index>();
}

std::vector<Index> unassignedColumns(const Reading& reading, const Plan& plan) {
    const Roles& roles = plan.roles;
    std::vector<Index> taken = needColumns(plan.sheet, reading.options.ignoredColumns);
    taken.insert(taken.end(), roles.values.begin(), roles.values.end());
    taken.insert(taken.end(), roles.timeParts.begin(), roles.timeParts.end());
    taken.insert(taken.end(), {roles.user, roles.session, roles.item, roles.rating, roles.time, roles.clock, roles.rank,
                               roles.text, roles.id, roles.label, roles.amount, roles.type});
    std::ranges::sort(taken);
    std::vector<Index> unassigned;
    for (Index column = 0; column < plan.sheet.width(); ++column) {
        if (!std::ranges::binary_search(taken, column)) {
            unassigned.push_back(column);
        }
    }
    return unassigned;
}

Index bestNamed(const Sheet& sheet, std::span<const Index> columns, Meaning meaning) {
    Index best = noIndex;
    int bestScore = 0;
    for (const Index column : columns) {
        if (const int score = suggests(sheet.names[column], meaning); score > bestScore) {
            best = column;
            bestScore = score;
        }
    }
    return best;
}

void assignGivenRoles(const Reading& reading, Plan& plan) {
    for (const auto& [role, option] : roleOptions) {
        if (const QString& given = reading.options.*option; !given.isEmpty() && given != u"none") {
            plan.roles.*role = needColumn(plan.sheet, given);
        }
    }
    const Roles& roles = plan.roles;
    for (const Index other : {roles.user, roles.session, roles.rating, roles.amount, roles.type}) {
        if (other != noIndex && (other == roles.item || (roles.user == roles.rating && roles.user != noIndex))) {
            throw reading.error(Import::tr("the column “%1” cannot have two roles.").arg(plan.sheet.title(other)));
        }
    }
    plan.roles.values = needColumns(plan.sheet, reading.options.valueColumns);
}

bool isDeterminedBy(const Sheet& sheet, Index column, Index key) {
    std::map<std::string_view, std::string_view> valueOfKey;
    const auto agrees = [&](const Record& record) {
        return valueOfKey.try_emplace(record[key], record[column]).first->second == record[column];
    };
    const std::vector<Record>& records = sheet.sample.records;
    const auto agreeing = static_cast<std::size_t>(std::ranges::count_if(records, agrees));
    const std::size_t repeats = records.size() - valueOfKey.size();
    return (records.size() - agreeing) * 20 <= repeats &&
           (repeats > 0 || suggests(sheet.names[column], Meaning::Label) > 0);
}

void completeRoles(const Reading& reading, Plan& plan) {
    if (plan.layout != Layout::Long) {
        findRowRoles(reading, plan);
    } else {
        completeLongRoles(reading, plan);
    }
}

} // namespace hazemap::input
