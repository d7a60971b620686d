#pragma once

#include "core/gtm/forecast.h"

namespace hazemap {

/// The number of prefixes that each row gives to the fit; more where the rows are few. It does not depend on a row's
/// length, so that a few robots do not set the weights for everyone.
std::size_t questionsPerRow(std::size_t rows);

/// Fits the blend's weights by EM on the training rows that are `setAside`, from which the model's aspects must not
/// have learned. The flags are per row of `data`, which holds sequences or baskets. After a stop, discard the result.
ForecastBlend fitForecastBlend(const Gtm& model, const SymbolRows& data, const std::vector<bool>& heldOut,
                               const std::vector<bool>& setAside, const std::stop_token& stop);

} // namespace hazemap
