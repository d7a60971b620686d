#pragma once

#include "ui/document/document.h"
#include "ui/panels/setting_editor.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hazemap {

/// The training settings that apply to the open data, straight from the settings table.
class SettingsPanel : public QWidget {
    Q_OBJECT
public:
    SettingsPanel(Document& document, QAction* train, QWidget* parent = nullptr);

private:
    void buildForm();
    void refresh();
    void apply(SettingEditor* editor, const QString& value);

    Document& document_;
    std::vector<SettingEditor*> editors_;
    QFormLayout* basic_ = new QFormLayout;
    QFormLayout* advanced_ = new QFormLayout;
    QLabel* problem_;
    QPushButton* train_;
};

} // namespace hazemap
