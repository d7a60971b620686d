#include "core/segments/symbol_features.h"

#include <unordered_map>

namespace hazemap {
namespace {

std::vector<std::string> foldersAbove(std::string_view symbol) {
    const std::string_view path = symbol.substr(0, symbol.find_first_of("?#"));
    const std::size_t scheme = path.find("://");
    const std::size_t root = scheme == std::string_view::npos ? 0 : path.find('/', scheme + 3);
    std::vector<std::string> folders;
    if (root >= path.size() || path[root] != '/') {
        return folders;
    }
    for (auto end = path.find('/', root + 1); end != std::string_view::npos; end = path.find('/', end + 1)) {
        folders.push_back(std::string(path.substr(0, end)) + "/…");
    }
    return folders;
}

} // namespace

SymbolFeatures symbolFeatures(const StringList& symbols) {
    // Deeper folders hold too few pages to matter, and a path of any depth must not cost its length squared.
    constexpr std::size_t longestPath = 200;
    SymbolFeatures features{.names = symbols};
    std::unordered_map<std::string, Index> parentNamed;
    std::vector<Index> own;
    const auto addParent = [&](const std::string& name) {
        const auto [parent, isNew] = parentNamed.try_emplace(name, static_cast<Index>(features.names.size()));
        if (isNew) {
            features.names.add(name);
        }
        own.push_back(parent->second);
    };
    for (Index symbol = 0; symbol < symbols.size(); ++symbol) {
        own.assign(1, symbol);
        std::ranges::for_each(foldersAbove(symbols[symbol].substr(0, longestPath)), addParent);
        features.ofSymbol.add(own);
    }
    return features;
}

} // namespace hazemap
