#pragma once

#include "core/import/errors.h"
#include "core/import/read_options.h"

#include <functional>

namespace hazemap {

struct SkippedRows {
    QString reason; ///< Translated.
    Offset count = 0;
    std::vector<Offset> firstLines;
};

/// What was read, and what was not.
struct ReadSummary {
    QString format;   ///< In words, such as "tab-separated ratings without a header".
    QString examples; ///< The reading in one line: "22 users such as ann · 535 items such as tea".
    Offset rowsRead = 0;
    Offset duplicates = 0; ///< Ratings replaced by a later one of the same pair. Choices add up instead.
    std::vector<SkippedRows> skipped;
    std::vector<QString> notes; ///< Anything else that the user should know, such as labels that found no match.

    Offset rowsSkipped() const {
        Offset total = 0;
        for (const SkippedRows& rows : skipped) {
            total += rows.count;
        }
        return total;
    }
    Offset rowsKept() const { return rowsRead - rowsSkipped() - duplicates; }
};

struct Imported {
    QString name; ///< The file's or folder's name, for titles.
    QString path; ///< As given.
    bool synthetic = false;
    Dataset data;
    ReadOptions recipe; ///< The options given, with every guess filled in: they read the same file the same way.
    ReadSummary summary;
    QStringList files; ///< The absolute path of every file, folder and archive that was read, side files included.
};

struct ReadControl {
    std::stop_token stop;
    std::function<void(double fraction)> progress; ///< May be called from any thread, one at a time.

    void report(double fraction) const {
        if (progress) {
            progress(fraction);
        }
    }
};

// Each of these reads a file, a folder or an archive, and throws UserError, AmbiguousInput or Cancelled.

Imported importData(const QString& path, const ReadOptions& options = {}, const ReadControl& control = {});

/// Reads a file to place or test on the map of `first`, with items and columns named as they are there. The first
/// file's recipe counts only where it fits, and `overrides` always do. The file may be tiny or constant.
Imported importLike(const QString& path, const Imported& first, const ReadOptions& overrides = {},
                    const ReadControl& control = {});

/// The same for newer data that takes the place of `first`. Users and items keep the labels and attributes that the
/// new reading lacks.
Imported importUpdate(const QString& path, const Imported& first, const ReadOptions& overrides = {},
                      const ReadControl& control = {});

/// User-item pairs in file order, with repeats, and with ratings where the file has them. Where only some pairs
/// have one, the others' is NaN. A line that cannot be read is an error. Beside choices the values are
/// amounts, and returns and removals are left out.
RatingPairs importPairsLike(const QString& path, const Imported& first, const ReadOptions& overrides = {},
                            const ReadControl& control = {});
/// The same without the first file's ids, so that ids which look exported are always taken to be.
RatingPairs importPairs(const QString& path, const ReadOptions& recipe, const ReadOptions& overrides = {},
                        const ReadControl& control = {});

/// Keeps the password of a database server, in memory only, for the readings of this process. A reading that lacks
/// one throws AmbiguousInput about "database".
void rememberPassword(const QString& database, const QString& password);

/// The stem of each word of a text, found as in documents that are read in that language. Throws UserError.
StringList stemsOf(const QString& text, const QString& language);

} // namespace hazemap
