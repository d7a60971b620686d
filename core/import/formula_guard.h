#pragma once

#include "core/data/string_list.h"

#include <string>

namespace hazemap {

/// Text that a spreadsheet will not run. An apostrophe goes before each formula sign (= + - @, also in full width)
/// that could start a cell: at the start, or after a semicolon, a tab or a line end. A plain number stays as it is.
/// Text that already looks guarded gets one more apostrophe, so `unguardFormulas` always gives the text back.
std::string guardFormulas(std::string_view text);
std::string unguardFormulas(std::string_view text);

/// Removes the guard from `ids` if they come from an export: each is as the guard would leave it, and without the
/// guard they match the `known` ids, if those are given, at least as well as with it.
void unguardExportedIds(StringList& ids, const StringList* known);

} // namespace hazemap
