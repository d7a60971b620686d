#pragma once

#include "core/import/columns/evidence.h"

namespace hazemap::input {

/// What the rules ask about a candidate, and about one of its roles.
struct Trial : Candidate {
    Trial(const Evidence& evidence, const Candidate& candidate);

    const Evidence& file;
    const ReadOptions& options;
    std::vector<Index> spare; ///< The columns of content that have no role.
    Role role = Role::User;

    Index column() const { return (*this)[role]; }
    const Profile& cells() const { return file.cells(column()); }
    const std::string& name() const { return file.name(column()); }
    bool isNamed() const { return isNamed(role); }
    bool isNamed(Role other) const { return file.isNamed((*this)[other], other); }
    bool hasNamedActor() const { return isNamed(Role::User) || has(Role::Session); }
    /// Whether the sample is large enough for a lack of repeats to mean something.
    bool isLarge() const { return file.rows > 20; }

    bool isBestNamed() const;
    bool isNamedOtherwise() const;
    /// Whether it is the first column that the named roles and those before it leave over.
    bool isInUsualPlace() const;
    bool isAmongSeveral() const;
    bool hasFullerBrowser() const;

    /// Whether each pair of user and item comes once, where chance would repeat many.
    bool pairsAreKey() const;
    bool pairsRepeat() const;
    /// Whether the columns are plainly two ids and what goes with them, though no name says so.
    bool isPlainlyPairs() const;
    /// The one column of numbers beside the ids and the time, unless its name explains it; or noIndex.
    Index soleValue() const;
    bool hasConstantRating() const;
    std::size_t spareMeasurements() const;

    bool hasClockOrRank() const;
    bool isSparseScale() const;
    bool looksLikeLog() const;
    /// Whether dated rows repeat the facts of many things, as the lines of orders repeat prices.
    bool hasJoinedColumns() const;
    std::size_t fractionalMeasurements() const;
};

} // namespace hazemap::input
