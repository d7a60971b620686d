#include "core/import/dictionary.h"

#include "core/data/memory.h"

#include <hwy/cache_control.h>

#include <QtEndian>

namespace hazemap::input {
namespace {

constexpr std::size_t longestInline = 11;
constexpr std::uint32_t hashedMark = 0xFF000000;
constexpr Index unknownMark = Index{1} << 31;

std::uint64_t mixed(std::uint64_t word) {
    word *= 0x9E3779B97F4A7C15;
    return word ^ (word >> 32);
}

} // namespace

Dictionary::Key::Key(std::string_view text) {
    const char* bytes = text.data();
    const std::size_t size = text.size();
    const auto four = [bytes](std::size_t at) { return qFromLittleEndian<quint32>(bytes + at); };
    const auto eight = [bytes](std::size_t at) { return qFromLittleEndian<quint64>(bytes + at); };
    if (size > longestInline) {
        head = size;
        for (std::size_t at = 0; at + 8 < size; at += 8) {
            head = mixed(mixed(head) ^ eight(at));
        }
        head = mixed(mixed(head) ^ eight(size - 8));
        tail = hashedMark;
        return;
    }
    // Loads that overlap cover every byte without reading past the end.
    tail = static_cast<std::uint32_t>(size) << 24;
    if (size >= 8) {
        head = eight(0);
        tail |= four(size - 4) >> 8;
    } else if (size >= 4) {
        head = four(0) | std::uint64_t{four(size - 4)} << 32;
    } else if (size > 0) {
        const auto one = [bytes](std::size_t at) { return std::uint64_t{static_cast<unsigned char>(bytes[at])}; };
        head = one(0) | one(size / 2) << 8 | one(size - 1) << 16;
    }
}

inline std::size_t Dictionary::homeOf(std::uint64_t head, std::uint32_t tail) const {
    return ((mixed(head) + tail) * 0xD6E8FEB86659FD93) >> shift_;
}

std::size_t Dictionary::slotOf(const Key& key, std::string_view text) const {
    for (std::size_t at = homeOf(key.head, key.tail);; at = (at + 1) & (slots_.size() - 1)) {
        const Slot& slot = slots_[at];
        if (slot.index == noIndex || (slot.head == key.head && slot.tail == key.tail &&
                                      (key.tail != hashedMark || texts_[slot.index] == text))) {
            return at;
        }
    }
}

void Dictionary::prefetch(const Key& key) const {
    hwy::Prefetch(&slots_[homeOf(key.head, key.tail)]);
}

Index Dictionary::add(const Key& key, std::string_view text) {
    Slot& slot = slots_[slotOf(key, text)];
    if (slot.index != noIndex) {
        return slot.index;
    }
    const auto index = static_cast<Index>(size());
    slot = {key.head, key.tail, index};
    texts_.add(text);
    // While it is small, a table can afford to be so empty that a search rarely meets another key.
    constexpr std::size_t mostSparseSlots = std::size_t{1} << 17;
    if (size() * (slots_.size() < mostSparseSlots ? 4 : 2) > slots_.size()) {
        grow();
    }
    return index;
}

void Dictionary::grow() {
    const std::vector<Slot> old = std::exchange(slots_, {});
    resizeLarge(slots_, old.size() * 2);
    --shift_;
    for (const Slot& slot : old) {
        if (slot.index != noIndex) {
            std::size_t at = homeOf(slot.head, slot.tail);
            while (slots_[at].index != noIndex) {
                at = (at + 1) & (slots_.size() - 1);
            }
            slots_[at] = slot;
        }
    }
}

void BlockIds::lookUp() {
    std::array<Dictionary::Key, batchSize> keys;
    for (std::size_t at = 0; at < pendingCount_; ++at) {
        keys[at] = Dictionary::Key(pending_[at]);
        dictionary_.prefetch(keys[at]);
    }
    const std::size_t start = indices_.size();
    indices_.resize(start + pendingCount_);
    for (std::size_t at = 0; at < pendingCount_; ++at) {
        const Index known = dictionary_.find(keys[at], pending_[at]);
        indices_[start + at] = known != noIndex ? known : unknownMark | unknown_.add(keys[at], pending_[at]);
    }
    pendingCount_ = 0;
}

std::vector<Index> BlockIds::commit() {
    lookUp();
    if (unknown_.size() > 0) {
        constexpr std::size_t lookAhead = 16;
        const StringList& texts = unknown_.texts();
        std::vector<Index> added(texts.size());
        for (std::size_t at = 0; at < texts.size(); ++at) {
            dictionary_.prefetch(Dictionary::Key(texts[std::min(at + lookAhead, texts.size() - 1)]));
            added[at] = dictionary_.add(texts[at]);
        }
        for (Index& index : indices_) {
            index = (index & unknownMark) != 0 ? added[index & ~unknownMark] : index;
        }
    }
    return std::move(indices_);
}

} // namespace hazemap::input
