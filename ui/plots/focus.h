#pragma once

#include "core/project/annotations.h"
#include "core/scene/comparison.h"

#include <QString>

#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace hazemap {

/// Cells of one map.
struct Selection {
    MapId map;
    std::vector<Index> cells; ///< Ascending.
    Index region = noIndex;   ///< Set when the cells are exactly one region.

    bool operator==(const Selection&) const = default;
};

/// Someone or something whose profile can be opened.
struct Subject {
    Side side = Side::Users;
    Index index = 0; ///< A row, or a visitor.
    bool isVisitor = false;
    Index asked = noIndex; ///< For a user, the item whose recommendation is explained.
    QString lookFor;       ///< A title that takes its place.

    bool operator==(const Subject&) const = default;
};

/// A made-up user, visit or document.
struct Trial {
    struct Entry {
        Index index = 0; ///< An item, or a symbol of the model's vocabulary.
        float rating = 0;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries;
    std::size_t shown = noIndex; ///< A replay counts only the first entries.
    QString text;                ///< The document; otherwise what is being looked for, to add it.
    Index asking = noIndex;      ///< The item to rate next; by default the best question.
    std::vector<Index> skipped;

    /// Ends a replay where it stands, and adds `entry` to it.
    void add(Entry entry);

    std::span<const Entry> counted() const { return std::span(entries).first(std::min(shown, entries.size())); }
    bool operator==(const Trial&) const = default;
};

/// Another population on the frozen maps: a second file, or the rows of a period.
struct OtherPopulation {
    QString name;
    QString baselineName;
    std::map<MapId, Comparison> maps;
};

/// A card about the whole project.
enum class Question { None, Surprises, Update, Ranking, DropOff };

/// What the user is looking at. A later member, where set, covers the earlier ones; going back uncovers them.
struct Focus {
    std::shared_ptr<const OtherPopulation> population;
    std::optional<Selection> baseline; ///< Selections are compared with this one, instead of with everyone else.
    std::optional<Selection> selection;
    Question question = Question::None;
    std::shared_ptr<const RatingPairs> lists; ///< Another system's, for `Ranking`.
    Index step = 0;                           ///< Of the funnel, for `DropOff`: the one that was not reached.
    QString search;
    std::optional<Subject> subject;
    std::optional<Trial> trial;
    QString around; ///< The page that the flow is centred on. It is no layer.

    bool isOverview() const { return !selection && !isCovered(); }
    bool isSelection() const { return selection && !isCovered(); }
    bool isCovered() const { return question != Question::None || !search.isEmpty() || subject || trial; }

    /// Each brings its layer to the top. Selecting no cells clears the selection.
    void select(Selection cells);
    void open(Subject opened);
    /// Removes the top layer; false if there was none.
    bool goBack();
    bool operator==(const Focus&) const = default;
};

using FocusChange = std::function<void(Focus&)>;

} // namespace hazemap
