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
    Id,
    Pieces,
    Status,
    Agent,
    Forwarded
};

/// Scores above this are for a name that is one of a meaning's own words.
inline constexpr int wholeName = 1000;

/// Scores how surely a column's name has a meaning; 0 for not at all. For Meaning::User, "user", "User-ID" and
/// "ga_user_id" all score, the last of them least.
int suggests(std::string_view name, Meaning meaning);

/// Whether the name is one of the meaning's own words, and does not merely hold one.
bool isWordFor(std::string_view name, Meaning meaning);

/// Whether numbers under this name are ids or codes, whose sizes mean nothing.
bool namesCode(std::string_view name);

/// Whether a name says that its time is not that of the event, but of its processing, of its end or of a user.
bool namesOtherTime(std::string_view name);

/// How much an event of this type says of a taste for its item: 0 for a removal, and 1 for a view or the unknown.
double weightOfType(std::string_view type);

/// Whether a column is named for steps of a path, such as pages, which have an order even without a time.
bool namesSteps(std::string_view name);

/// Whether a cell reads as the name of a column with a role, and not as an id such as "user7".
bool isRoleName(std::string_view cell);

} // namespace hazemap::input
