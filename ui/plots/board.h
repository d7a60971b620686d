#pragma once

#include "ui/plots/journey_plots.h"
#include "ui/plots/map_plots.h"

namespace hazemap {

/// The maps that are in view together.
struct Board {
    struct Slot {
        MapId map;
        std::shared_ptr<MapFigure> figure;
        std::vector<Index> found; ///< The cells of `map` that a search lights up, ascending.
    };

    std::vector<Slot> slots;
    SideChart chart; ///< Where it has a figure, that covers the first of two slots.
    int columns = 1;
    bool searching = false;
    QString howToRead;
};

Board makeBoard(const Scene& scene, const ViewOptions& view, const Focus& focus = {});

std::vector<Offer<Arrangement>> arrangementOffers(const Project& project);

/// The maps that `view` asks for, by side and then by method.
std::vector<MapId> mapsInView(const Project& project, const ViewOptions& view);

/// Figures under the project's name, with their captions, ready for export.
Page pageOf(const Project& project, std::vector<FigurePointer> figures, int columns = 0);
Page pageOf(const Project& project, const Board& board);

} // namespace hazemap
