#pragma once

#include "core/data/dataset.h"

namespace hazemap {

/// Sequences or documents, as the GTM reads either. A view: the data must outlive it.
class SymbolRows {
public:
    SymbolRows(const Groups& events, const StringList& symbols)
        : symbols_(&symbols), offsets_(events.offsets), entries_(events.entries) {}
    SymbolRows(const Sequences& data) : SymbolRows(data.events, data.symbols) { ordered_ = data.ordered; }
    SymbolRows(const Documents& data)
        : symbols_(&data.stems), words_(&data.words), offsets_(data.counts.offsets), entries_(data.counts.columns),
          counts_(data.counts.values), ordered_(false) {}
    /// `data` holds Sequences or Documents.
    SymbolRows(const Dataset& data)
        : SymbolRows(kindOf(data) == DataKind::Documents ? SymbolRows(std::get<Documents>(data))
                                                         : SymbolRows(std::get<Sequences>(data))) {}

    std::size_t size() const { return offsets_.size() - 1; }
    /// The events of all rows; for documents, the distinct stems of each.
    std::size_t entryCount() const { return offsets_.back(); }
    bool areDocuments() const { return words_ != nullptr; }
    bool ordered() const { return ordered_; }
    const StringList& symbols() const { return *symbols_; }
    std::string_view label(Index symbol) const { return (areDocuments() ? *words_ : *symbols_)[symbol]; }

    /// Those of all rows, one after another.
    std::span<const Index> entries() const { return entries_; }
    /// A sequence's events, or a document's distinct stems.
    std::span<const Index> operator[](std::size_t row) const {
        return entries_.subspan(offsets_[row], offsets_[row + 1] - offsets_[row]);
    }
    /// How often the entry at a position of a row counts: always once in a sequence.
    float count(std::size_t row, std::size_t position) const {
        return areDocuments() ? counts_[offsets_[row] + position] : 1;
    }

private:
    const StringList* symbols_;
    const StringList* words_ = nullptr;
    std::span<const Offset> offsets_;
    std::span<const Index> entries_;
    std::span<const float> counts_;
    bool ordered_ = true;
};

} // namespace hazemap
