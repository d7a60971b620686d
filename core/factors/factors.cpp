#include "core/factors/factors.h"

namespace hazemap {

FactorView FactorSide::operator[](Index row) const {
    if (row == noIndex) {
        return prior;
    }
    FactorView view;
    view.means = means.row(row);
    view.variances = variances.row(row);
    view.bias = biases[row];
    view.biasVariance = biasVariances[row];
    return view;
}

bool FactorSide::consistent() const {
    return means.rows() == size() && variances.rows() == size() && biasVariances.size() == size() &&
           variances.cols() == means.cols() && prior.means.size() == means.cols();
}

bool Factors::consistent() const {
    const bool weightsFit =
        priorWeights.empty() || (priorWeights.rows() == patterns.cols() + 1 && priorWeights.cols() == components() + 1);
    const bool baseFits = priorBase.means.empty() || priorBase.means.size() == components();
    return baseFits && components() > 0 && items.means.cols() == components() && patterns.rows() == items.size() &&
           weightsFit && scale > 0 && noise > 0 && lowest <= highest;
}

} // namespace hazemap
