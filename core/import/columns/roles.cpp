#include "core/import/columns/roles.h"

#include "core/import/columns/role_finder.h"

#include <map>

namespace hazemap::input {
namespace {

void assignHinted(const Reading& reading, Plan& plan) {
    const bool named = !plan.sheet.names[0].empty() || plan.sheet.hasHeader;
    for (const auto& [role, option] : roleOptions) {
        const QString& hint = reading.hints.*option;
        const Index column = findColumn(plan.sheet, hint);
        // A position means nothing in a file that names its columns.
        if ((reading.options.*option).isEmpty() && named == (hint.toUInt() == 0) &&
            std::ranges::count(unassignedColumns(reading, plan), column) > 0) {
            plan.roles.*role = column;
        }
    }
}

/// A full time is better than a rank, and a rank better than a bare date.
Index bestTime(const Plan& plan, const std::vector<Index>& unassigned) {
    const auto where = [&](auto&& wanted) {
        return filtered(unassigned, [&](Index at) { return wanted(plan.profiles[at]); });
    };
    const auto precise = where([](auto& column) { return column.mostly(column.datesWithClock) || column.isEpoch(); });
    const auto numeric = where([](auto& column) { return column.isNumeric(); });
    const auto dates = where([](auto& column) { return column.isDate(); });
    const auto clocks = where([](auto& column) { return column.isClock(); });
    const bool rated = plan.roles.rating != noIndex;
    for (const Index column :
         {bestNamed(plan.sheet, precise, Meaning::Time),
          clocks.empty() && !rated ? noIndex : bestNamed(plan.sheet, dates, Meaning::Time),
          bestNamed(plan.sheet, numeric, Meaning::Time),
          rated ? noIndex : bestNamed(plan.sheet, numeric, Meaning::Rank), bestNamed(plan.sheet, dates, Meaning::Time),
          firstOf(dates), bestNamed(plan.sheet, clocks, Meaning::Time)}) {
        if (column != noIndex) {
            return column;
        }
    }
    return noIndex;
}

/// Analytics logs name the user only once they have signed in, and always have an id of the browser.
Index mostCompleteUser(const Plan& plan, const std::vector<Index>& unassigned) {
    const Index user = plan.roles.user;
    const auto fuller = [&](Index column) { return plan.profiles[column].filled > plan.profiles[user].filled; };
    const Index browser = bestNamed(plan.sheet, filtered(unassigned, fuller), Meaning::Browser);
    return browser != noIndex ? browser : user;
}

} // namespace

std::vector<Index> unassignedColumns(const Reading& reading, const Plan& plan) {
    const Roles& roles = plan.roles;
    std::vector<Index> taken = needColumns(plan.sheet, reading.options.ignoredColumns);
    taken.insert(taken.end(), roles.values.begin(), roles.values.end());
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

void assignNamedRoles(const Reading& reading, Plan& plan) {
    const ReadOptions& options = reading.options;
    Roles& roles = plan.roles;
    assignGivenRoles(reading, plan);
    assignHinted(reading, plan);
    const auto byName = [&](Index& role, const QString& option, Meaning meaning, auto&& fits) {
        if (role == noIndex && option.isEmpty()) {
            const auto fitting = [&](Index column) { return fits(plan.profiles[column]); };
            role = bestNamed(plan.sheet, filtered(unassignedColumns(reading, plan), fitting), meaning);
        }
    };
    // Under such a name, a huge number with a point is an id in two parts, as web analytics makes them.
    const auto holdsIds = [](const Profile& column) {
        return column.couldBeIds() || (column.isNumeric() && column.highest > 1e6);
    };
    const auto identifies = [&holdsIds](const Profile& column) {
        return holdsIds(column) && column.filled * 2 > column.rows;
    };
    byName(roles.session, options.sessionColumn, Meaning::Session, identifies);
    const bool guessesUser = roles.user == noIndex;
    byName(roles.user, options.userColumn, Meaning::User, identifies);
    byName(roles.user, options.userColumn, Meaning::User,
           [&holdsIds](auto& column) { return holdsIds(column) || column.filled == 0; });
    if (guessesUser && roles.user != noIndex) {
        roles.user = mostCompleteUser(plan, unassignedColumns(reading, plan));
    }
    // An `event_id` may name the kind of event, but is more often the key of its row.
    byName(roles.item, options.itemColumn, Meaning::Item,
           [&](auto& column) { return identifies(column) && !column.isRowKey(); });
    byName(roles.item, options.itemColumn, Meaning::Item, identifies);
    byName(roles.rating, options.ratingColumn, Meaning::Rating, [](auto& column) { return column.isNumeric(); });
    // Ratings that are not numbers deserve an error, not to be taken for an event log.
    byName(roles.rating, options.ratingColumn, Meaning::Rating, [&](auto&) { return roles.session == noIndex; });
    if (roles.time == noIndex && options.timeColumn.isEmpty()) {
        roles.time = bestTime(plan, unassignedColumns(reading, plan));
    }
    byName(roles.time, options.timeColumn, Meaning::Time, [](auto& column) { return column.filled > 0; });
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
    } else if (plan.kind == DataKind::Ratings) {
        findRatingRoles(reading, plan);
    } else {
        findEventRoles(reading, plan);
    }
}

} // namespace hazemap::input
