#include "ui/window/model_commands.h"

#include "ui/dialogs/experiments_view.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/period_dialog.h"

#include <QFileDialog>
#include <QInputDialog>

namespace hazemap {

ModelCommands::ModelCommands(Document& document, Tasks& tasks, QWidget* window)
    : Commands(document, tasks, window),
      train(add(
          "train", tr("&Train"), tr("Ctrl+R"), [this] { trainOrResume(); },
          [this] { return document_.isOpen() && (!isTraining() || document_.training()->isPaused()); })),
      pause(add(
          "pause", tr("&Pause"), tr("Ctrl+P"), [this] { document_.setPaused(true); },
          [this] { return isTraining() && !document_.training()->isPaused(); })),
      step(add(
          "step", tr("One st&ep"), tr("F10"),
          [this] {
              if (isTraining() || mayRetrain()) {
                  document_.step();
              }
          },
          [this] { return document_.isOpen(); })),
      stop(add(
          "stop", tr("&Stop"), tr("Ctrl+."), [this] { document_.stop(); },
          [this] { return isTraining() && !document_.training()->isStopping(); })),
      compare(add(
          "compare", tr("&Compare"), tr("Ctrl+M"),
          [this] {
              if (document_.view().compare) {
                  document_.changeView([](ViewOptions& view) { view.compare = false; });
              } else {
                  document_.compareMethods();
              }
          },
          [this] { return canCompare(); })),
      rename(add(
          "rename", tr("Re&name region…"), tr("F2"), [this] { renameRegion(); },
          [this] {
              const auto& selection = document_.focus().selection;
              return hasExactMaps() && selection && selection->region != noIndex;
          })),
      placeFile(add(
          "placeFile", tr("Place another &file…"), {}, [this] { askForFile(); }, [this] { return hasExactMaps(); })),
      placePeriod(add(
          "placePeriod", tr("Compare a perio&d…"), {}, [this] { askForPeriod(); },
          [this] { return hasExactMaps() && hasTimes(document_.scene()->data()); })),
      experiments(add(
          "experiments", tr("E&xperiments…"), tr("Ctrl+Shift+X"), [this] { ExperimentsView::open(document_, window_); },
          [this] { return document_.isOpen(); })) {
    compare->setCheckable(true);
    compare->setToolTip(tr("Train the other methods too, and show them side by side"));
    connect(&document_, &Document::replaced, this, [this] { compare->setVisible(hasOtherMethods()); });
    connect(&document_, &Document::viewChanged, this, [this] { compare->setChecked(document_.view().compare); });
    connect(&document_, &Document::stateChanged, this, [this] {
        train->setText(isTraining() && document_.training()->isPaused() ? tr("&Resume") : tr("&Train"));
    });
}

bool ModelCommands::hasOtherMethods() const {
    return document_.isOpen() && document_.scene()->project().can(Ability::Variances);
}

bool ModelCommands::canCompare() const {
    return hasOtherMethods() && (document_.view().compare || (hasMaps() && !isTraining()));
}

bool ModelCommands::mayRetrain() {
    const Project project = document_.project();
    return std::ranges::all_of(project.work.maps, [](const MapNotes& notes) { return notes.names.empty(); }) ||
           ask(window_, tr("A map that comes out differently loses the region names that you gave. Train anyway?"),
               QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

void ModelCommands::trainOrResume() {
    if (isTraining()) {
        document_.setPaused(false);
        return;
    }
    // A setting that is still being typed counts.
    if (QWidget* typing = window_->focusWidget(); typing != nullptr && typing->inherits("QLineEdit")) {
        typing->clearFocus();
    }
    if (mayRetrain()) {
        document_.train();
    }
}

void ModelCommands::renameRegion() {
    const Selection selection = *document_.focus().selection;
    const std::vector<QString> names = document_.scene()->regions(selection.map)->names;
    if (selection.region >= names.size()) {
        return;
    }
    const ModelPointer shown = document_.latest();
    bool accepted = false;
    const QString name = QInputDialog::getText(window_, tr("Rename region"), tr("Name (empty for the automatic one):"),
                                               QLineEdit::Normal, names[selection.region], &accepted);
    if (accepted && document_.latest() == shown) {
        document_.editWork(tr("Rename region"), [&](Annotations& work) {
            hazemap::renameRegion(document_.scene()->atlas(selection.map), work.edit(selection.map), selection.region,
                                  name.simplified());
        });
    }
}

void ModelCommands::askForFile() {
    const QString path = QFileDialog::getOpenFileName(window_, tr("Place another file"), lastFolder());
    if (path.isEmpty() || !hasExactMaps()) {
        return;
    }
    showPopulation(QFileInfo(path).fileName(), [path, input = document_.project().input](const ReadControl& control) {
        const auto other = std::make_shared<const Imported>(importLike(path, *input, {}, control));
        const auto hitsOn = [other](const Scene& scene, MapId map) {
            return map.side == Side::Users
                       ? CellMap(scene.atlas(map).lattice(), scene.atlas(map).place(other->data).cells).hits()
                       : std::vector<float>();
        };
        return Arrival{hitsOn, unknownParts(input->data, other->data)};
    });
}

void ModelCommands::askForPeriod() {
    const std::shared_ptr<const Imported> input = document_.project().input;
    const auto ask = [this, input](Period whole) {
        auto* dialog = new PeriodDialog(whole, window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, input, dialog] {
            if (document_.project().input == input && hasExactMaps()) {
                showPopulation(dialog->periodText(), [period = dialog->period()](const ReadControl&) {
                    return Arrival{
                        [period](const Scene& scene, MapId map) { return hitsInPeriod(scene.atlas(map), period); }};
                });
            }
        });
        dialog->open();
    };
    tasks_.read(
        tr("Finding the first and last day"), [input](const ReadControl&) { return periodOf(input->data); }, ask);
}

void ModelCommands::showPopulation(const QString& name, std::function<Arrival(const ReadControl&)> prepare) {
    const ScenePointer scene = document_.scene();
    tasks_.read(
        tr("Placing %1").arg(name),
        [scene, name, prepare = std::move(prepare)](const ReadControl& control) {
            const auto [hitsOn, misfit] = prepare(control);
            auto population = std::make_shared<OtherPopulation>(OtherPopulation{name});
            for (const MapId map : scene->project().maps()) {
                if (std::vector<float> hits = hitsOn(*scene, map); std::ranges::count(hits, 0) < std::ssize(hits)) {
                    population->hits[map] = std::move(hits);
                }
            }
            if (population->hits.empty()) {
                throw UserError(tr("There is nothing to place in %1.").arg(name));
            }
            return std::pair(population, misfit);
        },
        [this, scene](const auto& placed) {
            if (document_.latest() == scene->project().trained) {
                document_.changeFocus([&placed](Focus& focus) { focus = {placed.first}; });
                Q_EMIT reported(placed.second);
            }
        });
}

} // namespace hazemap
