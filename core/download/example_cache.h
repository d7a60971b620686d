#pragma once

#include "core/download/public_examples.h"

namespace hazemap {

QString cacheFolder(const PublicExample& source);
QString cachedMainFile(const PublicExample& source);

/// The main file is there, with the right checksum.
bool isCached(const PublicExample& source);

/// Unpacks the example's files, unless the main one is missing or has the wrong checksum. An interruption leaves the
/// example not cached. Throws UserError, or Cancelled.
void addToCache(const PublicExample& source, const QByteArray& archive, const std::stop_token& stop);

} // namespace hazemap
