#include "core/import/import.h"

#include "core/import/formula_guard.h"
#include "core/import/labels.h"
#include "core/import/layouts/layouts.h"
#include "core/import/movielens.h"
#include "core/import/stray_ratings.h"
#include "core/import/value_checks.h"

#include <QFileInfo>

#include <cmath>

namespace hazemap {
namespace {

using namespace input;

UserError nothingLeft(const Reading& reading) {
    QStringList reasons;
    for (const SkippedRows& rows : reading.tally.skipped()) {
        reasons += QStringLiteral("%1: %2").arg(rows.reason, QString::number(rows.count));
    }
    return reading.error(reasons.isEmpty()
                             ? Import::tr("it has no rows of data.")
                             : Import::tr("every row was skipped (%1).").arg(reasons.join(QStringLiteral("; "))));
}

RatingRows readRatingsOnce(Reading& reading, const Plan& plan) {
    RatingRows rows = plan.format == Format::WideRatings    ? readWideRatings(reading, plan)
                      : plan.format == Format::MatrixMarket ? readMatrixMarket(reading, plan)
                      : plan.format == Format::Netflix      ? readNetflix(reading, plan)
                                                            : readLongRatings(reading, plan);
    if (rows.chunks.empty()) {
        throw nothingLeft(reading);
    }
    checkRatings(reading, rows, plan.nameOf(plan.roles.rating));
    return rows;
}

/// The scale is known only at the end. A second pass then leaves out strays as if they had never been in the file.
RatingRows readRatingRows(Reading& reading, const Plan& plan) {
    const ReadSummary before = reading.summary;
    RatingRows rows = readRatingsOnce(reading, plan);
    if (const auto limit = findRatingLimit(rows, std::get_if<Ratings>(reading.earlier))) {
        rows = {};
        reading.summary = before;
        reading.tally = {};
        reading.ratingLimit = *limit;
        rows = readRatingsOnce(reading, plan);
    }
    if (const QString strays = reading.tally.describeStrays(); !strays.isEmpty()) {
        if (reading.purpose == Purpose::Pairs) {
            throw UserError(strays);
        }
        reading.note(Import::tr("%1 They were left out.").arg(strays));
    }
    return rows;
}

void joinGivenLabels(Reading& reading, Entities& rows, Side side) {
    if (reading.earlier != nullptr) {
        unguardExportedIds(rows.ids, &rowsOf(*reading.earlier, side).ids);
    }
    const QString& path = side == Side::Users ? reading.options.userLabels : reading.options.itemLabels;
    joinLabels(reading, rows, readLabels(reading, path, side, rows.ids), QFileInfo(path).fileName());
}

Ratings readRatings(Reading& reading, const Plan& plan) {
    RatingRows rows = readRatingRows(reading, plan);
    if (const Offset moved = fitTimesIntoRange(rows.chunks); moved > 0 && plan.time.isCalendar) {
        reading.note(Import::tr("Ratings dated before 1970 or after 2106 keep their order, but not their dates: %L1.")
                         .arg(moved));
    }
    Ratings ratings{.users = std::move(rows.userFacts), .items = std::move(rows.itemFacts)};
    ratings.users.ids = std::move(rows.users).release();
    ratings.items.ids = std::move(rows.items).release();
    ratings.itemsAreMovies = plan.format == Format::Netflix || contains(lowered(plan.nameOf(plan.roles.item)), "movie");
    reading.summary.duplicates = buildMatrix(std::move(rows.chunks), ratings.users.size(), ratings);
    noteDoubtfulIds(reading, ratings.users.ids);
    noteDoubtfulIds(reading, ratings.items.ids);
    addMovieLensLabels(reading, plan.sheet.files[0], ratings);
    joinGivenLabels(reading, ratings.users, Side::Users);
    joinGivenLabels(reading, ratings.items, Side::Items);
    return ratings;
}

Dataset readDataset(Reading& reading, const Plan& plan) {
    const auto labelled = [&reading](auto data) {
        joinGivenLabels(reading, data.rows, Side::Users);
        return data;
    };
    switch (plan.format) {
    case Format::EventLog:
        return readEventLog(reading, plan);
    case Format::SequenceLines:
        return readSequenceLines(reading, plan);
    case Format::SequenceRows:
        return readSequenceRows(reading, plan);
    case Format::NumericTable:
        return labelled(readNumericTable(reading, plan));
    case Format::TextRows:
        return labelled(readTextRows(reading, plan));
    case Format::TextFiles:
        return labelled(readTextFiles(reading, plan));
    case Format::LongRatings:
    case Format::WideRatings:
    case Format::MatrixMarket:
    case Format::Netflix:
        break;
    }
    return readRatings(reading, plan);
}

/// Plans the reading and hands both to `read`.
auto withPlan(Reading reading, auto read) {
    try {
        Plan plan;
        makePlan(reading, plan);
        return read(reading, plan);
    } catch (const std::bad_alloc&) {
        throw reading.error(Import::tr("there is not enough memory to read it."));
    }
}

Imported importFrom(Reading given, const QString& path) {
    return withPlan(std::move(given), [&path](Reading& reading, const Plan& plan) {
        Dataset data = readDataset(reading, plan);
        reading.checkStop();
        if (rowsOf(data).size() == 0) {
            throw nothingLeft(reading);
        }
        ReadSummary& summary = reading.summary;
        summary.format = describe(plan);
        summary.rowsRead = reading.tally.rows();
        summary.skipped = reading.tally.skipped();
        QStringList files = reading.source.pathsRead() + reading.sidePaths;
        files.removeDuplicates();
        return Imported{reading.source.name(), path, false, std::move(data), recipeOf(reading, plan), summary, files};
    });
}

/// What gives the symbols and values their meaning carries over to a second file. Its shape is only hinted at, and
/// which of the first file's rows were wanted says nothing about it.
Reading readingLike(const QString& path, const ReadOptions& recipe, ReadOptions options, Purpose purpose,
                    const ReadControl& control) {
    const ReadOptions defaults;
    const auto carry = [&](auto... members) {
        ((options.*members = options.*members == defaults.*members ? recipe.*members : options.*members), ...);
    };
    using Options = ReadOptions;
    carry(&Options::kind, &Options::encoding, &Options::missing, &Options::gapSeconds, &Options::collapseRepeats,
          &Options::dropAssets, &Options::dropFailed, &Options::dropRobots, &Options::stripQueries, &Options::pathDepth,
          &Options::pagePatterns, &Options::groupBy, &Options::language);
    if (recipe.kind == DataKind::Sequences) {
        carry(&Options::itemLabels);
    }
    Reading reading(path, options, purpose, control);
    reading.hints = recipe;
    return reading;
}

RatingPairs readPairs(Reading& reading, const Plan& plan) {
    RatingRows rows = readRatingRows(reading, plan);
    // There is no summary to report a skipped line in, and answers must stay in step with the lines.
    if (const auto skipped = reading.tally.skipped(); !skipped.empty() && plan.layout != Layout::Wide) {
        throw UserError(atLine(reading.source.name(), skipped[0].firstLines.front(), skipped[0].reason + u'.'));
    }
    const auto idsOf = [&reading](Dictionary& found, Side side) {
        StringList ids = std::move(found).release();
        unguardExportedIds(ids, reading.earlier != nullptr ? &rowsOf(*reading.earlier, side).ids : nullptr);
        return ids;
    };
    const StringList users = idsOf(rows.users, Side::Users);
    const StringList items = idsOf(rows.items, Side::Items);
    RatingPairs pairs;
    for (const RatingRows::Chunk& chunk : rows.chunks) {
        for (std::size_t row = 0; row < chunk.users.size(); ++row) {
            pairs.users.add(users[chunk.users[row]]);
            pairs.items.add(items[chunk.items[row]]);
            pairs.values.push_back(chunk.values[row]);
        }
    }
    if (std::ranges::all_of(pairs.values, [](float value) { return std::isnan(value); })) {
        pairs.values.clear();
    }
    return pairs;
}

RatingPairs pairsFrom(const QString& path, const ReadOptions& recipe, const Dataset* earlier, ReadOptions options,
                      const ReadControl& control) {
    options.kind = DataKind::Ratings;
    Reading reading = readingLike(path, recipe, options, Purpose::Pairs, control);
    reading.earlier = earlier;
    return withPlan(std::move(reading), readPairs);
}

} // namespace

Imported importData(const QString& path, const ReadOptions& options, const ReadControl& control) {
    return importFrom(Reading(path, options, Purpose::Training, control), path);
}

Imported importLike(const QString& path, const Imported& first, const ReadOptions& overrides,
                    const ReadControl& control) {
    Reading reading = readingLike(path, first.recipe, overrides, Purpose::Placing, control);
    reading.earlier = &first.data;
    return importFrom(std::move(reading), path);
}

RatingPairs importPairsLike(const QString& path, const Imported& first, const ReadOptions& overrides,
                            const ReadControl& control) {
    return pairsFrom(path, first.recipe, &first.data, overrides, control);
}

RatingPairs importPairs(const QString& path, const ReadOptions& recipe, const ReadOptions& overrides,
                        const ReadControl& control) {
    return pairsFrom(path, recipe, nullptr, overrides, control);
}

} // namespace hazemap
