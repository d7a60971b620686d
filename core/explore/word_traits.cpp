#include "core/explore/word_traits.h"

namespace hazemap {

WordTraits::WordTraits(const SymbolRows& data, const Vocabulary& vocabulary)
    : data_(data), keptStems_(data.symbols().findAll(vocabulary.symbols)), totals_(data.symbols().size()) {
    std::erase(keptStems_, noIndex);
    for (const Index stem : data.entries()) {
        ++totals_[stem];
    }
}

std::vector<Index> WordTraits::documentsWith(std::span<const Index> rows) const {
    std::vector<Index> documents(totals_.size());
    for (const Index row : rows) {
        for (const Index stem : data_[row]) {
            ++documents[stem];
        }
    }
    return documents;
}

std::vector<Trait> WordTraits::of(const Contrast& contrast, std::size_t limit) const {
    const std::vector<Index> inside = documentsWith(contrast.inside);
    const std::vector<Index> others = contrast.outside ? documentsWith(*contrast.outside) : std::vector<Index>();
    const std::size_t outsideRows = contrast.outside ? contrast.outside->size() : data_.size() - contrast.inside.size();

    std::vector<Trait> traits;
    for (const Index stem : keptStems_) {
        const Share here{static_cast<double>(inside[stem]), static_cast<double>(contrast.inside.size())};
        const Share there{static_cast<double>(contrast.outside ? others[stem] : totals_[stem] - inside[stem]),
                          static_cast<double>(outsideRows)};
        if (const double score = shareScore(here, there); score > 0) {
            traits.push_back(
                {Trait::Kind::Symbol, {}, std::string(data_.label(stem)), stem, here.value(), there.value(), score});
        }
    }
    keepBest(traits, limit);
    return traits;
}

} // namespace hazemap
