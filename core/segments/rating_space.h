#pragma once

#include "core/data/sparse_rows.h"
#include "core/factors/factors.h"
#include "core/segments/positions.h"

#include <stop_token>

namespace hazemap {

// Users and items as directions, in two views side by side. *Choices* are the singular vectors, after the first, of
// the degree-normalised matrix of who rated what, each times its squared singular value. *Opinions* are the bias and
// the means of the rating factors. A view that repeats with reliability r on two halves of the data counts r / (1 − r).

enum class RatingBasis { Auto, Choices, Opinions, Both };

/// What a space reads. It must outlive the call.
struct ChoiceData {
    const SparseRows& byUser;
    std::span<const Offset> heldOut; ///< Ascending entries of `byUser` to leave out.
};

struct RatingSpaceOptions {
    RatingBasis basis = RatingBasis::Auto; ///< `Both` gives the two views equal shares.
    std::uint64_t seed = 1;
    std::stop_token stop; ///< After a stop request the result is consistent, but of no use.
};

/// What differs between users and items.
struct RatingSpaceSide {
    std::vector<float> choiceMean;    ///< Per choice axis.
    std::vector<float> opinionMean;   ///< Per opinion axis.
    std::vector<float> opinionScales; ///< Per opinion axis: the spread of the other side, which it multiplies.
};

struct RatingSpace {
    Matrix<float> itemAxes;       ///< Items by choice axes: what choosing the item adds to a user.
    std::vector<float> strengths; ///< Per choice axis, its singular value.
    RatingSpaceSide users;
    RatingSpaceSide items;
    float opinionShare = 0;      ///< Of a row's squared length. A view without a share has no axes.
    float choiceReliability = 0; ///< From 0, as in shuffled data, to 1.
    float opinionReliability = 0;
    bool resemblesNoise = false; ///< Whether neither view repeats.

    std::size_t axes() const { return strengths.size() + users.opinionMean.size(); }

    /// Any users, old or new, whose columns are the items of the fit. `factors` has a row for each: `Factors::users`,
    /// or the result of `foldIn`. It is read only if opinions have a share.
    Positions placeUsers(const ChoiceData& data, const FactorSide& factors) const;
    /// The columns of `data`, from the users who chose them. Any columns beyond the items of the fit are new items.
    Positions placeItems(const ChoiceData& data, const FactorSide& factors) const;

    bool consistent() const;
};

struct RatingFit {
    RatingSpace space;
    Resamples users; ///< Of the rows of `placeUsers`, for finding their segments.
    Resamples items;
};

/// Fits on a seeded sample of the users if the ratings are many. Without `factors`, as for plays, only choices count.
RatingFit fitRatingSpace(const ChoiceData& data, const Factors* factors, const RatingSpaceOptions& options = {});

} // namespace hazemap
