#include "core/explore/taste.h"

#include "core/data/indices.h"

#include <numeric>

namespace hazemap {
namespace {

std::vector<double> centreOf(const Matrix<float>& means, std::span<const Index> rows) {
    std::vector<double> centre(means.cols());
    for (const Index row : rows) {
        std::ranges::transform(centre, means.row(row), centre.begin(), std::plus());
    }
    for (double& mean : centre) {
        mean /= static_cast<double>(rows.size());
    }
    return centre;
}

} // namespace

std::vector<float> affinity(const Factors& factors, Side side, std::span<const Index> rows,
                            std::span<const Index> others) {
    const Matrix<float>& own = (side == Side::Users ? factors.users : factors.items).means;
    const Matrix<float>& across = (side == Side::Users ? factors.items : factors.users).means;
    const std::vector<Index> compared =
        others.empty() ? otherRows(own.rows(), rows) : std::vector(others.begin(), others.end());
    std::vector<float> values(across.rows());
    if (rows.empty() || compared.empty()) {
        return values;
    }
    std::vector<double> difference = centreOf(own, rows);
    std::ranges::transform(difference, centreOf(own, compared), difference.begin(), std::minus());
    for (std::size_t row = 0; row < values.size(); ++row) {
        const double product = std::inner_product(difference.begin(), difference.end(), across.row(row).begin(), 0.0);
        values[row] = static_cast<float>(factors.scale * product);
    }
    // A shift of all values could as well lie in the biases, so it means nothing.
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    for (float& value : values) {
        value -= static_cast<float>(mean);
    }
    return values;
}

std::vector<float> affinity(const SparseRows& byUser, Side side, std::span<const Index> rows,
                            std::span<const Index> others) {
    const bool ofUsers = side == Side::Users;
    std::vector<float> weights(ofUsers ? byUser.rowCount() : byUser.columnCount);
    const std::vector<Index> compared =
        others.empty() ? otherRows(weights.size(), rows) : std::vector(others.begin(), others.end());
    for (const Index row : rows) {
        weights[row] += 1 / static_cast<float>(rows.size());
    }
    for (const Index row : compared) {
        weights[row] -= 1 / static_cast<float>(compared.size());
    }
    std::vector<float> values(ofUsers ? byUser.columnCount : byUser.rowCount());
    for (Index user = 0; user < byUser.rowCount() && !rows.empty() && !compared.empty(); ++user) {
        for (const Index item : byUser.columnsOf(user)) {
            values[ofUsers ? item : user] += weights[ofUsers ? user : item];
        }
    }
    return values;
}

} // namespace hazemap
