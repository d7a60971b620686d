#pragma once

#include "core/import/columns/vocabulary.h"
#include "core/import/plan.h"

#include <map>

namespace hazemap::input {

/// The first three have a pair or an event in each row.
enum class Shape { Ratings, Choices, Events, Matrix, States, Steps, Documents, Table };
enum class Role { User, Session, Item, Rating, Amount, Time };
inline constexpr std::array everyRole{Role::User, Role::Session, Role::Item, Role::Rating, Role::Amount, Role::Time};

/// One way to read all the columns.
struct Candidate {
    Shape shape = Shape::Table;
    std::array<Index, everyRole.size()> columns{noIndex, noIndex, noIndex, noIndex, noIndex, noIndex};
    int score = 0;

    Index operator[](Role role) const { return columns[static_cast<std::size_t>(role)]; }
    Index& operator[](Role role) { return columns[static_cast<std::size_t>(role)]; }
    bool has(Role role) const { return (*this)[role] != noIndex; }
    bool uses(Index column) const { return std::ranges::count(columns, column) > 0; }
    bool isLong() const { return shape <= Shape::Events; }
    Index actor() const { return (*this)[has(Role::Session) ? Role::Session : Role::User]; }
};

/// What the names and the sampled cells of the columns say, worked out once for all candidates.
class Evidence {
public:
    /// How the cells of two columns go together.
    struct Pairing {
        std::size_t distinct = 0;
        double repeatsByChance = 0;
    };

    /// The plan has the roles that the options give.
    Evidence(const Reading& reading, const Plan& plan);

    const Reading& reading;
    const Plan& plan;
    std::size_t rows;
    std::vector<Index> columns; ///< Those that may take a role.
    std::vector<Index> content; ///< The same without times, prose, row numbers, titles and empty ones.
    std::vector<Index> measurements;
    std::vector<Index> states;
    Index steps;
    Index text;

    const Profile& cells(Index column) const { return plan.profiles[column]; }
    const std::string& name(Index column) const { return plan.sheet.names[column]; }

    /// The column that an option gives a role; noIndex if that says "none", and nothing without the option.
    std::optional<Index> given(Role role) const;
    /// Whether the options, the first file or the vendor give a column this role.
    bool isKnown(Index column, Role role) const { return column != noIndex && column == known_[role]; }
    /// As `suggests`.
    int naming(Index column, Role role) const;
    bool isNamed(Index column, Role role) const { return isKnown(column, role) || naming(column, role) > 0; }
    /// The columns whose cells could serve, the best named first.
    const std::vector<Index>& suited(Role role) const { return suited_[static_cast<std::size_t>(role)]; }
    bool hasNamed(Role role) const { return !suited(role).empty() && isNamed(suited(role)[0], role); }

    const Pairing& pairing(Index first, Index second) const;
    /// Whether `key` repeats often enough to tell, and has the same cell in `column` each time.
    bool determines(Index key, Index column) const;
    /// Of the whole file.
    bool isConstant(Index column) const;

private:
    struct Coding {
        std::vector<Index> codes; ///< Per row.
        double matches = 0;       ///< The couples of rows with the same cell.
    };

    const Coding& coding(Index column) const;
    /// Whether a column only spells out the ids to its left.
    bool namesNeighbour(Index column) const;
    bool suits(Index column, Role role) const;
    Index knownColumn(Role role) const;

    Candidate known_;
    std::array<std::vector<Index>, everyRole.size()> suited_;
    std::vector<std::array<int, everyRole.size()>> naming_;
    mutable std::map<std::pair<Index, Index>, Pairing> pairings_;
    mutable std::map<Index, Coding> codings_;
    mutable std::map<Index, bool> constant_;
};

} // namespace hazemap::input
