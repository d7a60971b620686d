#pragma once

#include "core/import/preview.h"
#include "ui/document/job.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QProgressBar;
class QHBoxLayout;

namespace hazemap {

class ImportForm;
class ImportOutcomeView;
class ImportTable;
struct ImportOutcome;

/// Lets the user say how to read a file. Every change reads the whole file again in the background, so what is shown
/// is what will load.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// `doubt` says why the user is asked; it may be empty.
    ImportDialog(QString path, ReadOptions options, const QString& doubt, QWidget* parent);

    /// Null unless the present options have been read to the end.
    std::shared_ptr<const Imported> imported() const { return imported_; }
    /// The command that reads the file the same way and trains on it.
    QString commandLine() const;

    void done(int result) override;

private:
    QLayout* makeReadingLine();
    QWidget* makeBanner();
    QLayout* makeFooter();

    void setOption(const QString& key, const QString& value);
    void setOptions(const ReadOptions& options);
    void read();
    void showPreview(Preview preview);
    void showOutcome(const ImportOutcome& outcome);
    /// `choices` are values of the setting `key`.
    void showProblem(const QString& text, const QString& key = {}, const QStringList& choices = {});
    void showActivity();

    QString path_;
    ReadOptions options_;
    Preview preview_;
    std::shared_ptr<const Imported> imported_;

    QLabel* format_;
    QWidget* banner_ = nullptr;
    QLabel* problem_ = nullptr;
    QHBoxLayout* answers_ = nullptr;
    ImportForm* form_;
    ImportTable* fileTable_;
    ImportTable* resultTable_;
    ImportOutcomeView* outcome_;
    QProgressBar* progress_ = nullptr;
    QPushButton* stop_ = nullptr;
    QLabel* examples_ = nullptr;
    QLineEdit* password_ = nullptr;
    QPushButton* swap_ = nullptr;
    QPushButton* asChoices_ = nullptr;
    QPushButton* copy_ = nullptr;
    QPushButton* load_ = nullptr;

    std::shared_ptr<std::atomic<double>> fraction_ = std::make_shared<std::atomic<double>>(0);
    QTimer ticker_;
    Job job_;
};

} // namespace hazemap
