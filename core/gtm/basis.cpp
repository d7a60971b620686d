#include "core/gtm/basis.h"

#include "core/data/indices.h"
#include "core/gtm/basis_factors.h"
#include "core/gtm/counts.h"
#include "core/gtm/row_sums.h"
#include "core/kernels/responsibilities.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr std::size_t tileWidth = 64;

/// Keeps what the listed rows of the last factor need.
void keepPoints(std::vector<SparseRows>& factors, std::vector<Index> needed) {
    for (std::size_t level = factors.size(); level-- > 0;) {
        SparseRows kept{factors[level].columnCount};
        for (const Index row : needed) {
            kept.addAll(factors[level], row);
            kept.endRow();
        }
        if (level > 0) {
            needed = compactColumns(kept);
        }
        factors[level] = std::move(kept);
    }
}

} // namespace

/// Up to `tileWidth` rows, held transposed: the vectors then run across rows, whatever the shape of Φ.
class Basis::Tile {
public:
    explicit Tile(const Basis& basis) : basis_(&basis), spare_(basis.pointCount(), tileWidth) {
        levels_.emplace_back(basis.aspectCount(), tileWidth);
        for (const SparseRows& factor : basis.forward_) {
            levels_.emplace_back(factor.rowCount(), tileWidth);
        }
    }

    PaddedMatrix& byAspects() { return levels_.front(); }
    PaddedMatrix& byPoints() { return levels_.back(); }

    void select(std::size_t first, std::size_t count) {
        first_ = first;
        count_ = count;
    }
    void load(std::span<const float> rows, std::size_t stride, PaddedMatrix& level) const {
        if (count_ < tileWidth) {
            std::ranges::fill(level.values(), 0.0F);
        }
        kernels::transpose(rows.subspan(first_ * stride), stride, count_, level.rows(), level.values(), tileWidth);
    }
    void store(const PaddedMatrix& level, std::span<float> rows, std::size_t stride) const {
        kernels::transpose(level.values(), tileWidth, level.rows(), count_, rows.subspan(first_ * stride), stride);
    }
    /// Like `store`, but multiplies the rows by the level.
    void multiplyInto(const PaddedMatrix& level, std::span<float> rows) {
        const std::size_t stride = level.rows();
        product_.resize(count_ * stride);
        kernels::transpose(level.values(), tileWidth, stride, count_, product_, stride);
        multiplyBy(rows.subspan(first_ * stride, product_.size()), product_);
    }

    /// Like `load`, for listed rows, of which it keeps a copy.
    void loadListed(const Matrix<float>& from, std::span<const Index> rows) {
        listed_.resize(tileWidth * from.cols());
        for (std::size_t at = 0; at < count_; ++at) {
            std::ranges::copy(from.row(rows[first_ + at]), &listed_[at * from.cols()]);
        }
        kernels::transpose(listed_, from.cols(), tileWidth, from.cols(), byAspects().values(), tileWidth);
    }
    /// Adds the rows that were loaded, times the aspects' level, to the listed rows.
    void addProductToListed(Matrix<float>& to, std::span<const Index> rows) {
        const std::size_t stride = to.cols();
        product_.resize(count_ * stride);
        kernels::transpose(byAspects().values(), tileWidth, stride, count_, product_, stride);
        multiplyBy(product_, listed_);
        for (std::size_t at = 0; at < count_; ++at) {
            addScaled(to.row(rows[first_ + at]), std::span(product_).subspan(at * stride));
        }
    }

