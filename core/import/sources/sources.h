#pragma once

#include "core/import/plan.h"
#include "core/import/sources/text_source.h"

namespace hazemap::input {

/// Gives the plan to the first source that recognises the input. A source sets `sheet.source` and `sheet.names`, and
/// the columns are then interpreted as in any table. One whose format says what they mean also sets `kind` and
/// `reader`.
void openSource(Reading& reading, Plan& plan);

// Each of these returns false for input that is not its own.
bool openNetflix(Reading& reading, Plan& plan);
bool openDocumentFiles(Reading& reading, Plan& plan);
/// Throws if the data starts as a format does that is not read, and names that.
bool refuseForeignFormat(Reading& reading, Plan& plan);

// The formats of text files, told from their first records. `text` is already the sheet's source.
inline constexpr std::size_t recordsJudged = 200;
bool openMatrixMarket(Reading& reading, TextSource& text, Plan& plan);
bool openDeclaredSequences(Reading& reading, TextSource& text, Plan& plan);
bool openJson(Reading& reading, TextSource& text, Plan& plan);
bool openAccessLog(Reading& reading, TextSource& text, Plan& plan);
bool openW3cLog(Reading& reading, TextSource& text, Plan& plan);
bool openDelimited(Reading& reading, TextSource& text, Plan& plan);
bool openLines(Reading& reading, TextSource& text, Plan& plan);

} // namespace hazemap::input
