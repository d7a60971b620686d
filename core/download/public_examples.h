#pragma once

#include "core/examples/examples.h"

#include <optional>

// Real data, downloaded once from its owners into the user's cache.

namespace hazemap {

struct PublicExample {
    Example example;
    QString terms;   ///< Translated.
    QString address; ///< Of an archive.
    qint64 archiveBytes = 0;
    QString mainFile;
    QByteArray sha256;      ///< Of the unpacked main file, in hexadecimal.
    QStringList otherFiles; ///< Kept where the archive has them: labels, and the owners' own description.
};

enum class Terms { NotAccepted, Accepted };

/// The synthetic examples, then the public ones.
std::vector<Example> allExamples();
std::optional<PublicExample> findPublicExample(const QString& name);

/// What the user must agree to before the example is downloaded. Empty if it needs no download.
QString termsToAccept(const PublicExample& source);
QString termsToAccept(const QString& name);

/// Reads the example, after downloading it if it is not in the cache. Throws UserError, or Cancelled.
Imported loadExample(const PublicExample& source, Terms terms, const ReadControl& control = {});
/// Any of `allExamples`.
Imported loadExample(const QString& name, Terms terms, const ReadControl& control = {});

} // namespace hazemap
