#pragma once

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

// Replaces the program's operator new, so only one file of a test program may include it.

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define HAZEMAP_SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define HAZEMAP_SANITIZED
#endif

namespace hazemap::test {

/// The most bytes that were allocated at once since the meter was made, beyond those allocated then.
class HeapMeter {
public:
#ifdef HAZEMAP_SANITIZED
    static constexpr bool works = false;
#else
    static constexpr bool works = true;
#endif

    HeapMeter() { highest = base_; }
    double peak() const { return static_cast<double>(highest - base_); }

    static void* allocate(std::size_t bytes) {
        auto* block = static_cast<char*>(std::aligned_alloc(header, (bytes + 2 * header - 1) / header * header));
        if (block == nullptr) {
            throw std::bad_alloc();
        }
        std::memcpy(block, &bytes, sizeof bytes);
        const std::size_t now = held += bytes;
        for (std::size_t before = highest; before < now && !highest.compare_exchange_weak(before, now);) {
        }
        return block + header;
    }

    [[gnu::noinline]] static void release(void* start) {
        if (start != nullptr) {
            char* block = static_cast<char*>(start) - header;
            std::size_t bytes = 0;
            std::memcpy(&bytes, block, sizeof bytes);
            held -= bytes;
            std::free(block);
        }
    }

private:
    static constexpr std::size_t header = 64; ///< Holds the size, and keeps the widest alignment in use.
    static inline std::atomic<std::size_t> held;
    static inline std::atomic<std::size_t> highest;
    std::size_t base_ = held;
};

} // namespace hazemap::test

#ifndef HAZEMAP_SANITIZED
void* operator new(std::size_t bytes) {
    return hazemap::test::HeapMeter::allocate(bytes);
}
void* operator new(std::size_t bytes, std::align_val_t) {
    return hazemap::test::HeapMeter::allocate(bytes);
}
void operator delete(void* start) noexcept {
    hazemap::test::HeapMeter::release(start);
}
void operator delete(void* start, std::size_t) noexcept {
    hazemap::test::HeapMeter::release(start);
}
void operator delete(void* start, std::align_val_t) noexcept {
    hazemap::test::HeapMeter::release(start);
}
void operator delete(void* start, std::size_t, std::align_val_t) noexcept {
    hazemap::test::HeapMeter::release(start);
}
#endif
