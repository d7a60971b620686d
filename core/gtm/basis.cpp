#include "core/gtm/basis.h"

#include "core/gtm/basis_factors.h"
#include "core/gtm/row_sums.h"
#include "core/kernels/responsibilities.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr std::size_t tileWidth = 64;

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
    PaddedMatrix& spare() { return spare_; }

    void select(std::size_t first, std::size_t count) {
        first_ = first;
        count_ = count;
    }
    void load(std::span<const float> rows, std::size_t stride, PaddedMatrix& level) const {
        if (count_ < tileWidth) {
            std::ranges::fill(level.from(0), 0.0F);
        }
        kernels::transpose(rows.subspan(first_ * stride), stride, count_, level.rows(), level.from(0), tileWidth);
    }
    void store(const PaddedMatrix& level, std::span<float> rows, std::size_t stride) const {
        kernels::transpose(level.from(0), tileWidth, level.rows(), count_, rows.subspan(first_ * stride), stride);
    }
    /// Like `store`, but multiplies the rows by the level.
    void multiplyInto(const PaddedMatrix& level, std::span<float> rows) {
        const std::size_t stride = level.rows();
        product_.resize(count_ * stride);
        kernels::transpose(level.from(0), tileWidth, stride, count_, product_, stride);
        multiplyBy(rows.subspan(first_ * stride, product_.size()), product_);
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
        kernels::multiplySparse(viewOf(factor, 0, factor.rowCount()), from.from(0), tileWidth, to.from(0));
    }

    const Basis* basis_;
    std::vector<PaddedMatrix> levels_; ///< Before, between and after the factors.
    PaddedMatrix spare_;
    std::vector<float> product_;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
};

Basis::Basis(const Gtm& model) : forward_(basisFactors(model)) {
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
        tile.store(tile.byPoints(), byPoints.from(0), byPoints.stride());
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
        tile.toPoints();
        tile.load(expected.from(0), expected.stride(), tile.spare());
        kernels::divideInto(tile.spare().from(0), tile.byPoints().from(0));
        tile.toAspects();
        tile.multiplyInto(tile.byAspects(), aspects);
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
