#pragma once

#include "ui/window/commands.h"

namespace hazemap {

/// Training, and the questions put to a trained model that need a dialog.
class ModelCommands : public Commands {
    Q_OBJECT
public:
    ModelCommands(Document& document, Tasks& tasks, QWidget* window);

    QAction* const train;
    QAction* const pause;
    QAction* const step;
    QAction* const stop;
    QAction* const compare;
    QAction* const rename;
    QAction* const placeFile;
    QAction* const placePeriod;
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
    void askForFile();
    void askForPeriod();
    /// The population per cell of one map; none where they do not belong on it.
    using HitsOn = std::function<std::vector<float>(const Scene&, MapId)>;
    struct Arrival {
        HitsOn hitsOn;
        QString misfit; ///< What in them the project does not know; may be empty.
    };
    void showPopulation(const QString& name, std::function<Arrival(const ReadControl&)> prepare);
};

} // namespace hazemap
