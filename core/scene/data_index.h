#pragma once

#include "core/data/lazy.h"
#include "core/explore/search.h"
#include "core/import/import.h"

#include <array>
#include <memory>

namespace hazemap {

struct SearchHits {
    std::vector<Index> rows;     ///< Those whose own id or label matches come first.
    std::vector<Index> visitors; ///< Their visits are among `rows`.
};

/// Look-ups into a data set that no model is needed for. Each is built on first use, and any thread may ask.
class DataIndex {
public:
    explicit DataIndex(std::shared_ptr<const Imported> input) : input_(std::move(input)) {}

    /// Per row: its number of ratings, events or words; 1 in a table.
    const std::vector<double>& activity(Side side) const;
    /// Per row of ratings.
    const std::vector<double>& meanRating(Side side) const;

    /// The rows whose label or id contains `text`, best first.
    std::vector<Index> findRows(Side side, const QString& text) const;

    /// Those rows, and those with such a page, word or visitor.
    SearchHits search(Side side, const QString& text) const;

private:
    /// The data's pages or words that contain `text`, best first; only whole matches, if there are any.
    std::vector<Index> findSymbols(const QString& text) const;
    /// Ascending: the rows with such a page or word, or else with one for each word of `text`.
    std::vector<Index> rowsWithSymbols(const QString& text) const;
    /// Those with a level of some attribute that contains `text`, such as a robot's name in a user agent.
    std::vector<Index> rowsWithLevels(const QString& text) const;
    std::vector<Index> findVisitors(const QString& text) const;

    const Dataset& data() const { return input_->data; }

    std::shared_ptr<const Imported> input_;
    std::array<Lazy<std::vector<double>>, 2> activity_;
    std::array<Lazy<std::vector<double>>, 2> meanRating_;
    std::array<Lazy<SearchIndex>, 2> labels_;
    std::array<Lazy<SearchIndex>, 2> ids_;
    Lazy<SearchIndex> symbols_;
    Lazy<SearchIndex> visitors_;
};

} // namespace hazemap
