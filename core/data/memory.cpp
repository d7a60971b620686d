#include "core/data/memory.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <memory>

#if __has_include(<sys/resource.h>)
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace hazemap {

std::uint64_t machineMemory() {
    auto bytes = std::numeric_limits<std::uint64_t>::max();
#if __has_include(<sys/resource.h>)
    if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0) {
        bytes = static_cast<std::uint64_t>(pages) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    }
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) {
        bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    }
#endif
    // A container's limit. Without one, the file is missing or says "max".
    if (std::uint64_t limit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> limit) {
        bytes = std::min(bytes, limit);
    }
    return bytes;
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