    /// Turns the aspects' level A into (expected ÷ AΦ) Φᵀ.
    void toUpdateFactors(std::span<const float> expected, std::size_t stride) {
        toPoints();
        load(expected, stride, spare_);
        kernels::divideInto(spare_.values(), byPoints().values());
        toAspects();
    }
    void toPoints() {
        for (std::size_t level = 0; level < basis_->forward_.size(); ++level) {
            multiply(basis_->forward_[level], levels_[level], levels_[level + 1]);
        }
    }
    void toAspects() {
        for (std::size_t level = basis_->backward_.size(); level-- > 0;) {
            multiply(basis_->backward_[level], levels_[level + 1], levels_[level]);
        }
    }

private:
    static void multiply(const SparseRows& factor, const PaddedMatrix& from, PaddedMatrix& to) {
        kernels::multiplySparse(viewOf(factor, 0, factor.rowCount()), from.values(), tileWidth, to.values());
    }

    const Basis* basis_;
    std::vector<PaddedMatrix> levels_; ///< Before, between and after the factors.
    PaddedMatrix spare_;
    std::vector<float> product_;
    std::vector<float> listed_;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
};

Basis::Basis(const Gtm& model, std::span<const Index> points)
    : points_(points.begin(), points.end()), forward_(basisFactors(model)) {
    if (points.empty()) {
        points_ = firstIndices(model.pointLattice.size());
    } else {
        keepPoints(forward_, points_);
    }
    for (const SparseRows& factor : forward_) {
        backward_.push_back(factor.transposed());
    }
}

void Basis::forEachTile(std::size_t rows, const std::stop_token& stop, const auto& work) const {
    tbb::enumerable_thread_specific<Tile> tiles([this] { return Tile(*this); });
    tbb::parallel_for(std::size_t{0}, rows, tileWidth, [&](std::size_t first) {
        if (!stop.stop_requested()) {
            Tile& tile = tiles.local();
            tile.select(first, std::min(tileWidth, rows - first));
            work(tile);
        }
    });
}

void Basis::blend(std::span<const float> byAspects, PaddedMatrix& byPoints, const std::stop_token& stop) const {
    forEachTile(byAspects.size() / aspectCount(), stop, [&](Tile& tile) {
        tile.load(byAspects, aspectCount(), tile.byAspects());
        tile.toPoints();
        tile.store(tile.byPoints(), byPoints.values(), byPoints.stride());
    });
}

void Basis::blendSome(const Matrix<float>& byAspects, std::span<const Index> rows, PaddedMatrix& byPoints,
                      const std::stop_token& stop) const {
    forEachTile(rows.size(), stop, [&](Tile& tile) {
        tile.loadListed(byAspects, rows);
        tile.toPoints();
        tile.store(tile.byPoints(), byPoints.values(), byPoints.stride());
    });
}

void Basis::gather(std::span<const float> byPoints, std::size_t stride, std::span<float> byAspects) const {
    forEachTile(byAspects.size() / aspectCount(), {}, [&](Tile& tile) {
        tile.load(byPoints, stride, tile.byPoints());
        tile.toAspects();
        tile.store(tile.byAspects(), byAspects, aspectCount());
    });
}

void Basis::attribute(const PaddedMatrix& expected, std::span<float> aspects, const std::stop_token& stop) const {
    forEachTile(aspects.size() / aspectCount(), stop, [&](Tile& tile) {
        tile.load(aspects, aspectCount(), tile.byAspects());
        tile.toUpdateFactors(expected.values(), expected.stride());
        tile.multiplyInto(tile.byAspects(), aspects);
    });
}

void Basis::attributeSome(const PaddedMatrix& expected, std::size_t first, const Matrix<float>& aspects,
                          std::span<const Index> rows, Matrix<float>& counts, const std::stop_token& stop) const {
    forEachTile(rows.size(), stop, [&](Tile& tile) {
        tile.loadListed(aspects, rows);
        tile.toUpdateFactors(expected.from(first), expected.stride());
        tile.addProductToListed(counts, rows);
    });
}

std::vector<float> Basis::weightsAt(Index point) const {
    std::vector<float> only(pointCount());
    only[point] = 1;
    std::vector<float> weights(aspectCount());
    gather(only, only.size(), weights);
    return weights;
}

} // namespace hazemap
