#pragma once

#include "core/project/project.h"
#include "ui/plots/view_options.h"

namespace hazemap {

/// One entry of the colour menu.
struct ColourOffer {
    ColourChoice choice;
    QString name;
    QString group; ///< The submenu; empty for none.
};

/// Every way in which the project's maps can be coloured, in the order of the menu.
std::vector<ColourOffer> colourOffers(const Project& project);

/// What `Usual` stands for.
Colour usualColour(const Project& project);
/// The user's choice if it is on offer, and else the usual one.
ColourOffer colourInForce(const Project& project, const ViewOptions& view);

/// Of the first map; 0 unless it is a SOM.
Index componentCount(const Project& project);
/// The name of a component of a SOM: a table's column, or its number.
QString componentName(const Project& project, Index component);

} // namespace hazemap
