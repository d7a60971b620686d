#include "core/som/neuron_search.h"

#include "core/som/tiled_codebook.h"

#include <array>
#include <bit>
#include <utility>

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

using kernels::blockRows;
using kernels::RowSet;

struct Candidate {
    float distance = std::numeric_limits<float>::infinity();
    Index cell = noIndex;

    bool beats(Candidate other) const {
        return distance < other.distance || (distance == other.distance && cell < other.cell);
    }
};

/// The search of one block of rows at a time.
class BlockSearch {
public:
    BlockSearch(const TiledCodebook& codebook, const Samples& samples, const Metric& metric, bool findSecond)
        : codebook_(codebook), block_(samples, metric), findSecond_(findSecond),
          distances_(blockRows * codebook.tileSize), startedAt_(codebook.tiles.size()) {}

    void run(std::span<const Index> rows, std::span<const Index> startTiles, Matches& matches) {
        block_.load(rows);
        best_.fill({});
        second_.fill({});
        limits_.fill(Candidate().distance);
        visitStartTiles(rows, startTiles);
        visitOtherTiles();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            startedAt_[startTiles[rows[i]]] = 0;
            matches.best[rows[i]] = best_[i].cell;
            if (findSecond_) {
                matches.second[rows[i]] = second_[i].cell;
            }
        }
    }

private:
    /// Rows come sorted by their start tile.
    void visitStartTiles(std::span<const Index> rows, std::span<const Index> startTiles) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Index tile = startTiles[rows[i]];
            startedAt_[tile] |= RowSet{1} << i;
            if (i + 1 == rows.size() || startTiles[rows[i + 1]] != tile) {
                visit(tile, startedAt_[tile]);
            }
        }
    }

    void visitOtherTiles() {
        for (Index district = 0; district < codebook_.tilesOfDistrict.size(); ++district) {
            const RowSet rows = rowsNear(codebook_.districtSlabs[district], block_.loaded());
            if (rows == 0) {
                continue;
            }
            for (const Index tile : codebook_.tilesOfDistrict[district]) {
                visit(tile, rowsNear(codebook_.tileSlabs[tile], rows & ~startedAt_[tile]));
            }
        }
    }

    RowSet rowsNear(const kernels::Slab& slab, RowSet rows) const {
        return kernels::rowsNearSlab(block_.view(), rows, slab, limits_);
    }

    void visit(Index tile, RowSet rows) {
        if (rows == 0) {
            return;
        }
        const std::size_t stride = codebook_.tileSize;
        const auto cells = codebook_.cellsOfTile[tile];
        RowSet closer = kernels::tileDistances(block_.view(), rows, codebook_.tile(tile), limits_, distances_, stride);
        for (; closer != 0; closer &= closer - 1) {
            const auto row = static_cast<std::size_t>(std::countr_zero(closer));
            const auto distances = std::span(distances_).subspan(row * stride, cells.size());
            offerNearest(row, distances, cells);
            if (findSecond_ && cells.size() > 1) {
                offerNearest(row, distances, cells);
            }
            limits_[row] = findSecond_ ? second_[row].distance : best_[row].distance;
        }
    }

    /// Takes the nearest neuron out of `distances`.
    void offerNearest(std::size_t row, std::span<float> distances, std::span<const Index> cells) {
        std::size_t slot = 0;
        float least = distances[0];
        for (std::size_t other = 1; other < distances.size(); ++other) {
            slot = distances[other] < least ? other : slot;
            least = std::min(least, distances[other]);
        }
        distances[slot] = Candidate().distance;
        const Candidate candidate{least, cells[slot]};
        if (candidate.beats(best_[row])) {
            second_[row] = std::exchange(best_[row], candidate);
        } else if (candidate.beats(second_[row])) {
            second_[row] = candidate;
        }
    }

    const TiledCodebook& codebook_;
    SampleBlock block_;
    bool findSecond_;
    kernels::AlignedVector<float> distances_;
    std::vector<RowSet> startedAt_; ///< Per tile.
    std::array<Candidate, blockRows> best_;
    std::array<Candidate, blockRows> second_;
    std::array<float, blockRows> limits_{};
};

/// A map of one neuron per tile.
Matrix<float> coarseCodebook(const TiledCodebook& tiled, const Matrix<float>& codebook) {
    Matrix<float> coarse(tiled.tiles.size(), codebook.cols());
    for (Index tile = 0; tile < coarse.rows(); ++tile) {
        const auto cells = tiled.cellsOfTile[tile];
        std::ranges::copy(codebook.row(cells[cells.size() / 3]), coarse.row(tile).begin());
    }
    return coarse;
}

/// The tile at which each row starts; noIndex for a row without any observed cell.
std::vector<Index> chooseStartTiles(const TiledCodebook& tiled, const Matrix<float>& codebook, const Samples& samples,
                                    const Metric& metric, const SearchOptions& options) {
    const bool guessed = std::ranges::any_of(options.guesses, [](Index cell) { return cell != noIndex; });
    if (!guessed && tiled.tiles.size() > 8 && tiled.tiles.size() < codebook.rows()) {
        return findNeurons(tiled.tiles, coarseCodebook(tiled, codebook), samples, metric, {.stop = options.stop}).best;
    }
    std::vector<Index> tiles(samples.size(), 0);
    for (std::size_t row = 0; row < tiles.size(); ++row) {
        if (guessed && options.guesses[row] != noIndex) {
            tiles[row] = tiled.tileOfCell[options.guesses[row]];
        } else if (!samples.isObserved(row)) {
            tiles[row] = noIndex;
        }
    }
    return tiles;
}

} // namespace

Matches findNeurons(const Lattice& lattice, const Matrix<float>& codebook, const Samples& samples, const Metric& metric,
                    const SearchOptions& options) {
    const TiledCodebook tiled(lattice, codebook);
    const auto startTiles = chooseStartTiles(tiled, codebook, samples, metric, options);
    // Rows that start together mostly skip the same tiles.
    const std::vector<Index> order = Groups::invert(startTiles, tiled.tiles.size()).entries;

    Matches matches{std::vector(samples.size(), noIndex),
                    std::vector(options.findSecond ? samples.size() : 0, noIndex)};
    const tbb::blocked_range<std::size_t> blocks(0, (order.size() + blockRows - 1) / blockRows, 4);
    tbb::parallel_for(blocks, [&](const auto& range) {
        BlockSearch search(tiled, samples, metric, options.findSecond);
        for (std::size_t block = range.begin(); block < range.end() && !options.stop.stop_requested(); ++block) {
            const auto rest = std::span(order).subspan(block * blockRows);
            search.run(rest.first(std::min(rest.size(), blockRows)), startTiles, matches);
        }
    });
    return matches;
}

} // namespace hazemap
