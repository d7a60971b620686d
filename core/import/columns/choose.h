#pragma once

#include "core/import/plan.h"

namespace hazemap::input {

/// Scores every plausible reading of the columns, and gives the plan the kind, the layout and the main roles of the
/// best. Asks where that is not clearly ahead.
void chooseReading(const Reading& reading, Plan& plan);

} // namespace hazemap::input
