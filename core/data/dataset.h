#pragma once

#include "core/data/entities.h"
#include "core/data/matrix.h"
#include "core/data/sparse_rows.h"

#include <variant>

namespace hazemap {

// `consistent` says whether the members of a struct fit together, given that each is consistent itself.

struct Ratings {
    Entities users;
    Entities items;
    bool itemsAreMovies = false;
    SparseRows byUser;                ///< One rating per pair.
    std::vector<std::uint32_t> times; ///< Parallel to the entries of `byUser`, in Unix seconds; or empty.

    bool consistent() const;
};

/// Who played, bought or viewed what, without stars. A pair's value is its amount, which is positive: the sum over its
/// repeats, each of which counts 1 where the data has no amounts. Its time is that of the first.
struct Choices : Ratings {};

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
    std::vector<std::uint32_t> eventSeconds; ///< Parallel to the events: the time since the row's start; or empty.
    StringList types;                        ///< Such as view, cart and purchase. Empty when events have no type.
    std::vector<std::uint16_t> typeOfEvent;  ///< Parallel to the events, or empty.
    bool ofVisitors = false;                 ///< Whether each row joins all the visits of one person.

    bool consistent() const;
};

struct Documents {
    Entities rows;
    StringList texts;
    StringList stems;  ///< Every stem that occurs; training drops the very rare and very common ones.
    StringList words;  ///< Each stem's commonest real form.
    SparseRows counts; ///< Rows by stems.

    bool consistent() const;
};

struct Table {
    Entities rows;
    StringList columns;
    Matrix<double> values;    ///< NaN marks a gap.
    Matrix<double> variances; ///< The shape of `values`, or empty.

    bool consistent() const;
};

using Dataset = std::variant<Ratings, Sequences, Documents, Table, Choices>;

/// In the order of Dataset's alternatives.
enum class DataKind { Ratings, Sequences, Documents, Table, Choices };

/// Ratings and choices have two sides. The rows of every other kind count as `Users`.
enum class Side { Users, Items };

inline DataKind kindOf(const Dataset& data) {
    return static_cast<DataKind>(data.index());
}

constexpr Side opposite(Side side) {
    return side == Side::Users ? Side::Items : Side::Users;
}

const Entities& rowsOf(const Dataset& data, Side side = Side::Users);
bool hasTimes(const Dataset& data);
/// Whether the values of its pairs are ratings.
inline bool hasStars(const Dataset& data) {
    return kindOf(data) == DataKind::Ratings;
}
/// The users, and the items where the data has them.
std::vector<Side> sidesOf(const Dataset& data);

/// Per user or item of a matrix of users by items, the sum of `term` over its values.
std::vector<double> sumsOver(const SparseRows& byUser, Side side, auto term) {
    std::vector<double> sums(side == Side::Users ? byUser.rowCount() : byUser.columnCount);
    for (Index user = 0; user < byUser.rowCount(); ++user) {
        for (Offset entry = byUser.offsets[user]; entry < byUser.offsets[user + 1]; ++entry) {
            sums[side == Side::Users ? user : byUser.columns[entry]] += term(byUser.values[entry]);
        }
    }
    return sums;
}

// The parts of a data set that a view may need. Each is null where the data has no such part.

/// Who rated or chose which items.
const Ratings* pairsOf(const Dataset& data);
/// Each row's events.
const Sequences* pathsOf(const Dataset& data);
/// Each row's text and words.
const Documents* textsOf(const Dataset& data);
/// Each row's value in some columns.
const Table* numbersOf(const Dataset& data);

} // namespace hazemap
