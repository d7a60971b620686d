#pragma once

#include "core/data/entities.h"
#include "core/data/matrix.h"
#include "core/data/sparse_rows.h"

#include <variant>

namespace hazemap {

// Whatever a project stores lists its members once, in `fields`, and the project file walks that list both ways.
// `consistent` says whether the members fit together, given that each is consistent itself.

struct Ratings {
    Entities users;
    Entities items;
    bool itemsAreMovies = false;
    SparseRows byUser;                ///< One rating per pair.
    std::vector<std::uint32_t> times; ///< Parallel to the entries of `byUser`, in Unix seconds; or empty.

    bool consistent() const;
    static void fields(auto& self, auto&& visit) {
        visit("users", self.users);
        visit("items", self.items);
        visit("items_are_movies", self.itemsAreMovies);
        visit("by_user", self.byUser);
        visit("times", self.times);
    }
};

/// The lines of a file to predict or score, in order and with repeats.
struct RatingPairs {
    StringList users;
    StringList items;
    std::vector<float> values; ///< Empty when the file has no rating column.
};

struct Sequences {
    Entities rows;
    StringList symbols;             ///< Every symbol that occurs, before any pooling.
    Groups events;                  ///< Each row's symbols, in order.
    bool ordered = true;            ///< False for baskets, whose order means nothing.
    StringList visitors;            ///< Empty when rows have no visitor.
    std::vector<Index> visitorOf;   ///< Per row (noIndex where unknown), or empty.
    std::vector<double> startTimes; ///< Per row, in Unix seconds; or empty.
    Entities namedItems;            ///< Where items go by labels, those by id, so that another file's match them.

    bool consistent() const;
    static void fields(auto& self, auto&& visit) {
        visit("rows", self.rows);
        visit("symbols", self.symbols);
        visit("events", self.events);
        visit("ordered", self.ordered);
        visit("visitors", self.visitors);
        visit("visitor_of", self.visitorOf);
        visit("start_times", self.startTimes);
        visit("named_items", self.namedItems);
    }
};

struct Documents {
    Entities rows;
    StringList texts;
    StringList stems;  ///< Every stem that occurs; training drops the very rare and very common ones.
    StringList words;  ///< Each stem's commonest real form.
    SparseRows counts; ///< Rows by stems.

    bool consistent() const;
    static void fields(auto& self, auto&& visit) {
        visit("rows", self.rows);
        visit("texts", self.texts);
        visit("stems", self.stems);
        visit("words", self.words);
        visit("counts", self.counts);
    }
};

struct Table {
    Entities rows;
    StringList columns;
    Matrix<double> values;    ///< NaN marks a gap.
    Matrix<double> variances; ///< The shape of `values`, or empty.

    bool consistent() const;
    static void fields(auto& self, auto&& visit) {
        visit("rows", self.rows);
        visit("columns", self.columns);
        visit("values", self.values);
        visit("variances", self.variances);
    }
};

using Dataset = std::variant<Ratings, Sequences, Documents, Table>;

/// In the order of Dataset's alternatives.
enum class DataKind { Ratings, Sequences, Documents, Table };

/// Ratings have two sides. The rows of every other kind count as `Users`.
enum class Side { Users, Items };

inline DataKind kindOf(const Dataset& data) {
    return static_cast<DataKind>(data.index());
}

const Entities& rowsOf(const Dataset& data, Side side = Side::Users);

} // namespace hazemap
