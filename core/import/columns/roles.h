#pragma once

#include "core/import/columns/column_option.h"
#include "core/import/columns/vocabulary.h"
#include "core/import/plan.h"

namespace hazemap::input {

struct RoleOption {
    Index Roles::* role;
    QString ReadOptions::* option;
};

inline constexpr std::array roleOptions{
    RoleOption{&Roles::user, &ReadOptions::userColumn}, RoleOption{&Roles::session, &ReadOptions::sessionColumn},
    RoleOption{&Roles::item, &ReadOptions::itemColumn}, RoleOption{&Roles::rating, &ReadOptions::ratingColumn},
    RoleOption{&Roles::time, &ReadOptions::timeColumn}, RoleOption{&Roles::text, &ReadOptions::textColumn},
    RoleOption{&Roles::id, &ReadOptions::idColumn},     RoleOption{&Roles::amount, &ReadOptions::amountColumn},
    RoleOption{&Roles::type, &ReadOptions::typeColumn}};

/// Gives columns the roles that the options name.
void assignGivenRoles(const Reading& reading, Plan& plan);
/// Once the layout and the main roles are known: finds the lesser ones, and the attributes.
void completeRoles(const Reading& reading, Plan& plan);

/// The columns that are not ignored.
std::vector<Index> readColumns(const Reading& reading, const Plan& plan);
/// If `column` is the year of a date in several columns: the month and the day, and perhaps hour, minute and second.
std::vector<Index> timePartsAfter(const Plan& plan, Index column);

/// The columns that have no role and are not ignored.
std::vector<Index> unassignedColumns(const Reading& reading, const Plan& plan);

/// The one of `columns` whose name suggests the meaning most, or noIndex.
Index bestNamed(const Sheet& sheet, std::span<const Index> columns, Meaning meaning);

/// Whether, in the sample, rows with the same `key` have the same cell in `column`.
bool isDeterminedBy(const Sheet& sheet, Index column, Index key);

inline std::vector<Index> filtered(std::vector<Index> columns, auto&& wanted) {
    std::erase_if(columns, std::not_fn(wanted));
    return columns;
}

inline Index firstOf(const std::vector<Index>& columns) {
    return columns.empty() ? noIndex : columns.front();
}

} // namespace hazemap::input
