#pragma once

#include "core/import/reading.h"

namespace hazemap::input {

/// Fills in the stems, words and counts of documents that have their rows and texts, and drops those without a word.
void countWords(Reading& reading, Documents& documents);

} // namespace hazemap::input
