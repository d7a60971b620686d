#pragma once

#include "core/import/columns/roles.h"

namespace hazemap::input {

/// What the finders of roles share: the columns that are still free, and the way to ask about them.
class RoleFinder {
public:
    RoleFinder(const Reading& reading, Plan& plan)
        : reading_(reading), options_(reading.options), plan_(plan), sheet_(plan.sheet), roles_(plan.roles) {}

protected:
    std::vector<Index> free() const { return freeColumns(reading_, plan_); }
    std::vector<Index> free(bool (Profile::*is)() const) const {
        return those(free(), [&](Index column) { return (plan_.profiles[column].*is)(); });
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

    /// The free columns that can tell rows apart by group or by amount.
    std::vector<Index> describing() const {
        return those(free(), [this](Index column) {
            const Profile& profile = plan_.profiles[column];
            const bool code = suggests(sheet_.names[column], Meaning::Id) > 0 || isRowNumbers(column);
            const bool isAmount = profile.isNumeric() && !code && !profile.isEpoch();
            return !profile.isProse() && (isAmount || !profile.hardlyRepeats());
        });
    }

    const Reading& reading_;
    const ReadOptions& options_;
    Plan& plan_;
    const Sheet& sheet_;
    Roles& roles_;
};

/// For the long layouts, with a rating or an event in each row.
void findRatingRoles(const Reading& reading, Plan& plan);
void findEventRoles(const Reading& reading, Plan& plan);

/// For the layouts with a whole user, sequence, document or observation in each row.
void findRowRoles(const Reading& reading, Plan& plan);

} // namespace hazemap::input
