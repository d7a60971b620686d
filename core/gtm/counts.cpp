#include "core/gtm/counts.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_sort.h>

#include <bit>
#include <cmath>
#include <utility>

namespace hazemap {
namespace {

constexpr std::size_t rowsPerBatch = 512;
constexpr std::size_t batchesAtOnce = Counts::rowsAtOnce / rowsPerBatch;

/// Rows as features, before merging.
struct Batch {
    SparseRows rows;
    std::vector<double> globalLogLikelihood;
    std::vector<std::uint64_t> hashes;
};

struct Step {
    std::uint64_t key; ///< The feature, then the outcome, which tells the pairs of a remainder apart.
    Index context;
    float count;
};

class Encoder {
public:
    Encoder(const Chain& chain, const SymbolRows& data, std::span<const Index> codes, Extent extent)
        : chain_(chain), data_(data), codes_(codes), extent_(extent) {}

    void append(std::size_t row, Batch& batch) {
        collectSteps(row);
        SparseRows& rows = batch.rows;
        double logLikelihood = 0;
        std::uint64_t hash = 0;
        for (const Step& step : steps_) {
            const auto feature = static_cast<Index>(step.key >> 32U);
            const float probability = feature == chain_.remainder(step.context)
                                          ? chain_.probability(step.context, static_cast<Index>(step.key))
                                          : chain_.global[feature];
            logLikelihood += static_cast<double>(step.count) * std::log(probability);
            if (rows.entryCount() > rows.offsets.back() && rows.columns.back() == feature) {
                rows.values.back() += step.count;
            } else {
                rows.add(feature, step.count);
            }
            hash = (std::rotl(hash, 29) ^ step.key) * 0x9E3779B97F4A7C15U + std::bit_cast<std::uint32_t>(step.count);
        }
        rows.endRow();
        batch.globalLogLikelihood.push_back(logLikelihood);
        batch.hashes.push_back(hash);
    }

private:
    /// Each pair once and in order, so that rows with the same pairs sum to the very same likelihood.
    void collectSteps(std::size_t row) {
        steps_.clear();
        chain_.forEachStep(data_, row, codes_, extent_, [&](Index context, Index outcome, float count) {
            steps_.push_back({std::uint64_t{chain_.featureOf(context, outcome)} << 32U | outcome, context, count});
        });
        std::ranges::sort(steps_, {}, &Step::key);
        std::size_t kept = 0;
        for (const Step step : steps_) {
            if (kept > 0 && steps_[kept - 1].key == step.key) {
                steps_[kept - 1].count += step.count;
            } else {
                steps_[kept++] = step;
            }
        }
        steps_.resize(kept);
    }

    const Chain& chain_;
    const SymbolRows& data_;
    std::span<const Index> codes_;
    Extent extent_;
    std::vector<Step> steps_;
};

/// Collects the distinct rows in order of first appearance.
class Merger {
public:
    explicit Merger(Counts& counts) : counts_(counts) {}

    Index distinctOf(const Batch& batch, std::size_t row) {
        if (2 * counts_.size() >= slots_.size()) {
            grow();
        }
        std::size_t slot = homeOf(batch.hashes[row]);
        for (; slots_[slot] != noIndex; slot = (slot + 1) & (slots_.size() - 1)) {
            if (equal(slots_[slot], batch, row)) {
                return slots_[slot];
            }
        }
        return slots_[slot] = append(batch, row);
    }

private:
    std::size_t homeOf(std::uint64_t hash) const {
        return hash * 0x9E3779B97F4A7C15U >> (64 - std::countr_zero(slots_.size()));
    }

    void grow() {
        slots_.assign(std::max<std::size_t>(16, 2 * slots_.size()), noIndex);
        for (Index distinct = 0; distinct < hashes_.size(); ++distinct) {
            std::size_t slot = homeOf(hashes_[distinct]);
            while (slots_[slot] != noIndex) {
                slot = (slot + 1) & (slots_.size() - 1);
            }
            slots_[slot] = distinct;
        }
    }

    bool equal(Index distinct, const Batch& batch, std::size_t row) const {
        return hashes_[distinct] == batch.hashes[row] &&
               counts_.globalLogLikelihood[distinct] == batch.globalLogLikelihood[row] &&
               std::ranges::equal(counts_.distinct.columnsOf(distinct), batch.rows.columnsOf(row)) &&
               std::ranges::equal(counts_.distinct.valuesOf(distinct), batch.rows.valuesOf(row));
    }

    Index append(const Batch& batch, std::size_t row) {
        counts_.distinct.addAll(batch.rows, row);
        counts_.distinct.endRow();
        counts_.globalLogLikelihood.push_back(batch.globalLogLikelihood[row]);
        hashes_.push_back(batch.hashes[row]);
        return static_cast<Index>(hashes_.size() - 1);
    }

