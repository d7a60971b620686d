#pragma once

#include "app/command.h"
#include "core/scene/atlases.h"

#include <QSize>

// The options that several commands share, and what they choose.

namespace hazemap {

Option exampleOption();
Option acceptTermsOption();
Option jsonOption();
Option csvOutputOption();
Option rawOption();
Option whereOption();
Option goalOption();
Option stepsOption();
Option aroundOption();
Option sideOption(bool offersVisitors = false);
Option fromMapOption();
Option imageSizeOption();
Option regionsOption();

/// `settings`, with those of the command line on top.
Settings overridden(Settings settings, const Arguments& arguments);

QSize chosenImageSize(const Arguments& arguments);
Side chosenSide(const Arguments& arguments);
std::optional<Method> chosenMethod(const Arguments& arguments);
/// By --side and --from-map.
MapId chosenMap(const Project& project, const Arguments& arguments);

/// Throws UserError if no row of that side has this id.
Index rowWithId(const Project& project, Side side, const QString& id);

} // namespace hazemap
