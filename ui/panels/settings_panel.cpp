#include "ui/panels/settings_panel.h"

#include "ui/panels/style.h"

#include <QAction>

namespace hazemap {

SettingsPanel::SettingsPanel(Document& document, QAction* train, QWidget* parent)
    : QWidget(parent), document_(document), problem_(makeLabel({}, "warning")),
      train_(makeButton(tr("Train with these settings"), "primary")) {
    auto* more = new QWidget;
    more->setLayout(advanced_);

    for (QFormLayout* form : {basic_, advanced_}) {
        form->setContentsMargins({});
        form->setVerticalSpacing(5);
    }

    problem_->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addLayout(basic_);
    layout->addWidget(problem_);
    layout->addWidget(train_);
    layout->addWidget(makeDisclosure(tr("Advanced"), more));
    layout->addWidget(more);

    connect(train_, &QPushButton::clicked, train, &QAction::trigger);
    connect(&document_, &Document::replaced, this, &SettingsPanel::buildForm);
    connect(&document_, &Document::settingsChanged, this, &SettingsPanel::refresh);
    connect(&document_, &Document::stateChanged, this, [this] {
        const Project project = document_.project();
        train_->setVisible(document_.training() == nullptr &&
                           (!project.trained || project.trained->settings != project.settings));
    });
}

void SettingsPanel::buildForm() {
    for (SettingEditor* editor : std::exchange(editors_, {})) {
        editor->disconnect(this); // a field that loses the focus reports an edit
        (editor->setting().basic ? basic_ : advanced_)->removeRow(editor);
    }
    problem_->hide();
    for (const Setting& setting : settingsTable()) {
        if (!document_.isOpen() || setting.group == SettingGroup::Reading ||
            !setting.appliesTo(document_.project().abilities())) {
            continue;
        }
        SettingEditor* editor = editors_.emplace_back(new SettingEditor(setting));
        QLabel* label = makeLabel(setting.label);
        label->setFixedWidth(92);
        label->setMinimumHeight(22);
        label->setToolTip(editor->toolTip());
        (setting.basic ? basic_ : advanced_)->addRow(label, editor);
        connect(editor, &SettingEditor::edited, this, [this, editor](const QString& value) { apply(editor, value); });
    }
}

void SettingsPanel::refresh() {
    const Project project = document_.project();
    problem_->hide();
    for (SettingEditor* editor : editors_) {
        const QString& key = editor->setting().key;
        editor->setValue(project.settings.given().value(key),
                         project.settings.presetValue(editor->setting(), project.abilities()));
        editor->markInvalid(false);
    }
}

void SettingsPanel::apply(SettingEditor* editor, const QString& value) {
    const Project project = document_.project();
    const QString& key = editor->setting().key;
    Settings settings = project.settings;
    try {
        // A value that equals the preset's goes on following the preset.
        settings.set(key, value == settings.presetValue(editor->setting(), project.abilities()) ? QString() : value);
        settings.validate(project.abilities());
    } catch (const UserError& error) {
        editor->markInvalid(true);
        problem_->setText(error.message());
        problem_->show();
        return;
    }
    document_.setSettings(settings);
    refresh();
}

} // namespace hazemap
