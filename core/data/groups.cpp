#include "core/data/groups.h"

#include <numeric>

namespace hazemap {

Groups Groups::invert(std::span<const Index> groupOf, std::size_t count) {
    Groups groups;
    groups.offsets.assign(count + 1, 0);
    for (const Index group : groupOf) {
        if (group != noIndex) {
            ++groups.offsets[group + 1];
        }
    }
    std::partial_sum(groups.offsets.begin(), groups.offsets.end(), groups.offsets.begin());
    groups.entries.resize(groups.offsets.back());
    std::vector<Offset> next = groups.offsets;
    for (Index position = 0; position < groupOf.size(); ++position) {
        if (groupOf[position] != noIndex) {
            groups.entries[next[groupOf[position]]++] = position;
        }
    }
    return groups;
}

void Groups::add(std::span<const Index> group) {
    entries.insert(entries.end(), group.begin(), group.end());
    offsets.push_back(entries.size());
}

} // namespace hazemap
