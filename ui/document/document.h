#pragma once

#include "core/scene/scene.h"
#include "ui/document/training_job.h"
#include "ui/plots/focus.h"
#include "ui/plots/view_options.h"

#include <QDateTime>
#include <QUndoStack>

namespace hazemap {

/// The open project, its training, and what the user is looking at. Views change it and listen to it, and never
/// call each other.
class Document : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// `path` is the project's file; empty for data that was only read.
    void open(Project project, const QString& path = {});
    /// Opens newer data of the same kind, and trains it on from the present segments, names and settings.
    void update(std::shared_ptr<const Imported> input);
    void close();
    bool isOpen() const { return project_.input != nullptr; }
    /// As it would be saved: with the last finished or stopped run, and the selection.
    Project project() const;
    /// The same, within the projects that it is a sub-map of.
    Project wholeProject() const;
    const Annotations& work() const { return project_.work; }
    const QString& path() const { return path_; }

    bool isModified() const { return revision_ != savedRevision_; }
    int revision() const { return revision_; }
    void markSaved(const QString& path, int revision);
    void markModified();
    /// Whether something else has written to the project's file since it was opened or saved here.
    bool fileHasChanged() const;

    void setSettings(const Settings& settings);
    /// An undoable change to the user's own work. Consecutive changes with the same positive `mergeId` undo as one.
    void editWork(const QString& name, const std::function<void(Annotations&)>& edit, int mergeId = -1);
    void setRegionCount(Index count);
    void addChip(const Chip& chip);
    /// Throws UserError if it is no condition on this data.
    void addCondition(const QString& condition);
    QUndoStack& undoStack() { return undoStack_; }

    /// The names of the sub-maps from the outermost to the one that is shown; none for the project itself.
    QStringList subMapPath() const;
    /// Shows the sub-map, and trains it if need be. It is added unless the present project has it.
    void enter(const SubMap& sub);
    void removeSubMap(const SubMap& sub);
    /// Goes back out until the path is so long.
    void leaveTo(qsizetype depth);

    /// Continues any segments that there are; with `paused`, for one step only.
    void train(bool paused = false);
    void trainAfresh();
    /// Adds the other methods to those trained, and shows all side by side.
    void compareMethods();
    /// Null unless a run is under way.
    const TrainingJob* training() const { return training_; }
    void setPaused(bool paused);
    void step();
    void stop();

    /// The newest snapshot, live or finished; null if there is none.
    const ModelPointer& latest() const { return live_ ? live_ : project_.trained; }
    /// That of the run under way; null before its first.
    const ModelPointer& live() const { return live_; }
    const Timeline& timeline() const { return timeline_; }
    int frame() const { return frame_ ? timeline_.nearest(*frame_) : timeline_.size() - 1; }
    /// The last frame follows the newest snapshot.
    void showFrame(int frame);

    /// What is shown: the project at the chosen frame. Null unless it is open.
    const ScenePointer& scene() const { return scene_; }
    const Focus& focus() const { return focus_; }
    void changeFocus(const FocusChange& change);
    const ViewOptions& view() const { return view_; }
    void changeView(const std::function<void(ViewOptions&)>& change);

Q_SIGNALS:
    /// Another project, or none. The other signals follow.
    void replaced();
    void sceneChanged();
    void focusChanged();
    void viewChanged();
    void settingsChanged();
    /// Training began, paused, resumed or ended, or the project was changed or saved.
    void stateChanged();
    void failed(const QString& message);
    void reported(const QString& message);

private:
    class WorkEdit;

    void show(Project project);
    void start(const Settings& settings, bool paused, bool continues = true);
    /// The project whose segments and names a run carries on.
    const Project& workHolder() const { return predecessor_.input ? predecessor_ : project_; }
    void advance(const std::vector<ModelPointer>& snapshots);
    void finish(const ModelPointer& result);
    void endTraining();
    void abandonTraining();
    void setWork(const Annotations& work);
    void refreshScene();

    Project project_;
    struct Ancestor {
        Project project;
        std::size_t entered; ///< Which of its sub-maps.
    };

    std::vector<Ancestor> ancestors_;
    Project predecessor_; ///< After an update, until the new data has maps.
    QString path_;
    QDateTime fileTime_;
    int revision_ = 0;
    int savedRevision_ = 0;
    QUndoStack undoStack_;

    TrainingJob* training_ = nullptr;
    ModelPointer live_;
    Timeline timeline_;
    ModelPointer frame_; ///< Null while the newest is shown.

    ScenePointer scene_;
    Focus focus_;
    Trial closedTrial_; ///< It comes back with the next what-if, so that closing one loses nothing.
    ViewOptions view_;
};

/// The data's name as the start of a file name.
QString fileStem(const Project& project);

} // namespace hazemap
