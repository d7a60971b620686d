#pragma once

#include "core/output/text.h"
#include "ui/figures/text.h"

namespace hazemap {

/// The translation context of this folder's free functions.
struct PlotText {
    Q_DECLARE_TR_FUNCTIONS(PlotText)
};

} // namespace hazemap
