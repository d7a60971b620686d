#include "core/data/memory.h"

#include <tbb/global_control.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <memory>

#if __has_include(<sys/resource.h>)
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hazemap {

namespace {

/// The addresses that the stacks of worker threads will take when those start.
[[maybe_unused]] std::uint64_t stacksToCome() {
    using Control = tbb::global_control;
    std::error_code unknown;
    const std::filesystem::directory_iterator threads("/proc/self/task", unknown);
    const auto running = static_cast<std::uint64_t>(std::distance(begin(threads), end(threads)));
    const std::uint64_t allowed = Control::active_value(Control::max_allowed_parallelism);
    return (allowed - std::min(allowed, running)) * Control::active_value(Control::thread_stack_size);
}

#ifdef __GLIBC__
/// glibc reserves 64 MB of addresses for each thread's heap, which `ulimit -v` counts. So under that limit, and before
/// any thread starts, all get the same heap.
[[gnu::constructor]] void spareAddressSpace() {
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
        returnFreedMemory();
    }
}
#endif

} // namespace

std::uint64_t controlGroupLimit(std::istream& groups, const std::filesystem::path& mount) {
    auto lowest = std::numeric_limits<std::uint64_t>::max();
    for (std::string line; std::getline(groups, line);) {
        const bool unified = line.starts_with("0::");
        if (!unified && line.find(":memory:") == std::string::npos) {
            continue;
        }
        std::filesystem::path folder = unified ? mount : mount / "memory";
        for (const auto& part : std::filesystem::path(line.substr(line.find(':', line.find(':') + 1) + 1))) {
            folder /= part.relative_path();
            // Without a limit, the file is missing or says "max".
            if (std::uint64_t limit = 0;
                std::ifstream(folder / (unified ? "memory.max" : "memory.limit_in_bytes")) >> limit) {
                lowest = std::min(lowest, limit);
            }
        }
    }
    return lowest;
}

std::uint64_t availableMemory() {
    auto bytes = std::numeric_limits<std::uint64_t>::max();
#if __has_include(<sys/resource.h>)
    const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    std::uint64_t mappedPages = 0;
    std::uint64_t residentPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
    const auto heed = [&](std::uint64_t limit, std::uint64_t usedPages) {
        bytes = std::min(bytes, limit - std::min(limit, usedPages * page));
    };
    if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0) {
        heed(static_cast<std::uint64_t>(pages) * page, residentPages);
    }
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) {
        heed(limit.rlim_cur, mappedPages + (stacksToCome() / page));
    }
    std::ifstream groups("/proc/self/cgroup");
    heed(controlGroupLimit(groups, "/sys/fs/cgroup"), residentPages);
#endif
    return bytes;
}

void returnFreedMemory() {
#ifdef __GLIBC__
    constexpr int largeBlock = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_TRIM_THRESHOLD, 2 * largeBlock);
#endif
}

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (std::align(hugePage, hugePage, start, bytes) != nullptr) {
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace hazemap
