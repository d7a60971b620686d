#pragma once

#include "core/import/preview.h"
#include "core/settings/settings_table.h"

#include <QWidget>

#include <list>

class QComboBox;
class QFormLayout;

namespace hazemap {

/// The reading settings that matter to the previewed file, apart from the roles of its columns.
class ImportForm : public QWidget {
    Q_OBJECT
public:
    explicit ImportForm(QWidget* parent = nullptr);

    /// Shows what the user gave, and the preview's guesses for the rest.
    void setValues(const ReadOptions& given, const Preview& preview);
    /// Until the next `setValues`.
    void markInvalid(const QString& key);
    bool hasInvalid() const { return hasInvalid_; }

Q_SIGNALS:
    void edited(const QString& key, const QString& value);

private:
    using Condition = bool (*)(const Preview&);

    struct Row {
        Setting setting;
        Condition matters;
        QWidget* section;
        QWidget* control = nullptr;
        std::function<void(const QString& given, const QString& guessed)> show;
    };

    void addSection(const QString& title);
    /// With `choices`, a setting that takes any text is offered as a list.
    void add(const char* key, Condition matters, std::vector<Choice> choices = {});
    void makeCheckBox(Row& row);
    void makeSheetBox(Row& row);
    void makeLines(Row& row);

    QFormLayout* layout_;
    QComboBox* sheets_ = nullptr;
    std::vector<QWidget*> sections_;
    std::list<Row> rows_; ///< Editors refer to their settings.
    bool hasInvalid_ = false;
};

} // namespace hazemap