    Counts& counts_;
    std::vector<std::uint64_t> hashes_;
    std::vector<Index> slots_; ///< Open addressing: millions of nodes would be slow to free after a stop.
};

/// Puts rows that share features side by side, which keeps a pass in the cache. The last features of a row are its
/// first symbol and its rarest contexts. Returns each row's new position.
std::vector<Index> sortAlike(Counts& counts) {
    const SparseRows& rows = counts.distinct;
    std::vector<std::pair<std::uint64_t, Index>> order(counts.size());
    const auto bits = static_cast<unsigned>(std::bit_width(rows.columnCount | 1U));
    for (Index row = 0; row < order.size(); ++row) {
        const auto features = rows.columnsOf(row);
        order[row].second = row;
        for (std::size_t back = 1; back <= 64 / bits; ++back) {
            order[row].first =
                order[row].first << bits | (back <= features.size() ? features[features.size() - back] : 0);
        }
    }
    tbb::parallel_sort(order);

    Counts sorted{{rows.columnCount}};
    sorted.distinct.columns.reserve(rows.entryCount());
    sorted.distinct.values.reserve(rows.entryCount());
    std::vector<Index> position(order.size());
    for (const auto& [key, row] : order) {
        position[row] = static_cast<Index>(sorted.size());
        sorted.distinct.addAll(rows, row);
        sorted.distinct.endRow();
        sorted.globalLogLikelihood.push_back(counts.globalLogLikelihood[row]);
    }
    counts = std::move(sorted);
    return position;
}

Counts countRows(const Chain& chain, const Encoder& prototype, std::size_t rowCount, const auto& rowAt,
                 const std::vector<bool>& heldOut, const std::stop_token& stop) {
    Counts counts;
    counts.distinct.columnCount = chain.featureCount();
    Merger merger(counts);
    MergedRows merged;
    merged.distinctOf.reserve(rowCount);
    for (std::size_t first = 0; first < rowCount && !stop.stop_requested(); first += rowsPerBatch * batchesAtOnce) {
        std::vector<Batch> batches(std::min(batchesAtOnce, (rowCount - first + rowsPerBatch - 1) / rowsPerBatch));
        tbb::parallel_for(std::size_t{0}, batches.size(), [&](std::size_t batch) {
            Encoder encoder = prototype;
            const std::size_t begin = first + batch * rowsPerBatch;
            for (std::size_t at = begin; at < std::min(begin + rowsPerBatch, rowCount) && !stop.stop_requested();
                 ++at) {
                encoder.append(rowAt(at), batches[batch]);
            }
        });
        for (const Batch& batch : batches) {
            for (std::size_t row = 0; row < batch.hashes.size(); ++row) {
                merged.distinctOf.push_back(merger.distinctOf(batch, row));
            }
        }
    }

    if (stop.stop_requested()) {
        return {};
    }
    const std::vector<Index> position = sortAlike(counts);
    for (Index& distinct : merged.distinctOf) {
        distinct = position[distinct];
    }
    counts.trainingCopies.resize(counts.size());
    counts.heldOutCopies.resize(counts.size());
    for (std::size_t row = 0; row < merged.distinctOf.size(); ++row) {
        ++(!heldOut.empty() && heldOut[rowAt(row)] ? counts.heldOutCopies
                                                   : counts.trainingCopies)[merged.distinctOf[row]];
    }
    counts.merged = std::make_shared<const MergedRows>(std::move(merged));
    return counts;
}

} // namespace

Counts Counts::ofAll(const Chain& chain, const SymbolRows& data, const std::vector<bool>& heldOut,
                     const std::stop_token& stop) {
    const std::vector<Index> codes = chain.vocabulary.encode(data.symbols());
    return countRows(chain, Encoder(chain, data, codes, Extent::Whole), data.size(), std::identity(), heldOut, stop);
}

Counts Counts::ofSome(const Chain& chain, const SymbolRows& data, std::span<const Index> codes,
                      std::span<const Index> rows, Extent extent, const std::vector<bool>& heldOut,
                      const std::stop_token& stop) {
    const auto rowAt = [rows](std::size_t at) { return rows[at]; };
    return countRows(chain, Encoder(chain, data, codes, extent), rows.size(), rowAt, heldOut, stop);
}

void Counts::weighSymbols(const Chain& chain, const SymbolRows& data, std::span<const Index> codes,
                          std::span<const Index> rows, Extent extent, const std::stop_token& stop) {
    std::vector<Index> example(size());
    for (std::size_t at = 0; at < rows.size(); ++at) {
        example[merged->distinctOf[at]] = rows[at];
    }
    symbolWeights = {chain.vocabulary.size()};
    symbolWeights.columns.reserve(distinct.entryCount());
    symbolWeights.values.reserve(distinct.entryCount());
    std::vector<Index> events(chain.vocabulary.size());
    std::vector<Index> rareSteps(chain.vocabulary.size());
    std::vector<Index> present;
    for (std::size_t at = 0; at < example.size() && !stop.stop_requested(); ++at) {
        float length = 0;
        chain.forEachStep(data, example[at], codes, extent, [&](Index context, Index outcome, float) {
            if (outcome != chain.end()) {
                if (events[outcome]++ == 0) {
                    present.push_back(outcome);
                }
                rareSteps[outcome] += chain.featureOf(context, outcome) == chain.remainder(context) ? 1 : 0;
                ++length;
            }
        });
        std::ranges::sort(present);
        for (const Index symbol : present) {
            symbolWeights.add(symbol, static_cast<float>(std::exchange(events[symbol], 0)) / length +
                                          static_cast<float>(std::exchange(rareSteps[symbol], 0)));
        }
        symbolWeights.endRow();
        present.clear();
    }
}

std::vector<Index> compactColumns(SparseRows& rows) {
    std::vector<Index> position(rows.columnCount, noIndex);
    for (const Index column : rows.columns) {
        position[column] = 0;
    }
    std::vector<Index> used;
    for (Index column = 0; column < rows.columnCount; ++column) {
        if (position[column] != noIndex) {
            position[column] = static_cast<Index>(used.size());
            used.push_back(column);
        }
    }
    for (Index& column : rows.columns) {
        column = position[column];
    }
    rows.columnCount = static_cast<Index>(used.size());
    return used;
}

} // namespace hazemap
