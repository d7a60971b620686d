#include "tests/ui/window_driver.h"

#include "ui/panels/card_view.h"
#include "ui/panels/style.h"

#include <QDropEvent>
#include <QMimeData>
#include <QSettings>

#include <random>

namespace hazemap::test {

WindowDriver::WindowDriver() {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder_.path()));
    QCoreApplication::setOrganizationName("hazemap");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    applyAppearance(Appearance::Light);
    window_ = std::make_unique<MainWindow>();
    window_->resize(1280, 720);
    window_->show();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
}

QString WindowDriver::write(const QString& name, const QByteArray& content) const {
    saveFile(path(name), content);
    return path(name);
}

QByteArray WindowDriver::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString WindowDriver::writeRatings() const {
    std::mt19937 random(3);
    QString text = "user,item,rating\n";
    for (int user = 0; user < 160; ++user) {
        for (int item = 0; item < 60; ++item) {
            if (random() % 3 == 0) {
                const auto rating = (user % 2 == item % 2 ? 4 : 1) + random() % 2;
                text += QString("%1%2,%3-item%4,%5\n")
                            .arg("ab"[user % 2])
                            .arg(user)
                            .arg("ab"[item % 2])
                            .arg(item)
                            .arg(rating);
            }
        }
    }
    return write("ratings.csv", text.toUtf8());
}

QString WindowDriver::writeLog() const {
    const std::array<QStringList, 2> pages{{{"news", "sport", "weather"}, {"shop", "basket", "pay"}}};
    std::mt19937 random(4);
    QString text = "user,time,page\n";
    for (int visitor = 0; visitor < 300; ++visitor) {
        for (const int day : {10, 17}) {
            for (int step = 0, length = 5 + static_cast<int>(random() % 5); step < length; ++step) {
                text += QString("%1%2,2024-05-%3 10:0%4:00,%5\n")
                            .arg("rs"[visitor % 2])
                            .arg(visitor)
                            .arg(day)
                            .arg(step)
                            .arg(step % 2 == 1 ? "home" : pages[visitor % 2][static_cast<int>(random() % 3)]);
            }
        }
    }
    return write("log.csv", text.toUtf8());
}

void WindowDriver::drop(const QString& path) {
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = window_->rect().center();
    QDragEnterEvent entering(middle, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent dropping(middle, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_.get(), &entering);
    QCoreApplication::sendEvent(window_.get(), &dropping);
}

void WindowDriver::open(const QString& path) {
    drop(path);
    settle();
    QVERIFY(document().isOpen());
    QVERIFY(!window_->board().views().empty());
}

void WindowDriver::settle() {
    constexpr int patience = 120'000;
    // Twice over, since a job that ends may start the next.
    int quietTurns = 0;
    QVERIFY(QTest::qWaitFor(
        [&] {
            const TrainingJob* training = document().training();
            const bool busy =
                Job::anyIsBusy() || (training != nullptr && (!training->isPaused() || training->isStopping()));
            quietTurns = busy ? 0 : quietTurns + 1;
            return quietTurns > 2;
        },
        patience));
}

void WindowDriver::clickCell(std::size_t panel, Index cell, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(&map(panel), Qt::LeftButton, modifiers, map(panel).centreOf(cell));
    settle();
}

void WindowDriver::clickRow(int row) {
    QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                      table().visualRect(table().model()->index(row, 0)).center());
    settle();
}

void WindowDriver::clickButton(const QString& text) {
    const auto buttons = window_->findChildren<QAbstractButton*>();
    const auto found = std::ranges::find_if(
        buttons, [&text](const QAbstractButton* button) { return button->isVisible() && button->text() == text; });
    QVERIFY2(found != buttons.end(), qPrintable(text));
    QTest::mouseClick(*found, Qt::LeftButton);
    settle();
}

void WindowDriver::clickTab(const QString& title) {
    auto* tabs = find<CardView>()->findChild<QTabBar*>();
    int tab = 0;
    while (tab < tabs->count() && tabs->tabText(tab) != title) {
        ++tab;
    }
    QVERIFY2(tab < tabs->count(), qPrintable(title));
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    settle();
}

void WindowDriver::clickTool(const char* action) {
    QTest::mouseClick(find<QToolBar>()->widgetForAction(find<QAction>(action)), Qt::LeftButton);
}

void WindowDriver::trigger(const char* action) {
    QVERIFY2(find<QAction>(action)->isEnabled(), action);
    find<QAction>(action)->trigger();
    settle();
}

void WindowDriver::exportFigureTo(const QString& path) {
    auto* dialog = QApplication::activeModalWidget();
    QVERIFY(dialog != nullptr);
    auto* field = dialog->findChild<QLineEdit*>("path");
    field->selectAll();
    QTest::keyClicks(field, path);
    QTest::mouseClick(dialog->findChild<QPushButton*>("export"), Qt::LeftButton);
    settle();
}

void WindowDriver::onNextDialog(const std::function<void(QDialog&)>& answer) {
    auto* watch = new QTimer(window_.get());
    QObject::connect(watch, &QTimer::timeout, watch, [this, watch, answer] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            answer(*dialog);
            window_->activateWindow();
        }
    });
    watch->start(5);
}

void WindowDriver::typeIntoNextDialog(const QString& text) {
    onNextDialog([text](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

} // namespace hazemap::test
