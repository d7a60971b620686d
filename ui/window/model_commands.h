#pragma once

#include "ui/window/commands.h"

namespace hazemap {

/// Training, and the questions put to a trained model that need a dialog.
class ModelCommands : public Commands {
    Q_OBJECT
public:
    ModelCommands(Document& document, Tasks& tasks, QWidget* window);

    QAction* const train;
    QAction* const afresh;
    QAction* const pause;
    QAction* const step;
    QAction* const stop;
    QAction* const compare;
    QAction* const rename;
    QAction* const merge;
    QAction* const split;
    QAction* const scoreLists;
    QAction* const placeFile;
    QAction* const placePeriod;
    QAction* const against;
    QAction* const experiments;

private:
    bool isTraining() const { return document_.training() != nullptr; }
    /// The methods differ only on data that has variances.
    bool hasOtherMethods() const;
    bool canCompare() const;
    /// Asks first if a new run would cost the user their region names.
    bool mayRetrain();
    void trainOrResume();
    void renameRegion();
    /// Replaces the regions of the selection's map with what `change` makes of them.
    void redraw(const QString& name, const std::function<Regions(const RegionTree&, const Regions&)>& change);
    void mergeRegions();
    void askForLists();
    void askForFile();
    void askForPeriod();
    void askForOthers();
    /// Nothing where the population does not belong on that map.
    using Comparer = std::function<std::optional<Comparison>(const Scene&, MapId)>;
    struct Arrival {
        Comparer compare;
        QString misfit; ///< What in them the project does not know; may be empty.
    };
    void showPopulation(const OtherPopulation& names, std::function<Arrival(const ReadControl&)> prepare);
};

} // namespace hazemap
