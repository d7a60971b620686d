#pragma once

#include "core/data/sparse_rows.h"
#include "core/factors/factor_matrix.h"

namespace hazemap::vb {

/// The rows of a ratings matrix without some of its entries, cut into blocks of similar work. It copies neither.
class RatingRows {
public:
    /// `skipped` holds ascending entries.
    explicit RatingRows(const SparseRows& matrix, std::span<const Offset> skipped = {});

    std::size_t rowCount() const { return matrix_->rowCount(); }
    std::size_t columnCount() const { return matrix_->columnCount; }
    std::size_t entryCount() const { return matrix_->entryCount() - skipped_.size(); }
    std::size_t blockCount() const { return blocks_.size(); }
    RowRange block(std::size_t block) const { return blocks_[block]; }

    /// Calls `visit(row, columns, values)` for each row of a block.
    void forEachRow(std::size_t block, auto&& visit) const {
        const RowRange rows = blocks_[block];
        std::span<const Offset> skipped(std::ranges::lower_bound(skipped_, matrix_->offsets[rows.first]),
                                        skipped_.end());
        KeptEntries kept;
        for (std::size_t row = rows.first; row < rows.last; ++row) {
            if (skipped.empty() || skipped.front() >= matrix_->offsets[row + 1]) {
                visit(row, matrix_->columnsOf(row), matrix_->valuesOf(row));
            } else {
                const std::size_t count = keep(row, skipped, kept);
                visit(row, std::span<const Index>(kept.columns.data(), count),
                      std::span<const float>(kept.values.data(), count));
            }
        }
    }

private:
    struct KeptEntries {
        std::vector<Index> columns;
        std::vector<float> values;
    };

    /// Copies what remains of a row, and advances `skipped` past it.
    std::size_t keep(std::size_t row, std::span<const Offset>& skipped, KeptEntries& kept) const;

    const SparseRows* matrix_;
    std::span<const Offset> skipped_;
    std::vector<RowRange> blocks_;
};

/// A ratings matrix in bands of columns, each with every row. A pass takes one band at a time, so that what it looks up
/// about the band's columns stays in the processor's cache: on large data that is four times faster.
struct Bands {
    std::vector<RatingRows> bands; ///< At least one.

    std::size_t rowCount() const { return bands.front().rowCount(); }
    std::size_t columnCount() const { return bands.front().columnCount(); }
    std::size_t entryCount() const;
};

/// The same ratings, by user and by item.
struct RatingViews {
    Bands byUser;
    Bands byItem;
};

struct RatingScale {
    float offset = 0; ///< The mean.
    float scale = 1;  ///< The standard deviation, or 1 where there is none.
    float lowest = 0;
    float highest = 0;
};

RatingScale scaleOf(const RatingRows& ratings, const std::stop_token& stop);

} // namespace hazemap::vb
