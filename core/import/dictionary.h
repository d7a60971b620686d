#pragma once

#include "core/data/string_list.h"

#include <array>

namespace hazemap::input {

/// Numbers texts in order of first appearance. Any count of threads may call `find` while none adds.
class Dictionary {
public:
    /// A short text itself, so that finding it touches one cache line; or the hash of a long one.
    struct Key {
        std::uint64_t head = 0;
        std::uint32_t tail = 0;

        Key() = default;
        explicit Key(std::string_view text);
        bool operator==(const Key&) const = default;
    };

    Index add(std::string_view text) { return add(Key(text), text); }
    Index add(const Key& key, std::string_view text);
    Index find(const Key& key, std::string_view text) const { return slots_[slotOf(key, text)].index; }
    /// Starts loading the memory that looking for `key` will need.
    void prefetch(const Key& key) const;

    std::size_t size() const { return texts_.size(); }
    const StringList& texts() const { return texts_; }
    StringList release() && { return std::move(texts_); }

private:
    struct Slot {
        std::uint64_t head = 0;
        std::uint32_t tail = 0;
        Index index = noIndex;
    };

    std::size_t homeOf(std::uint64_t head, std::uint32_t tail) const;
    std::size_t slotOf(const Key& key, std::string_view text) const;
    void grow();

    StringList texts_;
    std::vector<Slot> slots_ = std::vector<Slot>(16);
    int shift_ = 60;
};

/// The ids in one block of a file. Blocks look theirs up in parallel, in a dictionary that stands still meanwhile, and
/// then add what was new to it in file order; so the numbering does not depend on the threads.
class BlockIds {
public:
    explicit BlockIds(Dictionary& dictionary) : dictionary_(dictionary) {}

    void reserve(std::size_t count) { indices_.reserve(count); }
    /// `text` must stay valid until `commit`.
    void add(std::string_view text) {
        pending_[pendingCount_++] = text;
        if (pendingCount_ == pending_.size()) {
            lookUp();
        }
    }
    std::size_t size() const { return indices_.size() + pendingCount_; }

    /// The index of each text that was added. One block at a time, in order.
    std::vector<Index> commit();

private:
    static constexpr std::size_t batchSize = 64;

    void lookUp();

    Dictionary& dictionary_;
    Dictionary unknown_;
    std::vector<Index> indices_;
    std::array<std::string_view, batchSize> pending_;
    std::size_t pendingCount_ = 0;
};

} // namespace hazemap::input
