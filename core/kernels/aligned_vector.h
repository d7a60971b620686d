#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace hazemap::kernels {

template <typename T>
struct CacheLineAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <typename U>
    CacheLineAllocator(const CacheLineAllocator<U>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* values, std::size_t /*count*/) { ::operator delete(values, alignment); }
    bool operator==(const CacheLineAllocator&) const = default;
};

/// Starts on a cache line, so that no vector load straddles two.
template <typename T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

} // namespace hazemap::kernels
