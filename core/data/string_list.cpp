#include "core/data/string_list.h"

#include <string>
#include <unordered_map>

namespace hazemap {

StringList::StringList(std::initializer_list<std::string_view> texts) {
    for (const auto text : texts) {
        add(text);
    }
}

StringList StringList::numbered(std::size_t count) {
    StringList numbers;
    numbers.offsets.reserve(count + 1);
    for (std::size_t number = 1; number <= count; ++number) {
        numbers.add(std::to_string(number));
    }
    return numbers;
}

void StringList::add(std::string_view text) {
    bytes.insert(bytes.end(), text.begin(), text.end());
    offsets.push_back(bytes.size());
}

Index StringList::find(std::string_view text) const {
    for (Index index = 0; index < size(); ++index) {
        if ((*this)[index] == text) {
            return index;
        }
    }
    return noIndex;
}

std::vector<Index> StringList::findAll(const StringList& wanted) const {
    std::unordered_map<std::string_view, Index> positions(size());
    for (Index index = 0; index < size(); ++index) {
        positions.try_emplace((*this)[index], index);
    }
    std::vector<Index> found(wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        const auto position = positions.find(wanted[index]);
        found[index] = position == positions.end() ? noIndex : position->second;
    }
    return found;
}

} // namespace hazemap
