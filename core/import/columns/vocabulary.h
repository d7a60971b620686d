#pragma once

#include <string_view>

namespace hazemap::input {

/// What a column's name can suggest.
enum class Meaning {
    User,
    Browser,
    Session,
    Item,
    Rating,
    Time,
    Rank,
    Text,
    Steps,
    Label,
    Amount,
    Quantity,
    Type,
    Code,
    Outcome,
    Id
};

/// Scores how surely a column's name has a meaning; 0 for not at all. For Meaning::User, "user", "User-ID" and
/// "ga_user_id" all score, the last of them least.
int suggests(std::string_view name, Meaning meaning);

/// Whether the name is one of the meaning's own words, and does not merely hold one.
bool isWordFor(std::string_view name, Meaning meaning);

/// Whether a column is named for steps of a path, such as pages, which have an order even without a time.
bool namesSteps(std::string_view name);

/// Whether a cell reads as the name of a column with a role, and not as an id such as "user7".
bool isRoleName(std::string_view cell);

} // namespace hazemap::input
