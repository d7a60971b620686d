#pragma once

#include "core/import/messages.h"
#include "core/import/row_source.h"
#include "core/import/tally.h"
#include "core/import/text/source.h"

#include <cmath>

namespace hazemap::input {

enum class Purpose {
    Training, ///< The data must be worth a map, and doubts are asked about.
    Placing,  ///< A second file, which may be tiny or constant.
    Pairs,    ///< Users and items, with or without ratings.
    Labels    ///< Names and attributes by id.
};

/// In Unix seconds.
struct DateRange {
    double from;
    double until;

    bool operator()(double time) const { return time >= from && time < until; }
};

/// The state of one import: the options that were given, and the counts and notes gathered so far.
struct Reading {
    Reading(QString where, ReadOptions given, Purpose why, ReadControl how)
        : path(given.database.isEmpty() ? std::move(where) : given.database), name(path), options(std::move(given)),
          purpose(why), control(std::move(how)) {}

    QString path;
    QString name; ///< For titles and messages.
    ReadOptions options;
    ReadOptions hints;                ///< How an earlier file was read. They count only where they fit this one.
    const Dataset* earlier = nullptr; ///< What that file held, if this one is to be placed beside it.
    Purpose purpose;
    ReadControl control;
    double ratingLimit = HUGE_VAL; ///< A rating of a greater size is a stray.
    Tally tally;
    ReadSummary summary;
    QStringList otherPaths; ///< Files that were read, but not through `fileSet`.

    /// The files at `path`. They are listed on first use, since not every source is a file.
    FileSet& fileSet();
    QStringList pathsRead() const { return (fileSet_ ? fileSet_->pathsRead() : QStringList()) + otherPaths; }

    void note(const QString& text) { summary.notes.push_back(text); }
    UserError error(const QString& problem) const { return UserError(inFile(name, problem)); }
    AmbiguousInput question(const QString& text, const char* option, const QStringList& choices) const {
        return {inFile(name, text), QString::fromLatin1(option), choices};
    }

    /// Whether a rating is beyond the limit, in which case it is named in `blockTally`.
    bool isStray(double rating, const Record& record, std::string_view cell, Tally& blockTally) const {
        const bool stray = std::abs(rating) > ratingLimit;
        if (stray) {
            blockTally.addStray(record.line, cell);
        }
        return stray;
    }

    void checkStop() const { throwIfStopped(control.stop); }
    /// Throws if the machine does not have this much memory.
    void needMemory(double bytes) const;
    /// Whether a time in Unix seconds is inside the wanted range of dates.
    DateRange dateFilter() const;

private:
    std::optional<FileSet> fileSet_;
};

} // namespace hazemap::input
