#include "core/explore/search.h"

#include "core/data/groups.h"

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

char lowerAscii(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

/// Of a byte of folded text.
bool partsWords(char byte) {
    return isAscii(byte) && (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9');
}

void addFolded(StringList& list, std::string_view text, const SearchIndex::Fold& fold) {
    if (fold && !std::ranges::all_of(text, isAscii)) {
        list.add(fold(text));
        return;
    }
    list.add(text);
    const auto added = std::span(list.bytes).last(text.size());
    std::ranges::transform(added, added.begin(), lowerAscii);
}

/// Texts longer than this rank alike.
constexpr Index longest = 255;
constexpr Index rankCount = 3 * (longest + 1);

/// Lower is better; noIndex if the text does not hold the query. A whole match is the shortest one at the start.
Index rankOf(std::string_view text, std::string_view query) {
    std::size_t at = text.find(query);
    if (at == std::string_view::npos) {
        return noIndex;
    }
    Index kind = 0;
    if (at > 0) {
        while (at != std::string_view::npos && !partsWords(text[at - 1])) {
            at = text.find(query, at + 1);
        }
        kind = at == std::string_view::npos ? 2 : 1;
    }
    return kind * (longest + 1) + static_cast<Index>(std::min<std::size_t>(text.size() - query.size(), longest));
}

} // namespace

SearchIndex::SearchIndex(const StringList& texts, Fold fold) : fold_(std::move(fold)) {
    constexpr std::size_t blockSize = 8192;
    std::vector<StringList> blocks((texts.size() + blockSize - 1) / blockSize);
    tbb::parallel_for(std::size_t{0}, blocks.size(), [&](std::size_t block) {
        for (std::size_t index = block * blockSize; index < std::min(texts.size(), (block + 1) * blockSize); ++index) {
            addFolded(blocks[block], texts[index], fold_);
        }
    });
    folded_.bytes.reserve(texts.bytes.size());
    folded_.offsets.reserve(texts.offsets.size());
    for (const StringList& block : blocks) {
        for (std::size_t index = 1; index <= block.size(); ++index) {
            folded_.offsets.push_back(folded_.bytes.size() + block.offsets[index]);
        }
        folded_.bytes.insert(folded_.bytes.end(), block.bytes.begin(), block.bytes.end());
    }
}

std::vector<Index> SearchIndex::find(std::string_view query, std::size_t limit) const {
    StringList folded;
    addFolded(folded, query, fold_);
    const std::string_view wanted = folded[0];
    if (wanted.empty()) {
        return {};
    }
    std::vector<Index> ranks(folded_.size());
    tbb::parallel_for(std::size_t{0}, ranks.size(),
                      [&](std::size_t index) { ranks[index] = rankOf(folded_[index], wanted); });
    std::vector<Index> found = Groups::invert(ranks, rankCount).entries;
    found.resize(std::min(limit, found.size()));
    return found;
}

} // namespace hazemap
