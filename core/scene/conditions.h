#pragma once

#include "core/explore/trait.h"
#include "core/project/annotations.h"

#include <functional>

namespace hazemap {

// The language of --where and of the window's filter:
//
//     has:PAGE  starts:PAGE  ends:PAGE  region=N  NAME=LEVEL  NAME~TEXT  NAME>NUMBER (also <, >=, <=)  not:CONDITION
//
// A PAGE may also be a folder, a type of event, a word or an item. A NAME is an attribute, a column, `id`, `visitor`,
// `length`, `seconds` or `start`.

/// What a condition is about.
struct ConditionScope {
    const Dataset& data;
    Side side = Side::Users;
    std::function<std::vector<Index>()> regionOfRow; ///< Unset where there is no map.
};

/// Throws UserError with the cause, and with the nearest valid name.
Chip chipOf(const QString& condition, const ConditionScope& scope);

/// The items where only they have the attribute that a condition names; else the users.
Side sideOf(const QString& condition, const Dataset& data);

/// Conditions, and beginnings of them, to complete what is typed.
QStringList conditionSuggestions(const Dataset& data);

/// The one that keeps the rows with this trait; empty if there is none.
QString conditionOf(const Trait& trait);

/// Throws UserError, with the nearest valid name, unless each is a page or a type of event.
std::vector<std::string> checkedEvents(const Sequences& visits, const QStringList& names);

/// The same for a list between commas.
QStringList stepsIn(const Sequences& visits, const QString& list);

} // namespace hazemap
