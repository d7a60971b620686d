#pragma once

#include "core/import/messages.h"
#include "core/import/tally.h"
#include "core/import/text/record_scanner.h"
#include "core/import/text/source.h"

#include <cmath>

namespace hazemap::input {

enum class Purpose {
    Training, ///< The data must be worth a map, and doubts are asked about.
    Placing,  ///< A second file, which may be tiny or constant.
    Pairs,    ///< Users and items, with or without ratings.
    Labels    ///< Names and attributes by id.
};

/// One reading of one source: what was asked for, and what there is to report so far.
struct Reading {
    Reading(const QString& path, ReadOptions given, Purpose why, ReadControl how)
        : source(path, how.stop), options(std::move(given)), purpose(why), control(std::move(how)) {}

    Source source;
    ReadOptions options;
    ReadOptions hints;                ///< How an earlier file was read. They count only where they fit this one.
    const Dataset* earlier = nullptr; ///< What that file held, if this one is to be placed beside it.
    Purpose purpose;
    ReadControl control;
    double ratingLimit = HUGE_VAL; ///< A rating of a greater size is a stray.
    Tally tally;
    ReadSummary summary;
    QStringList sidePaths; ///< Read for labels and variances.

    void note(const QString& text) { summary.notes.push_back(text); }
    UserError error(const QString& problem) const { return UserError(inFile(source.name(), problem)); }
    AmbiguousInput question(const QString& text, const char* option, const QStringList& choices) const {
        return {inFile(source.name(), text), QString::fromLatin1(option), choices};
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
    std::function<bool(double)> dateFilter() const;
};

} // namespace hazemap::input
