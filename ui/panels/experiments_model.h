#pragma once

#include "core/experiments/experiment_results.h"

#include <QAbstractTableModel>

namespace hazemap {

/// An experiment's queue: a row per run, whose scores appear when it has finished.
class ExperimentsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void start(const ExperimentResults& results);
    /// Later results of the same experiment.
    void advance(std::vector<RunResult> rows);
    const ExperimentResults& results() const { return results_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Column { Variant, Size, TrainSize, Seed, FirstScore };

    QString text(std::size_t run, int column) const;

    ExperimentResults results_;
    std::vector<Score> scores_;
};

} // namespace hazemap
