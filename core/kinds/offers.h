#pragma once

#include <QString>

#include <vector>

namespace hazemap {

// The views that a kind of data can offer. The window has one piece of code for each, which serves every kind.

/// What the colours of a map show.
enum class Colour {
    Usual, ///< The first that the kind offers.
    UMatrix,
    Expanded,
    Hits,
    Empty,
    Regions,
    Component,
    Uncertainty,
    MeanRating,
    Activity,
    Attribute,
    Symbol,
    ExitRate,
    Conversion,
};

/// Which figures are on the board.
enum class Arrangement {
    Overview,
    Users,
    Items,
    Aspects,
    Transitions,
    Projection,
    Typical,
    Flow,
    Funnel,
    Trend,
    Returns
};

/// A column of a list of members, after their names.
enum class MemberColumn { Activity, MeanRating, Path, CellProbability, Values };

/// A part of the inspector's card of one member.
enum class ProfilePart { Recommended, HighestRated, OwnPairs, Similar, Nearest, NextSteps, Path, Text, Values };

/// A part of the card of a selection, after its members.
enum class SelectionPart { Taste, CommonPaths, GeneratedPaths };

/// How a made-up member is entered.
enum class WhatIf { None, Rate, Pick, Click, Type };

/// Something on offer, with its translated name.
template <typename What>
struct Offer {
    What what;
    QString name;
};

} // namespace hazemap
