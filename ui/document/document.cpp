#include "ui/document/document.h"

#include "core/scene/succession.h"
#include "ui/plots/board.h"
#include "ui/plots/focus_rows.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThreadPool>
#include <ranges>

namespace hazemap {

class Document::WorkEdit : public QUndoCommand {
public:
    WorkEdit(Document& document, const QString& name, Annotations after, int mergeId)
        : QUndoCommand(name), document_(document), before_(document.project_.work), after_(std::move(after)),
          mergeId_(mergeId) {}

    void undo() override { document_.setWork(before_); }
    void redo() override { document_.setWork(after_); }
    int id() const override { return mergeId_; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const WorkEdit*>(later)->after_;
        return true;
    }

private:
    Document& document_;
    Annotations before_;
    Annotations after_;
    int mergeId_;
};

void Document::open(Project project, const QString& path) {
    ancestors_.clear();
    path_ = path;
    fileTime_ = QFileInfo(path).lastModified();
    savedRevision_ = ++revision_;
    show(std::move(project));
}

void Document::show(Project project) {
    auto former = std::make_shared<std::tuple<Project, ScenePointer, Timeline>>(project_, scene_, timeline_);
    abandonTraining();
    undoStack_.clear();
    project_ = std::move(project);
    predecessor_ = {};
    closedTrial_ = {};
    view_ = {.labels = view_.labels, .regions = view_.regions, .dots = view_.dots, .linked = view_.linked};
    focus_ = {};
    for (MapNotes& notes : project_.work.maps) {
        if (!notes.selectedCells.empty()) {
            focus_.selection = {notes.map, std::exchange(notes.selectedCells, {})};
            view_.method = notes.map.method;
        }
    }
    scene_ = isOpen() ? std::make_shared<Scene>(project_) : nullptr;
    Q_EMIT replaced();
    Q_EMIT settingsChanged();
    Q_EMIT viewChanged();
    Q_EMIT focusChanged();
    Q_EMIT sceneChanged();
    Q_EMIT stateChanged();
    // Freeing gigabytes takes longer than a frame.
    QThreadPool::globalInstance()->start([former = std::move(former)]() mutable { former.reset(); });
}

void Document::update(std::shared_ptr<const Imported> input) {
    Project old = project_;
    old.settings.unset("test");
    open({std::move(input), old.settings});
    predecessor_ = std::move(old);
    train();
}

void Document::close() {
    open({});
}

Project Document::project() const {
    Project project = project_;
    if (focus_.selection && training_ == nullptr) {
        project.work.edit(focus_.selection->map).selectedCells = focus_.selection->cells;
    }
    return project;
}

Project Document::wholeProject() const {
    Project whole = project();
    for (Ancestor outer : ancestors_ | std::views::reverse) {
        outer.project.subMaps[outer.entered].project = std::make_shared<const Project>(std::move(whole));
        whole = std::move(outer.project);
    }
    return whole;
}

QStringList Document::subMapPath() const {
    QStringList names;
    for (const Ancestor& outer : ancestors_) {
        names << outer.project.subMaps[outer.entered].name;
    }
    return names;
}

void Document::enter(const SubMap& sub) {
    Ancestor outer{project(),
                   static_cast<std::size_t>(std::ranges::find(project_.subMaps, sub) - project_.subMaps.begin())};
    if (outer.entered == outer.project.subMaps.size()) {
        outer.project.subMaps.push_back(sub);
        ++revision_;
    }
    ancestors_.push_back(std::move(outer));
    show(*ancestors_.back().project.subMaps[ancestors_.back().entered].project);
    if (!project_.trained) {
        train();
    }
}

void Document::removeSubMap(const SubMap& sub) {
    if (std::erase(project_.subMaps, sub) > 0) {
        refreshScene();
        markModified();
    }
}

void Document::leaveTo(qsizetype depth) {
    Project outer = wholeProject();
    for (qsizetype level = 0; level < depth; ++level) {
        ancestors_[level].project = outer;
        outer = *ancestors_[level].project.subMaps[ancestors_[level].entered].project;
    }
    ancestors_.resize(depth);
    show(std::move(outer));
}

void Document::markSaved(const QString& path, int revision) {
    path_ = path;
    fileTime_ = QFileInfo(path).lastModified();
    savedRevision_ = revision;
    Q_EMIT stateChanged();
}

void Document::markModified() {
    ++revision_;
    Q_EMIT stateChanged();
}

bool Document::fileHasChanged() const {
    return QFileInfo::exists(path_) && QFileInfo(path_).lastModified() != fileTime_;
}

void Document::setSettings(const Settings& settings) {
    if (settings != project_.settings) {
        const VisitCut before = project_.options().visitCut();
        project_.settings = settings;
        ++revision_;
        if (project_.options().visitCut() != before) {
            changeFocus([](Focus& focus) { focus.population.reset(); }); // its conversions are those of the old goal
            refreshScene();
        }
        Q_EMIT settingsChanged();
        Q_EMIT stateChanged();
    }
}

void Document::editWork(const QString& name, const std::function<void(Annotations&)>& edit, int mergeId) {
    Annotations work = project_.work;
    edit(work);
    if (work != project_.work) {
        undoStack_.push(new WorkEdit(*this, name, std::move(work), mergeId));
    }
}

void Document::setRegionCount(Index count) {
    constexpr int sliderEdit = 1;
    const auto cut = [&](Annotations& work) {
        for (const MapId map : project_.maps()) {
            work.edit(map).regionCount = count;
            work.edit(map).regionOfCell.clear();
        }
    };
    editWork(tr("Change the number of regions"), cut, sliderEdit);
}

void Document::addChip(const Chip& chip) {
    changeFocus([](Focus& focus) { focus = {}; });
    editWork(tr("Filter"), [&chip](Annotations& work) { work.filter.push_back(chip); });
}

void Document::addCondition(const QString& condition) {
    addChip(scene_->chipOf(
        condition, focus_.selection ? focus_.selection->map
                                    : (scene_->hasMaps() ? mapsInView(scene_->project(), view_).front() : MapId())));
}

void Document::setWork(const Annotations& work) {
    changeFocus([&](Focus& focus) {
        focus.population = work.filter == project_.work.filter ? focus.population : nullptr;
        for (std::optional<Selection>* selection : {&focus.selection, &focus.baseline}) {
            const auto cutOf = [selection](const Annotations& notes) {
                return std::pair(notes.of((*selection)->map).regionCount, notes.of((*selection)->map).regionOfCell);
            };
            if (*selection && cutOf(work) != cutOf(project_.work)) {
                (*selection)->region = noIndex;
            }
        }
    });
    project_.work = work;
    ++revision_;
    refreshScene();
    Q_EMIT stateChanged();
}

void Document::train(bool paused) {
    if (!isOpen()) { // it may have closed behind a question
        return;
    }
    // A new run's cells are not the old ones.
    changeFocus([](Focus& focus) { focus = {}; });
    start(project_.settings, paused);
}

void Document::trainAfresh() {
    changeFocus([](Focus& focus) { focus = {}; });
    start(project_.settings, false, false);
}

void Document::compareMethods() {
    changeView([](ViewOptions& view) { view.compare = true; });
    if (training_ != nullptr || project_.maps().empty()) {
        return;
    }
    QStringList methods;
    for (const Method method : project_.methods()) {
        methods << choiceOf(method).value;
    }
    for (const Method method : {Method::Weighted, Method::Psom, Method::Som}) {
        methods << choiceOf(method).value;
    }
    if (methods.removeDuplicates() < 3) {
        const Settings all{{"methods", methods.join(u',')}};
        setSettings(project_.settings.with(all));
        start(project_.trained->settings.with(all), false);
    }
}

void Document::start(const Settings& settings, bool paused, bool continues) {
    Project project = project_;
    project.settings = settings;
    // Asked for what it already has, a run would reuse all of it and show nothing.
    if (project.trained && (project.trained->settings == settings || !continues)) {
        const auto segments = project.part<Segmentation>();
        continues = continues && (predecessor_.input || (segments && !segments->sides.front().earlier.empty()));
        project.trained.reset();
    }
    closedTrial_ = project.can(Ability::Pairs) ? closedTrial_ : Trial(); // a new model numbers its pages anew
    abandonTraining();
    training_ = new TrainingJob(std::move(project), continues ? workHolder() : Project(), paused, this);
    connect(training_, &TrainingJob::advanced, this, &Document::advance);
    connect(training_, &TrainingJob::finished, this, &Document::finish);
    connect(training_, &TrainingJob::failed, this, [this](const QString& message) {
        timeline_.clear();
        endTraining();
        Q_EMIT failed(message);
    });
    refreshScene();
    Q_EMIT stateChanged();
}

void Document::setPaused(bool paused) {
    if (training_ != nullptr) {
        training_->setPaused(paused);
        Q_EMIT stateChanged();
    }
}

void Document::step() {
    if (training_ == nullptr) {
        train(true);
        return;
    }
    training_->step();
    Q_EMIT stateChanged();
}

void Document::stop() {
    if (training_ != nullptr) {
        training_->stop();
        Q_EMIT stateChanged();
    }
}

void Document::advance(const std::vector<ModelPointer>& snapshots) {
    for (const ModelPointer& snapshot : snapshots) {
        timeline_.add(snapshot);
    }
    live_ = snapshots.back();
    refreshScene();
}

void Document::finish(const ModelPointer& result) {
    Succession succession = succeed(workHolder(), {project_.input, project_.settings, result});
    Project& next = succession.project;
    // A run that was stopped before it had a map does not cost the user the maps they had.
    if (result->isFinal() || !next.maps().empty() || project_.maps().empty()) {
        // An example's first run is nobody's work.
        revision_ += project_.trained || !project_.input->synthetic ? 1 : 0;
        // What could be undone or redone names the cells of the old maps.
        undoStack_.clear();
        predecessor_ = next.maps().empty() ? predecessor_ : Project();
        if (!succession.losses().isEmpty() && !predecessor_.input) {
            Q_EMIT reported(succession.losses());
        }
        project_ = std::move(next);
        timeline_.add(result);
    }
    endTraining();
}

void Document::abandonTraining() {
    if (training_ != nullptr) {
        std::exchange(training_, nullptr)->abandon();
    }
    live_.reset();
    timeline_.clear();
    frame_.reset();
}

void Document::endTraining() {
    training_ = nullptr;
    live_.reset();
    frame_.reset();
    refreshScene();
    Q_EMIT stateChanged();
}

void Document::showFrame(int frame) {
    frame_ = frame >= 0 && frame < timeline_.size() - 1 ? timeline_[frame] : nullptr;
    refreshScene();
}

void Document::refreshScene() {
    Project shown = project_;
    shown.trained = frame_ ? frame_ : latest();
    scene_ = std::make_shared<Scene>(std::move(shown), scene_.get());
    changeFocus([](Focus&) {});
    Q_EMIT sceneChanged();
}

void Document::changeFocus(const FocusChange& change) {
    if (!isOpen()) {
        return;
    }
    Focus focus = focus_;
    change(focus);
    if (focus_.trial && !focus.trial && focus_.trial->shown == noIndex) {
        closedTrial_ = *focus_.trial;
    } else if (!focus_.trial && focus.trial == Trial()) {
        focus.trial = closedTrial_;
    }
    focus = fittedTo(*scene_, std::move(focus));
    if (focus != focus_) {
        focus_ = std::move(focus);
        Q_EMIT focusChanged();
    }
}

void Document::changeView(const std::function<void(ViewOptions&)>& change) {
    const ViewOptions before = view_;
    change(view_);
    if (view_ != before) {
        Q_EMIT viewChanged();
    }
}

QString fileStem(const Project& project) {
    static const QRegularExpression unsafe(QStringLiteral(R"([^\w-]+)"),
                                           QRegularExpression::UseUnicodePropertiesOption);
    return project.input->name.section(u'.', 0, 0, QString::SectionSkipEmpty).replace(unsafe, QStringLiteral("-"));
}

} // namespace hazemap
