#include "app/options.h"
#include "app/text.h"
#include "ui/panels/style.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace hazemap {
namespace {

void showWindow(const Arguments& arguments) {
    const bool hasFile = arguments.hasOperands() && !arguments.has("example");
    const QString path = arguments.operands(hasFile ? QStringList("FILE") : QStringList()).value(0);
    applyAppearance(storedAppearance());
    MainWindow window;
    window.show();
    const bool recovers = window.files().offerRecovery();
    if (!recovers && arguments.has("example")) {
        window.files().openExample(arguments.text("example"), arguments.settings());
    } else if (!recovers) {
        window.files().openPath(path, arguments.settings());
    }
    QApplication::exec();
}

} // namespace

Command windowCommand() {
    using enum SettingGroup;
    return {{},
            AppText::tr("Opens the window, on a data file, a folder or a project."),
            "[FILE | --example NAME] [OPTION...]",
            "hazemap ratings.csv --size 30x30",
            {exampleOption()},
            {Training, Factors, Segments, Maps, Gtm, Reading},
            showWindow};
}

} // namespace hazemap
