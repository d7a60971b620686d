#pragma once

#include "core/data/string_list.h"

#include <functional>
#include <string>

namespace hazemap {

/// Finds the entries of a list that contain a typed text. Building it reads the whole list, so keep it between keys.
class SearchIndex {
public:
    /// Maps UTF-8 text to the form in which it is compared. It is called from several threads, and only for texts
    /// beyond ASCII, whose letters it must put in lower case.
    using Fold = std::function<std::string(std::string_view)>;

    SearchIndex() = default;
    /// Without `fold`, only the case of ASCII letters is ignored. With Qt, fold by normalising to form KD, dropping
    /// the non-spacing marks and calling `toCaseFolded`.
    explicit SearchIndex(const StringList& texts, Fold fold = {});

    /// At most `limit` positions: whole matches, then those at the start, at the start of a word, anywhere, and of all
    /// words in any order; within each kind the shorter text first, then the earlier. An empty query finds nothing.
    std::vector<Index> find(std::string_view query, std::size_t limit = noIndex) const;

private:
    Fold fold_;
    StringList folded_;
};

} // namespace hazemap
