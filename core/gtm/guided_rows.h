#pragma once

#include "core/gtm/territory_pass.h"

namespace hazemap {

/// The rows of a guided map, counted per segment, and the E step over all its territories.
class GuidedRows {
public:
    /// A flag per row for each.
    struct Roles {
        std::vector<bool> heldOut;
        std::vector<bool> setAside; ///< Training rows on which the map is scored while it does not learn from them.
    };
    /// Sums of the rows' log likelihoods over the global chain's.
    struct LogLifts {
        double training = 0; ///< With the rows that are set aside.
        double heldOut = 0;
        double setAside = 0;
    };

    /// Counts the rows that `rowsOfSegment` lists, each as `weights[segment]` rows. `startOfRow` has an entry for every
    /// row of the data. After a stop, discard the result.
    GuidedRows(const Gtm& model, const SymbolRows& data, const Groups& rowsOfSegment, std::span<const Index> weights,
               const Roles& roles, std::span<const Point> startOfRow, const std::stop_token& stop);

    const Counts& countsOf(Index segment) const { return segments_[segment].pass->counts(); }

    /// From the next run on, the rows that are set aside count as training copies, as they do at first, or not.
    void learnFromSetAside(bool learns);

    void runFromStarts(const Gtm& model, const std::stop_token& stop);
    void run(const Gtm& model, float longest, const std::stop_token& stop);

    // Each is of the last run.

    LogLifts logLifts() const;
    /// Per distinct row, segment after segment.
    std::vector<PosteriorSummary> summaries() const;
    /// Replace a table by the counts that fall to each aspect.
    void attributeSteps(Matrix<float>& aspects, const std::stop_token& stop);
    void attributeSymbols(Matrix<float>& shares, const std::stop_token& stop);
    void recordUse(Gtm& model) const;

private:
    struct Segment {
        std::unique_ptr<TerritoryPass> pass;
        std::vector<Index> trainingCopies; ///< Per distinct row, with those that are set aside.
        std::vector<Index> setAsideCopies;
        std::vector<Point> starts;
    };

    std::vector<Segment> segments_;
    Matrix<float> stepCounts_; ///< Kept between calls, since fresh memory is slow to touch.
    Matrix<float> symbolCounts_;
};

} // namespace hazemap
