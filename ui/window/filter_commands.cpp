#include "ui/window/filter_commands.h"
#include "ui/dialogs/messages.h"
#include "ui/panels/style.h"

#include <QMenu>

namespace hazemap {

FilterCommands::FilterCommands(Document& document, Tasks& tasks, QWidget* window)
    : Commands(document, tasks, window), mapThese(add(
                                             "mapThese", tr("Map &only these"), {},
                                             [this] { enterNew(filterText(document_.work().filter), filteredProject); },
                                             [this] { return hasExactMaps() && !document_.work().filter.empty(); })),
      mapVisitors(add(
          "mapVisitors", tr("Map the &visitors"), {},
          [this] {
              const std::vector<Chip>& filter = document_.work().filter;
              enterNew(filter.empty() ? QString() : tr("Visitors: %1").arg(filterText(filter)), visitorProject);
          },
          [this] {
              return hasExactMaps() && pathsOf(document_.scene()->data()) != nullptr &&
                     !pathsOf(document_.scene()->data())->visitors.empty();
          })),
      saved(add(
          "subMaps", tr("S&ub-maps…"), {}, [this] { offerSaved(); },
          [this] { return document_.isOpen() && !document_.scene()->project().subMaps.empty(); })) {}

void FilterCommands::enterNew(const QString& name, Project (*derive)(const Project&)) {
    const Project project = document_.project();
    if (const auto visitors = std::ranges::find(project.subMaps, QString(), &SubMap::name);
        name.isEmpty() && visitors != project.subMaps.end()) {
        document_.enter(*visitors);
        return;
    }
    tasks_.read(
        tr("Preparing the sub-map"),
        [project, derive](const ReadControl&) { return std::make_shared<const Project>(derive(project)); },
        [this, name, input = project.input](const Shared<Project>& part) {
            if (document_.project().input == input) {
                document_.enter({name, part});
            }
        });
}

void FilterCommands::offerSaved() {
    auto* menu = new QMenu(window_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document_, &Document::replaced, menu, &QMenu::close);
    QMenu* removal = new QMenu(tr("Remove"), menu);
    for (const SubMap& sub : document_.scene()->project().subMaps) {
        const QString name = sub.name.isEmpty() ? tr("Visitors") : withoutMnemonic(sub.name);
        menu->addAction(name, this, [this, sub] { document_.enter(sub); });
        removal->addAction(name, this, [this, sub] {
            if (!sub.project->work.hasHandwork() ||
                ask(window_, tr("Remove this sub-map with the names that you gave?"),
                    QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes) {
                document_.removeSubMap(sub);
            }
        });
    }
    menu->addSeparator();
    menu->addMenu(removal);
    menu->popup(QCursor::pos());
}

} // namespace hazemap
