#include "ui/panels/experiments_model.h"

#include "ui/figures/text.h"
#include "ui/plots/experiment_charts.h"

namespace hazemap {
namespace {

int alignmentOf(int column) {
    return Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace

void ExperimentsModel::start(const ExperimentResults& results) {
    beginResetModel();
    results_ = results;
    scores_ = scoresFor(results_.abilities());
    endResetModel();
}

void ExperimentsModel::advance(std::vector<RunResult> rows) {
    results_.rows = std::move(rows);
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int ExperimentsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(results_.queue.size());
}

int ExperimentsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || scores_.empty() ? 0 : FirstScore + static_cast<int>(scores_.size());
}

QVariant ExperimentsModel::data(const QModelIndex& index, int role) const {
    const auto run = static_cast<std::size_t>(index.row());
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole:
        return text(run, index.column());
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ForegroundRole:
        return run < results_.rows.size() ? Theme::current().ink : Theme::current().mutedInk;
    default:
        return {};
    }
}

QVariant ExperimentsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole) {
        return alignmentOf(section);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= columnCount()) {
        return {};
    }
    if (section >= FirstScore) {
        return scoreLabel(scores_[section - FirstScore], results_.abilities());
    }
    const bool isSom = results_.abilities().testFlag(Ability::Neurons);
    return QStringList{isSom ? tr("Method") : tr("Model"), isSom ? tr("Size") : tr("Aspects"), tr("Trained on"),
                       tr("Seed")}[section];
}

QString ExperimentsModel::text(std::size_t run, int column) const {
    const RunSpec& spec = results_.queue[run];
    const RunResult* result = run < results_.rows.size() ? &results_.rows[run] : nullptr;
    switch (column) {
    case Variant:
        return variantLabel(spec.variant);
    case Size:
        return spec.size;
    case TrainSize:
        return result != nullptr ? countText(result->trainSize) : tr("waiting");
    case Seed:
        return QString::number(spec.seed);
    default:
        const Score score = scores_[column - FirstScore];
        return result != nullptr && result->scores.contains(score) ? scoreText(score, result->scores.at(score))
                                                                   : QString();
    }
}

} // namespace hazemap
