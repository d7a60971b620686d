#pragma once

#include "core/import/reading.h"

namespace hazemap::input {

/// The ratings file of a MovieLens folder or archive, of any edition.
std::optional<SourceFile> findMovieLensRatings(const FileSet& source);

/// The movies or users in one of MovieLens's own files, or nothing if it is another file.
std::optional<Entities> readMovieLensTable(Reading& reading, const SourceFile& file);

/// Joins the titles, genres and user attributes that lie beside a MovieLens ratings file.
void addMovieLensLabels(Reading& reading, const SourceFile& ratingsFile, Ratings& ratings);

} // namespace hazemap::input
