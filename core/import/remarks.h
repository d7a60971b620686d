#pragma once

#include "core/import/plan.h"

namespace hazemap::input {

/// The data in one line, such as "22 users such as ann · 535 items such as tea".
QString examplesOf(const Dataset& data);

/// Notes each option that was given and that this plan has no use for.
void noteIdleOptions(Reading& reading, const Plan& plan);

} // namespace hazemap::input
