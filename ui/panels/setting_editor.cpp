#include "ui/panels/setting_editor.h"

#include "ui/panels/style.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QVBoxLayout>

namespace hazemap {

SettingEditor::SettingEditor(const Setting& setting, QWidget* parent) : QWidget(parent), setting_(setting) {
    switch (setting.type) {
    case SettingType::Choice:
        control_ = makeChoice(setting.choices);
        break;
    case SettingType::Switch:
        control_ = makeChoice({{"on", tr("On")}, {"off", tr("Off")}});
        break;
    case SettingType::ChoiceList:
        control_ = makeChoiceList();
        break;
    default:
        control_ = makeField();
    }
    control_->setObjectName(setting.key);
    control_->setAccessibleName(setting.label);
    control_->setAccessibleDescription(setting.help);
    setToolTip(QStringLiteral("<p>%1</p>").arg(setting.help.toHtmlEscaped()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(control_);
}

void SettingEditor::markInvalid(bool invalid) {
    setRole(control_, invalid ? "invalid" : "");
}

QWidget* SettingEditor::makeChoice(const std::vector<Choice>& choices) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Choice& choice : choices) {
        box->addItem(choice.label, choice.value);
    }
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 12);
    connect(box, &QComboBox::activated, this, [this, box] { Q_EMIT edited(box->currentData().toString()); });
    show_ = [box](const QString& given, const QString& preset) {
        box->setCurrentIndex(box->findData(given.isEmpty() ? preset : given));
    };
    return box;
}

QWidget* SettingEditor::makeChoiceList() {
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins(0, 3, 0, 2);
    layout->setSpacing(2);
    for (const Choice& choice : setting_.choices) {
        auto* box = new QCheckBox(choice.label);
        box->setObjectName(choice.value);
        layout->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, list] {
            QStringList values;
            for (const QCheckBox* other : list->findChildren<QCheckBox*>()) {
                if (other->isChecked()) {
                    values << other->objectName();
                }
            }
            Q_EMIT edited(values.empty() ? QStringLiteral("none") : values.join(u','));
        });
    }
    show_ = [list](const QString& given, const QString& preset) {
        const QStringList values = (given.isEmpty() || given == u"auto" ? preset : given).split(u',');
        for (QCheckBox* box : list->findChildren<QCheckBox*>()) {
            box->setChecked(values.contains(box->objectName()));
        }
    };
    return list;
}

QWidget* SettingEditor::makeField() {
    auto* field = new QLineEdit;
    field->setMinimumWidth(60);
    connect(field, &QLineEdit::editingFinished, this, [this, field] { Q_EMIT edited(field->text().trimmed()); });
    if (setting_.type == SettingType::File) {
        QAction* browse = field->addAction(icon("open"), QLineEdit::TrailingPosition);
        browse->setText(tr("Choose a file"));
        connect(browse, &QAction::triggered, this, [this] {
            // Not on the stack: a project that opens meanwhile deletes this editor, and the dialog with it.
            auto* dialog = new QFileDialog(this, setting_.label);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::ExistingFile);
            connect(dialog, &QFileDialog::fileSelected, this, &SettingEditor::edited);
            dialog->open();
        });
    }
    show_ = [this, field](const QString& given, const QString& preset) {
        const auto word = std::ranges::find(setting_.choices, preset, &Choice::value);
        field->setPlaceholderText(word == setting_.choices.end() ? preset : word->label);
        field->setText(given);
    };
    return field;
}

} // namespace hazemap
