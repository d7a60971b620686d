#include "core/kernels/aligned_vector.h"
#include "core/kernels/som_online.h"
#include "core/som/epochs.h"

#include <array>

namespace hazemap {
namespace {

/// Shares by a neuron's number less the winner's, plus the size of the lattice. That difference alone would not tell a
/// neuron to the left of the winner from one to its right and a row higher.
struct ShareTables {
    std::vector<float> left;
    std::vector<float> right;
};

ShareTables splitShares(const Matrix<float>& byOffset, const Lattice& lattice, std::size_t padding) {
    const std::vector<float> zeros(2 * std::size_t{lattice.size()} + padding);
    ShareTables tables{zeros, zeros};
    for (std::size_t row = 0; row < byOffset.rows(); ++row) {
        for (std::size_t col = 0; col < byOffset.cols(); ++col) {
            (col + 1 < lattice.cols ? tables.left : tables.right)[row * lattice.cols + col + 1] = byOffset(row, col);
        }
    }
    return tables;
}

/// A codebook in the layout of the online kernel, with the neighbourhood of one epoch.
class OnlineCodebook {
public:
    OnlineCodebook(const SomMap& map, const Influence& influence, const OnlinePass& pass)
        : lattice_(map.lattice), components_(map.codebook.cols()), chunk_(kernels::chunkSize()), hasGaps_(pass.hasGaps),
          distances_((lattice_.size() + chunk_ - 1) / chunk_ * chunk_),
          columns_(distances_.size(), std::numeric_limits<float>::quiet_NaN()), still_(distances_.size()),
          weights_(distances_.size() * components_, neverNearest) {
        for (Index cell = 0; cell < lattice_.size(); ++cell) {
            columns_[cell] = static_cast<float>(lattice_.colOf(cell));
            const std::size_t first = startOf(cell);
            for (std::size_t j = 0; j < components_; ++j) {
                weights_[first + j * chunk_] = map.codebook(cell, j);
            }
        }
        for (Index parity = 0; parity < (lattice_.grid == Grid::Hex ? 2 : 1); ++parity) {
            tables_[parity] = splitShares(influence.shares(parity, pass.rate), lattice_, chunk_);
        }
        shares_ = {still_, still_, columns_};
    }

    /// Makes the next move one around this winner. Until then, a move changes nothing.
    void centreOn(Index winner) {
        const ShareTables& tables = tables_[lattice_.grid == Grid::Hex ? lattice_.rowOf(winner) % 2 : 0];
        shares_.left = std::span(tables.left).subspan(lattice_.size() - winner);
        shares_.right = std::span(tables.right).subspan(lattice_.size() - winner);
        shares_.winnerColumn = static_cast<float>(lattice_.colOf(winner));
    }

    Index moveAndSearch(std::span<const float> target, std::span<const float> next) {
        backwards_ = !backwards_;
        const kernels::OnlineStep step{shares_, target, next, hasGaps_, backwards_};
        return static_cast<Index>(kernels::moveAndSearch(weights_, step, distances_));
    }

    void copyNeuron(Index cell, std::span<float> neuron) const {
        const std::size_t first = startOf(cell);
        for (std::size_t j = 0; j < components_; ++j) {
            neuron[j] = weights_[first + j * chunk_];
        }
    }

    Matrix<float> unpack() const {
        Matrix<float> codebook(lattice_.size(), components_);
        for (Index cell = 0; cell < lattice_.size(); ++cell) {
            copyNeuron(cell, codebook.row(cell));
        }
        std::ranges::transform(codebook.values(), codebook.values().begin(), withoutDenormal);
        return codebook;
    }

private:
    /// The weight of the neurons that fill the last chunk.
    static constexpr float neverNearest = 1e30F;

    std::size_t startOf(Index cell) const { return (cell - cell % chunk_) * components_ + cell % chunk_; }

    Lattice lattice_;
    std::size_t components_;
    std::size_t chunk_;
    bool hasGaps_;
    bool backwards_ = false;
    kernels::AlignedVector<float> distances_;
    kernels::AlignedVector<float> columns_;
    std::vector<float> still_;
    kernels::AlignedVector<float> weights_;
    std::array<ShareTables, 2> tables_; ///< By the parity of the winner's row.
    kernels::Shares shares_;
};

} // namespace

std::optional<Epoch> onlineEpoch(const SomMap& map, const Samples& samples, const Influence& influence,
                                 const OnlinePass& pass, const std::stop_token& stop) {
    const std::size_t components = samples.components();
    OnlineCodebook codebook(map, influence, pass);
    Epoch epoch{{}, std::vector(samples.size(), noIndex), {0, std::vector<double>(components)}};
    std::vector<float> neuron(components);
    std::vector<float> target(components);
    std::vector<double> pull(components);
    std::vector<double> mass(components);
    // A row's move waits for the next row's search, so that both share one sweep over the codebook.
    for (const Index row : pass.order) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        const Index winner = codebook.moveAndSearch(target, samples.means.row(row));
        epoch.cellOfRow[row] = winner;
        codebook.copyNeuron(winner, neuron);
        codebook.centreOn(winner);
        const auto sample = matchedSample(map, samples, row, neuron);
        epoch.fit.distance += std::sqrt(kernels::addSample(sample, pull, mass, epoch.fit.spread));
        for (std::size_t j = 0; j < components; ++j) {
            target[j] = mass[j] > 0 ? static_cast<float>(pull[j]) : std::numeric_limits<float>::quiet_NaN();
            pull[j] = mass[j] = 0;
        }
    }
    codebook.moveAndSearch(target, target);
    epoch.codebook = codebook.unpack();
    return epoch;
}

} // namespace hazemap
