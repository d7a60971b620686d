#pragma once

#include "core/factors/factor_trainer.h"
#include "core/gtm/options.h"
#include "core/settings/settings.h"
#include "core/som/column_scaling.h"
#include "core/som/som_options.h"

// From validated settings to what the models take. Each throws UsageError where the settings do not suit the data.

namespace hazemap {

/// Validates the settings, and tries each of the functions below that applies.
void checkSettings(const Settings& settings, const Dataset& data);

HoldoutOptions holdoutOptions(const Settings& settings, const Dataset& data);
FactorOptions factorOptions(const Settings& settings);
Scaling scalingOption(const Settings& settings);
/// Empty for sequences and documents.
std::vector<SomMethod> methodsOption(const Settings& settings, const Dataset& data);
SomOptions somOptions(const Settings& settings, const Dataset& data, SomMethod method, Side side);
GtmOptions gtmOptions(const Settings& settings, DataKind kind);

} // namespace hazemap
