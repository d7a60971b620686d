#pragma once

#include "core/import/columns/roles.h"

namespace hazemap::input {

/// The base of the role finders: it lists the columns that have no role yet, and words questions about them.
class RoleFinder {
public:
    RoleFinder(const Reading& reading, Plan& plan)
        : reading_(reading), options_(reading.options), plan_(plan), sheet_(plan.sheet), roles_(plan.roles) {}

protected:
    std::vector<Index> unassigned() const { return unassignedColumns(reading_, plan_); }
    std::vector<Index> unassigned(bool (Profile::*is)() const) const {
        return filtered(unassigned(), [&](Index column) { return (plan_.profiles[column].*is)(); });
    }

    AmbiguousInput ask(const QString& question, const char* option, const std::vector<Index>& columns) const {
        constexpr std::size_t mostChoices = 12;
        QStringList choices;
        for (const Index column : std::span(columns).first(std::min(columns.size(), mostChoices))) {
            choices += columnOption(sheet_, column);
        }
        return reading_.question(question, option, choices);
    }

    /// The row numbers that pandas and R write first.
    bool isRowNumbers(Index column) const {
        return column == 0 && sheet_.hasHeader && (sheet_.names[0].empty() || sheet_.names[0] == "Unnamed: 0");
    }

    /// The unassigned columns that would make attributes: categories and amounts, but not prose or codes.
    std::vector<Index> attributeColumns() const {
        return filtered(unassigned(), [this](Index column) {
            const Profile& profile = plan_.profiles[column];
            const bool code = namesCode(sheet_.names[column]) || isRowNumbers(column) || profile.countsRows;
            const bool isAmount = profile.isNumeric() && !code && !profile.isEpoch();
            return sheet_.isCategory(column) ||
                   ((!profile.isProse() || isWordFor(sheet_.names[column], Meaning::Agent)) &&
                    (isAmount || !profile.hardlyRepeats()));
        });
    }

    const Reading& reading_;
    const ReadOptions& options_;
    Plan& plan_;
    const Sheet& sheet_;
    Roles& roles_;
};

/// For the long layouts, with a rating or an event in each row.
void completeLongRoles(const Reading& reading, Plan& plan);

/// For the layouts with a whole user, sequence, document or observation in each row.
void findRowRoles(const Reading& reading, Plan& plan);

} // namespace hazemap::input
