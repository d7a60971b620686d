#include "ui/window/model_commands.h"

#include "core/scene/list_scores.h"
#include "ui/dialogs/experiments_view.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/period_dialog.h"
#include "ui/panels/filter_bar.h"

#include <QFileDialog>
#include <QInputDialog>
#include <set>

namespace hazemap {

ModelCommands::ModelCommands(Document& document, Tasks& tasks, QWidget* window)
    : Commands(document, tasks, window),
      train(add(
          "train", tr("&Train"), tr("Ctrl+R"), [this] { trainOrResume(); },
          [this] { return document_.isOpen() && (!isTraining() || document_.training()->isPaused()); })),
      afresh(add(
          "trainAfresh", tr("Train &afresh"), {},
          [this] {
              if (mayRetrain() && document_.isOpen()) {
                  document_.trainAfresh();
              }
          },
          [this] { return hasMaps() && !isTraining(); })),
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
      merge(add(
          "merge", tr("&Merge these regions"), {}, [this] { mergeRegions(); },
          [this] {
              const Focus& focus = document_.focus();
              return hasExactMaps() && focus.selection &&
                     ((focus.baseline && focus.baseline->map == focus.selection->map) ||
                      (focus.selection->region == noIndex && focus.selection->cells.size() > 1));
          })),
      split(add(
          "split", tr("S&plit region"), {},
          [this] {
              redraw(tr("Split region"),
                     [region = document_.focus().selection->region](const RegionTree& tree, const Regions& regions) {
                         return tree.split(regions, region);
                     });
          },
          [this] {
              return hasExactMaps() && document_.focus().selection && document_.focus().selection->region != noIndex;
          })),
      scoreLists(add(
          "scoreLists", tr("Score other &lists…"), {}, [this] { askForLists(); },
          [this] { return hasExactMaps() && document_.scene()->project().part<RankingTrial>(); })),
      placeFile(add(
          "placeFile", tr("Place another &file…"), {}, [this] { askForFile(); }, [this] { return hasExactMaps(); })),
      placePeriod(add(
          "placePeriod", tr("Compare a perio&d…"), {}, [this] { askForPeriod(); },
          [this] { return hasExactMaps() && hasTimes(document_.scene()->data()); })),
      against(add(
          "against", tr("Compare &with…"), {}, [this] { askForOthers(); },
          [this] { return hasExactMaps() && !document_.work().filter.empty(); })),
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
    return !document_.work().hasHandwork() ||
           ask(window_,
               tr("The names that you gave stay only with the regions that keep most of their members. Train anyway?"),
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
            hazemap::renameRegion(work.edit(selection.map), selection.cells, name.simplified());
        });
    }
}

void ModelCommands::redraw(const QString& name,
                           const std::function<Regions(const RegionTree&, const Regions&)>& change) {
    const MapId map = document_.focus().selection->map;
    const Regions before = document_.scene()->regions(map)->regions;
    const Regions after = change(document_.scene()->atlas(map).regionTree(), before);
    if (after.size() == before.size()) {
        Q_EMIT reported(tr("Merging needs cells of several regions, and splitting several cells with members."));
        return;
    }
    document_.changeFocus([](Focus& focus) { focus.selection = focus.baseline = std::nullopt; });
    document_.editWork(
        name, [&](Annotations& work) { redrawRegions(work.edit(map), document_.scene()->wholeAtlas(map), after); });
}

void ModelCommands::mergeRegions() {
    const Focus focus = document_.focus();
    std::vector<Index> cells = focus.selection->cells;
    if (focus.baseline && focus.baseline->map == focus.selection->map) {
        std::ranges::copy(focus.baseline->cells, std::back_inserter(cells));
    }
    redraw(tr("Merge regions"), [&cells](const RegionTree& tree, const Regions& regions) {
        std::set<Index> touched;
        std::ranges::transform(cells, std::inserter(touched, touched.end()),
                               [&regions](Index cell) { return regions.regionOfCell[cell]; });
        return tree.merged(regions, std::vector(touched.begin(), touched.end()));
    });
}

