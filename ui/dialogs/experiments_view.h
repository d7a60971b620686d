#pragma once

#include "ui/dialogs/exporter.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/panels/experiments_form.h"
#include "ui/panels/experiments_model.h"
#include "ui/panels/figure_view.h"
#include "ui/panels/style.h"

#include <QComboBox>
#include <QProgressBar>
#include <QTableView>

namespace hazemap {

/// A window that runs many trainings on the open data, and plots their scores. It leaves the project alone.
class ExperimentsView : public QWidget {
    Q_OBJECT
public:
    /// Shows the view of the open project, which keeps its results until another project is opened.
    static ExperimentsView* open(const Document& document, QWidget* window);

    const ExperimentResults& results() const { return model_.results(); }
    bool isRunning() const { return running_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    ExperimentsView(const Document& document, QWidget* window);

    QWidget* makeSidebar();
    QWidget* makeResults();

    ExperimentPlan readyMadePlan() const;
    void start(const std::function<ExperimentPlan()>& makePlan);
    void setRunning(bool running);
    void workABit();
    void showState();
    void showFigure();
    void exportFigure();
    void exportTable();
    void discard();

    const Document& document_;
    std::shared_ptr<const Imported> input_;
    std::shared_ptr<Experiment> experiment_; ///< Only the job's thread touches it.
    bool running_ = false;
    ExperimentsModel model_;

    ExperimentsForm* form_;
    QPushButton* readyMade_ = makeButton({});
    QPushButton* run_ = makeButton(tr("Run"), "primary");
    QPushButton* stop_ = makeButton(tr("Stop"));
    QPushButton* exportFigure_ = makeButton(tr("Export figure…"));
    QPushButton* exportTable_ = makeButton(tr("Export runs…"));
    QProgressBar* progress_ = new QProgressBar;
    QLabel* status_ = makeLabel({}, "note");
    QComboBox* pages_ = new QComboBox;
    QLabel* hint_ = makeLabel({}, "muted");
    FigureView* figure_ = new FigureView;
    QTableView* table_ = new QTableView;
    Job job_;
    Tasks tasks_;
    Exporter exporter_{tasks_, this};
};

} // namespace hazemap
