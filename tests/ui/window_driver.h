#pragma once

#include "ui/panels/listing_view.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTemporaryDir>
#include <QTest>

namespace hazemap::test {

/// A shown main window with settings of its own, worked by mouse and keyboard.
class WindowDriver {
public:
    WindowDriver();

    MainWindow& window() { return *window_; }
    Document& document() { return window_->document(); }
    const Scene& scene() { return *document().scene(); }
    MapView& map(std::size_t panel) { return *window_->board().views()[panel]; }
    ListingView& table() { return *find<ListingView>(); }
    QString label(const char* name) { return find<QLabel>(name)->text(); }
    QString cell(int row, int column) { return table().model()->index(row, column).data().toString(); }
    template <typename Widget>
    Widget* find(const char* name = nullptr) {
        return window_->findChild<Widget*>(QLatin1String(name));
    }

    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;
    /// Two camps of users, a0… and b0…, each loving the items of its own letter and hating the others.
    QString writeRatings() const;
    /// Visitors r0… read news, visitors s0… shop; both go home in between. Each comes twice, a week apart.
    QString writeLog() const;

    void drop(const QString& path);
    /// Drops the file and waits for its maps.
    void open(const QString& path);
    /// Waits until no job, task or unpaused training is under way.
    void settle();

    void clickCell(std::size_t panel, Index cell, Qt::KeyboardModifiers modifiers = {});
    void clickRow(int row);
    /// The visible button or link with this text.
    void clickButton(const QString& text);
    /// One of the inspector's lists.
    void clickTab(const QString& title);
    void clickTool(const char* action);
    void trigger(const char* action);
    /// Fills in the export dialog, which is open.
    void exportFigureTo(const QString& path);
    /// Hands the next modal dialog to `answer`, which must close it.
    void onNextDialog(const std::function<void(QDialog&)>& answer);
    /// Types `text` into the next dialog's line edit and presses Enter.
    void typeIntoNextDialog(const QString& text);

private:
    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace hazemap::test
