#pragma once

#include <QScrollArea>
#include <QVBoxLayout>

namespace hazemap {

/// What the window shows without a project: a drop target, the examples and recent files.
class StartPage : public QScrollArea {
    Q_OBJECT
public:
    StartPage(QAction* openFile, QAction* openFolder, QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

Q_SIGNALS:
    void exampleChosen(const QString& name);
    void fileChosen(const QString& path);

private:
    QWidget* makeDropTarget(QAction* openFile, QAction* openFolder);
    QLayout* makeExamples();

    QWidget* recent_ = new QWidget;
    QGridLayout* recentLinks_ = new QGridLayout;
};

} // namespace hazemap
