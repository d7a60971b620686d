#include "core/kernels/aligned_vector.h"
#include "core/kernels/som_online.h"
#include "core/som/epochs.h"

#include <array>

namespace hazemap {
namespace {

/// A codebook in the layout of the online kernel, with the neighbourhood of one epoch.
class OnlineCodebook {
public:
    OnlineCodebook(const SomMap& map, const Influence& influence, const OnlinePass& pass)
        : lattice_(map.lattice), components_(map.codebook.cols()), chunk_(kernels::chunkSize()), hasGaps_(pass.hasGaps),
          distances_((lattice_.size() + chunk_ - 1) / chunk_ * chunk_), shares_(distances_.size() + chunk_),
          weights_(distances_.size() * components_, neverNearest) {
        for (Index cell = 0; cell < lattice_.size(); ++cell) {
            const std::size_t first = startOf(cell);
            for (std::size_t j = 0; j < components_; ++j) {
                weights_[first + j * chunk_] = map.codebook(cell, j);
            }
        }
        for (Index parity = 0; parity < (lattice_.grid == Grid::Hex ? 2 : 1); ++parity) {
            const Matrix<float> table = influence.shares(parity, pass.rate);
            tables_[parity].assign(table.values().begin(), table.values().end());
            tables_[parity].resize(table.values().size() + chunk_);
        }
    }

    /// Makes the next move one around this winner. Until then, a move changes nothing.
    void centreOn(Index winner) {
        const Index row = lattice_.rowOf(winner);
        const std::size_t stride = 2 * lattice_.cols - 1;
        const std::size_t corner = (lattice_.rows - 1 - row) * stride + lattice_.cols - 1 - lattice_.colOf(winner);
        const std::span table = tables_[lattice_.grid == Grid::Hex ? row % 2 : 0];
        kernels::copyWindow(table.subspan(corner), stride, lattice_.rows, lattice_.cols, shares_);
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
    kernels::AlignedVector<float> shares_;
    kernels::AlignedVector<float> weights_;
    std::array<std::vector<float>, 2> tables_; ///< By the parity of the winner's row.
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
