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
constexpr Index rankCount = 4 * (longest + 1);

bool startsAWord(std::string_view text, std::string_view part) {
    std::size_t at = text.find(part);
    while (at != std::string_view::npos && at > 0 && !partsWords(text[at - 1])) {
        at = text.find(part, at + 1);
    }
    return at != std::string_view::npos;
}

/// None unless there are several.
std::vector<std::string_view> wordsOf(std::string_view query) {
    std::vector<std::string_view> words;
    while (!query.empty()) {
        const std::string_view word = query.substr(0, query.find(' '));
        if (!word.empty()) {
            words.push_back(word);
        }
        query.remove_prefix(std::min(word.size() + 1, query.size()));
    }
    words.resize(words.size() > 1 ? words.size() : 0);
    return words;
}

/// Lower is better; noIndex for no match. A whole match is the shortest one at the start.
Index rankOf(std::string_view text, std::string_view query, std::span<const std::string_view> words) {
    const std::size_t surplus = text.size() - std::min(text.size(), query.size());
    const auto ranked = [surplus](Index kind) {
        return kind * (longest + 1) + static_cast<Index>(std::min<std::size_t>(surplus, longest));
    };
    if (const std::size_t at = text.find(query); at != std::string_view::npos) {
        return ranked(at == 0 ? 0 : startsAWord(text, query) ? 1 : 2);
    }
    const auto isThere = [text](std::string_view word) { return startsAWord(text, word); };
    return !words.empty() && std::ranges::all_of(words, isThere) ? ranked(3) : noIndex;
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
    const std::vector<std::string_view> words = wordsOf(wanted);
    std::vector<Index> ranks(folded_.size());
    tbb::parallel_for(std::size_t{0}, ranks.size(),
                      [&](std::size_t index) { ranks[index] = rankOf(folded_[index], wanted, words); });
    std::vector<Index> found = Groups::invert(ranks, rankCount).entries;
    found.resize(std::min(limit, found.size()));
    return found;
}

} // namespace hazemap
