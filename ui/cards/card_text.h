#pragma once

#include "core/output/text.h"
#include "core/scene/nouns.h"
#include "ui/figures/text.h"

namespace hazemap {

/// The translation context of this folder's free functions.
struct CardText {
    Q_DECLARE_TR_FUNCTIONS(CardText)
};

inline QString joinedByDots(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace hazemap
