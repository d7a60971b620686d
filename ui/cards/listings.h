#pragma once

#include "core/explore/recommend.h"
#include "core/gtm/inference.h"
#include "core/scene/scene.h"
#include "ui/cards/card.h"

// The listings that several cards share.

namespace hazemap {

/// Each visit as coloured blocks.
Column sequenceColumn(const ScenePointer& scene);

/// Rows of the data in the order given, with the columns that suit its kind. A click opens a profile.
Listing rowListing(const ScenePointer& scene, Side side, std::vector<Index> rows, const QString& title);

/// Rows of the data, each with a value of its own in a column of that name.
Listing valueListing(const ScenePointer& scene, Side side, std::vector<Index> rows, std::vector<double> values,
                     const QString& title, const QString& valueName);

Listing scoredListing(const ScenePointer& scene, Side side, std::span<const ScoredItem> rows, const QString& title,
                      const QString& valueName);

/// For one of `pairs`. With stars, `belief` is that user's, and may also give the order.
Listing recommendationListing(const ScenePointer& scene, const SparseRows& pairs, Index user, const FactorView* belief,
                              bool byRating = false);
/// Its rows are the outcomes.
Listing forecastListing(const ScenePointer& scene, const Forecast& forecast);

/// A row's attribute in words; empty where it is unknown.
QString attributeText(const Attribute& attribute, Index row);

} // namespace hazemap