void ModelCommands::askForLists() {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Lists with the columns user, rank and item"), lastFolder());
    if (path.isEmpty() || !scoreLists->isEnabled()) {
        return;
    }
    tasks_.read(
        tr("Reading %1").arg(QFileInfo(path).fileName()),
        [path, project = document_.project()](const ReadControl& control) {
            auto lists = std::make_shared<const RatingPairs>(importLists(path, control));
            foreignLists(project.data(), *project.part<RankingTrial>(), *lists); // throws if they are of no use
            return lists;
        },
        [this, shown = document_.latest()](const std::shared_ptr<const RatingPairs>& lists) {
            if (document_.latest() == shown) {
                document_.changeFocus(
                    [&lists](Focus& focus) { focus = {.question = Question::Ranking, .lists = lists}; });
            }
        });
}

void ModelCommands::askForFile() {
    const QString path = QFileDialog::getOpenFileName(window_, tr("Place another file"), lastFolder());
    if (path.isEmpty() || !hasExactMaps()) {
        return;
    }
    showPopulation({QFileInfo(path).fileName(), document_.project().input->name},
                   [path, input = document_.project().input](const ReadControl& control) {
                       const auto other = std::make_shared<const Imported>(importLike(path, *input, {}, control));
                       const auto comparer = [other](const Scene& scene, MapId map) {
                           return map.side == Side::Users ? std::optional(Comparison::ofData(scene, map, other->data))
                                                          : std::nullopt;
                       };
                       return Arrival{comparer, unknownParts(input->data, other->data)};
                   });
}

void ModelCommands::askForPeriod() {
    const std::shared_ptr<const Imported> input = document_.project().input;
    const auto ask = [this, input](Period whole) {
        auto* dialog = new PeriodDialog(whole, window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, input, dialog] {
            if (document_.project().input == input && hasExactMaps()) {
                showPopulation({dialog->periodText(), tr("the rest of the time")},
                               [period = dialog->period()](const ReadControl&) {
                                   return Arrival{[period](const Scene& scene, MapId map) {
                                       return Comparison::ofPeriod(scene, map, period);
                                   }};
                               });
            }
        });
        dialog->open();
    };
    tasks_.read(
        tr("Finding the first and last day"), [input](const ReadControl&) { return periodOf(input->data); }, ask);
}

void ModelCommands::askForOthers() {
    const ScenePointer scene = document_.scene();
    const std::vector<Chip>& filter = scene->project().work.filter;
    QStringListModel suggestions(conditionSuggestions(scene->data()));
    QInputDialog dialog(window_);
    dialog.setWindowTitle(tr("Compare"));
    dialog.setLabelText(tr("Compare what the filter keeps with (empty for all the others):"));
    dialog.setTextValue({}); // which makes its field
    completeConditions(dialog.findChild<QLineEdit*>(), &suggestions);
    if (dialog.exec() != QDialog::Accepted || document_.scene() != scene) {
        return;
    }
    const QString text = dialog.textValue().trimmed();
    showPopulation({filterText(filter), text.isEmpty() ? tr("all the others") : text}, [text,
                                                                                        side = filter.front().side](
                                                                                           const ReadControl&) {
        return Arrival{[text, side](const Scene& shown, MapId map) {
            return map.side != side
                       ? std::nullopt
                       : std::optional(Comparison::ofFilters(
                             shown, map, text.isEmpty() ? std::vector<Chip>() : std::vector{shown.chipOf(text, map)}));
        }};
    });
}

void ModelCommands::showPopulation(const OtherPopulation& names, std::function<Arrival(const ReadControl&)> prepare) {
    const ScenePointer scene = document_.scene();
    tasks_.read(
        tr("Placing %1").arg(names.name),
        [scene, names, prepare = std::move(prepare)](const ReadControl& control) {
            const auto [comparer, misfit] = prepare(control);
            auto population = std::make_shared<OtherPopulation>(names);
            for (const MapId map : scene->project().maps()) {
                if (auto comparison = comparer(*scene, map); comparison && comparison->subject.size() > 0) {
                    population->maps.emplace(map, std::move(*comparison));
                }
            }
            if (population->maps.empty()) {
                throw UserError(tr("There is nothing to place in %1.").arg(names.name));
            }
            return std::pair(population, misfit);
        },
        [this, scene](const auto& placed) {
            if (document_.latest() == scene->project().trained &&
                document_.work().filter == scene->project().work.filter) {
                document_.changeFocus([&placed](Focus& focus) { focus = {placed.first}; });
                Q_EMIT reported(placed.second);
            }
        });
}

} // namespace hazemap
