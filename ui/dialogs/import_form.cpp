#include "ui/dialogs/import_form.h"

#include "core/kinds/kind.h"
#include "ui/figures/text.h"
#include "ui/panels/setting_editor.h"
#include "ui/panels/style.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QTimer>

namespace hazemap {
namespace {

bool always(const Preview&) {
    return true;
}

bool hasColumns(const Preview& preview) {
    return !preview.choices.empty();
}

bool isDelimitedTable(const Preview& preview) {
    return preview.isDelimited && hasColumns(preview);
}

bool hasRequests(const Preview& preview) {
    return preview.hasRequests;
}

bool hasDates(const Preview& preview) {
    return preview.hasDates;
}

Abilities abilitiesOf(const Preview& preview) {
    return preview.guessed.kind ? kindFor(*preview.guessed.kind).abilities : Abilities();
}

} // namespace

ImportForm::ImportForm(QWidget* parent) : QWidget(parent), layout_(new QFormLayout(this)) {
    layout_->setContentsMargins(0, 0, 6, 0);
    layout_->setVerticalSpacing(4);

    addSection(tr("FILE"));
    add("sheet", [](auto& preview) { return preview.sheets.size() > 1; });
    add("query", [](auto& preview) { return preview.isDatabase; });
    add("kind", always);
    add("layout", [](auto& preview) {
        return preview.isDelimited && abilitiesOf(preview).testAnyFlags(Ability::Pairs | Ability::Events);
    });
    add("delimiter", [](auto& preview) { return preview.isDelimited; },
        {{",", tr("Comma")},
         {";", tr("Semicolon")},
         {"tab", tr("Tab")},
         {"space", tr("Spaces")},
         {"|", tr("Bar |")},
         {"::", tr("Two colons ::")},
         {":", tr("Colon :")},
         {">", tr("Arrow >")}});
    add("encoding", [](auto& preview) { return preview.sheets.isEmpty() && !preview.isDatabase; },
        {{"", tr("UTF-8")},
         {"windows-1252", tr("Western (Windows)")},
         {"latin1", tr("Western (Latin-1)")},
         {"utf-16", tr("UTF-16")},
         {"macintosh", tr("Western (Mac)")},
         {"windows-1250", tr("Central European")},
         {"windows-1251", tr("Cyrillic")},
         {"windows-1253", tr("Greek")},
         {"windows-1254", tr("Turkish")},
         {"shift_jis", tr("Japanese")},
         {"gb18030", tr("Simplified Chinese")},
         {"big5", tr("Traditional Chinese")},
         {"euc-kr", tr("Korean")}});
    add("decimal",
        [](auto& preview) { return isDelimitedTable(preview) && !abilitiesOf(preview).testFlag(Ability::Words); });
    add("missing", hasColumns);
    add("date-order", [](auto& preview) { return hasColumns(preview) && preview.hasDates; });
    add("language", always);
    add("header", [](auto& preview) { return hasColumns(preview) && preview.guessed.header.has_value(); });

    addSection(tr("WHAT TO KEEP"));
    for (const char* filter : {"drop-assets", "drop-failed", "drop-robots", "drop-redirects"}) {
        add(filter, hasRequests);
    }
    add("from", hasDates);
    add("until", hasDates);
    add("gap", [](auto& preview) { return preview.cutsAtGaps; });
    add("min-length", always);
    add("collapse-repeats", always);
    add("ordered", always, {{"auto", tr("Automatic")}, {"on", tr("Yes")}, {"off", tr("No, baskets")}});

    addSection(tr("PAGES"));
    add("strip-queries", hasRequests);
    add("path-depth", [](auto& preview) { return preview.hasAddresses; },
        {{"0", tr("Whole address")},
         {"1", tr("First folder")},
         {"2", tr("Two folders")},
         {"3", tr("Three folders")},
         {"4", tr("Four folders")}});
    add("page-pattern", always);
    add("group-by", always);

    addSection(tr("OTHER FILES"));
    for (const char* file : {"user-labels", "item-labels", "variances"}) {
        add(file, always);
    }
}

void ImportForm::addSection(const QString& title) {
    QLabel* label = makeLabel(title, "section");
    label->setContentsMargins(0, sections_.empty() ? 5 : 9, 0, 1);
    label->setIndent(0);
    layout_->addRow(label);
    sections_.push_back(label);
}

void ImportForm::add(const char* key, Condition matters, std::vector<Choice> choices) {
    Row& row = rows_.emplace_back(Row{*findSetting(QString::fromLatin1(key)), matters, sections_.back()});
    Setting& setting = row.setting;
    if (!choices.empty()) {
        setting.type = SettingType::Choice;
        setting.choices = std::move(choices);
    }
    if (setting.key == u"sheet") {
        makeSheetBox(row);
    } else if (setting.type == SettingType::Switch) {
        makeCheckBox(row);
    } else if (setting.type == SettingType::TextList) {
        makeLines(row);
    } else {
        auto* editor = new SettingEditor(setting);
        connect(editor, &SettingEditor::edited, this,
                [this, &setting](const QString& value) { Q_EMIT edited(setting.key, value); });
        row.control = editor;
        row.show = [editor](const QString& given, const QString& guessed) {
            const bool isDate = editor->setting().type == SettingType::Date;
            editor->setValue(given, isDate ? tr("YYYY-MM-DD") : guessed);
            editor->markInvalid(false);
        };
    }
    row.control->setToolTip(asRichText(setting.help));
    QLabel* label = makeLabel(setting.type == SettingType::Switch ? QString() : setting.label);
    label->setFixedWidth(100);
    label->setMinimumHeight(setting.type == SettingType::Switch ? 1 : 22);
    layout_->addRow(label, row.control);
}

void ImportForm::makeCheckBox(Row& row) {
    auto* box = new QCheckBox(row.setting.label);
    box->setObjectName(row.setting.key);
    connect(box, &QCheckBox::clicked, this,
            [this, &row](bool on) { Q_EMIT edited(row.setting.key, on ? "on" : "off"); });
    row.control = box;
    row.show = [box](const QString& given, const QString& guessed) {
        box->setChecked((given.isEmpty() ? guessed : given) == u"on");
    };
}

void ImportForm::makeSheetBox(Row& row) {
    sheets_ = new QComboBox;
    sheets_->setObjectName(row.setting.key);
    sheets_->setAccessibleName(row.setting.label);
    sheets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(sheets_, &QComboBox::textActivated, this,
            [this, &row](const QString& name) { Q_EMIT edited(row.setting.key, name); });
    row.control = sheets_;
    row.show = [this](const QString&, const QString& guessed) { sheets_->setCurrentIndex(sheets_->findText(guessed)); };
}

void ImportForm::makeLines(Row& row) {
    constexpr int typingPause = 400;
    auto* field = new QPlainTextEdit;
    field->setObjectName(row.setting.key);
    field->setAccessibleName(row.setting.label);
    field->setPlaceholderText(tr("/blog/*=Blog"));
    field->setTabChangesFocus(true);
    field->setFixedHeight(58);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* pause = new QTimer(field);
    pause->setSingleShot(true);
    pause->setInterval(typingPause);
    connect(field, &QPlainTextEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this,
            [this, &row, field] { Q_EMIT edited(row.setting.key, field->toPlainText().trimmed()); });
    row.control = field;
    row.show = [field, pause](const QString& given, const QString&) {
        if (!field->hasFocus() && !pause->isActive()) {
            const QSignalBlocker quiet(field);
            field->setPlainText(given);
        }
    };
}

void ImportForm::setValues(const ReadOptions& given, const Preview& preview) {
    const Settings own = toSettings(given);
    const Settings guessed = Settings{{"decimal", "."}}.with(toSettings(preview.guessed));

    sheets_->clear();
    sheets_->addItems(preview.sheets);
    std::vector<const QWidget*> sectionsInUse;
    for (const Row& row : rows_) {
        const QString& key = row.setting.key;
        const bool applies = row.setting.appliesTo(abilitiesOf(preview));
        const bool shown = own.isSet(key) || (applies && row.matters(preview));
        row.show(own.given().value(key), guessed.given().value(key, row.setting.textIn({})));
        layout_->setRowVisible(row.control, shown);
        sectionsInUse.push_back(shown ? row.section : nullptr);
    }
    for (QWidget* section : sections_) {
        layout_->setRowVisible(section, std::ranges::count(sectionsInUse, section) > 0);
    }
    hasInvalid_ = false;
}

void ImportForm::markInvalid(const QString& key) {
    hasInvalid_ = true;
    for (const Row& row : rows_) {
        if (auto* editor = qobject_cast<SettingEditor*>(row.control); editor != nullptr && row.setting.key == key) {
            editor->markInvalid(true);
        }
    }
}

} // namespace hazemap
