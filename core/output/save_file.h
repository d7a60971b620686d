#pragma once

#include <QString>

#include <functional>
#include <stop_token>
#include <string_view>

namespace hazemap {

/// Takes the next bytes of an output, and throws UserError if they cannot be written.
using ByteSink = std::function<void(std::string_view bytes)>;

/// The one way in which the program writes a file. `path` is replaced only once `write` has returned and every byte
/// is on disk, so an exception, a kill or a full disk leaves the old file whole. Throws UserError, or Cancelled.
void saveFile(const QString& path, const std::function<void(const ByteSink&)>& write, const std::stop_token& stop = {});
void saveFile(const QString& path, const QByteArray& bytes);

/// Throws UserError if `saveFile` could not even begin, so that long work can be refused before it starts.
void checkWritable(const QString& path);

} // namespace hazemap
