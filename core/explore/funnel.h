#pragma once

#include "core/explore/visit_cut.h"

namespace hazemap {

/// A visit reaches a step at the step's first occurrence after it reached the one before.
struct FunnelStep {
    std::vector<Index> reached; ///< The visits, in the order given.
    std::vector<Index> at;      ///< For each of them, the position of that event.
    double medianSeconds = 0;   ///< Since the step before. NaN for the first step, and without times.
};

/// Each step is a page or a type of event.
std::vector<FunnelStep> funnelOf(const Sequences& visits, std::span<const Index> rows,
                                 std::span<const std::string> steps);

/// The visits that reach one step and not the next.
struct DropOff {
    std::vector<Index> rows;
    /// What they did next, commonest first: a symbol, or noIndex for leaving; and how many did.
    std::vector<std::pair<Index, Index>> instead;
};

DropOff dropOffBetween(const Sequences& visits, const FunnelStep& from, const FunnelStep& to);

/// Up to four steps that at least half of the converting visits take on their way, in their usual order; then the goal.
std::vector<std::string> suggestedSteps(const Sequences& visits, std::span<const Index> rows, const std::string& goal);

/// NaN without times.
double secondsOf(const Sequences& visits, Index row);
/// NaN if there are no values.
double medianOf(std::vector<double> values);

} // namespace hazemap
