#pragma once

#include "ui/document/document.h"
#include "ui/panels/scrubber.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace hazemap {

/// The controls of a what-if trial: a text to paste, a field to find titles or pages, or a history to replay.
class TrialEditor : public QWidget {
    Q_OBJECT
public:
    explicit TrialEditor(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void changeTrial(const std::function<void(Trial&)>& change);

    Document& document_;
    QLineEdit* find_ = new QLineEdit;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    Scrubber* replay_;
};

} // namespace hazemap
