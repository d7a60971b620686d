#pragma once

#include "core/data/trainer.h"

#include <QString>

namespace hazemap {

/// The steps that a training run can take, in their order.
enum class Stage { Preparing, Factors, Segments, Maps, Gtm, Ranking, Done };

/// Its name in tables and JSON.
const char* stageKey(Stage stage);
/// Such as "Training the maps, epoch 31 of 40".
QString progressText(Stage stage, Progress progress);

} // namespace hazemap
