#include "core/import/formula_guard.h"
#include "core/import/labels.h"
#include "core/import/movielens.h"
#include "core/import/plan.h"
#include "core/import/value_checks.h"

#include <QFileInfo>

namespace hazemap::input {
namespace {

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
    RatingRows rows = plan.reader->readRatings(reading, plan);
    if (rows.chunks.empty()) {
        throw nothingLeft(reading);
    }
    if (plan.kind == DataKind::Ratings) {
        checkRatings(reading, rows, plan.nameOf(plan.roles.rating));
    }
    return rows;
}

/// The scale is known only at the end. A second pass then leaves out strays as if they had never been in the file.
RatingRows readRatingRows(Reading& reading, const Plan& plan) {
    const ReadSummary before = reading.summary;
    RatingRows rows = readRatingsOnce(reading, plan);
    if (plan.kind == DataKind::Choices) {
        return rows;
    }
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

Ratings readLabelledRatings(Reading& reading, const Plan& plan) {
    RatingRows rows = readRatingRows(reading, plan);
    if (const Offset moved = fitTimesIntoRange(rows.chunks); moved > 0 && plan.time.isCalendar) {
        reading.note(Import::tr("Ratings dated before 1970 or after 2106 keep their order, but not their dates: %L1.")
                         .arg(moved));
    }
    Ratings ratings{.users = std::move(rows.userDetails), .items = std::move(rows.itemDetails)};
    ratings.users.ids = std::move(rows.users).release();
    ratings.items.ids = std::move(rows.items).release();
    ratings.itemsAreMovies = rows.itemsAreMovies || contains(lowered(plan.nameOf(plan.roles.item)), "movie");
    if (plan.kind == DataKind::Choices) {
        buildMatrix(std::move(rows.chunks), Repeats::AddUp, ratings);
    } else {
        reading.summary.duplicates = buildMatrix(std::move(rows.chunks), Repeats::KeepLatest, ratings);
    }
    noteDoubtfulIds(reading, ratings.users.ids);
    noteDoubtfulIds(reading, ratings.items.ids);
    if (plan.file) {
        addMovieLensLabels(reading, *plan.file, ratings);
        addNeighbouringTitles(reading, *plan.file, plan.nameOf(plan.roles.item), ratings.items);
    }
    joinGivenLabels(reading, ratings.users, Side::Users);
    if (plan.kind == DataKind::Ratings || reading.options.groupBy.isEmpty()) {
        joinGivenLabels(reading, ratings.items, Side::Items);
    }
    return ratings;
}

} // namespace

Dataset readDataset(Reading& reading, const Plan& plan) {
    Dataset data = plan.kind == DataKind::Choices   ? Dataset(Choices{readLabelledRatings(reading, plan)})
                   : plan.kind == DataKind::Ratings ? Dataset(readLabelledRatings(reading, plan))
                                                    : plan.reader->readOther(reading, plan);
    // Sequences are labelled by their visitors, as they are read.
    if (auto* table = std::get_if<Table>(&data); table != nullptr && !plan.reader->labelsRows) {
        joinGivenLabels(reading, table->rows, Side::Users);
    } else if (auto* documents = std::get_if<Documents>(&data)) {
        joinGivenLabels(reading, documents->rows, Side::Users);
    }
    reading.checkStop();
    if (rowsOf(data).size() == 0) {
        throw nothingLeft(reading);
    }
    return data;
}

RatingPairs readPairs(Reading& reading, const Plan& plan) {
    RatingRows rows = readRatingRows(reading, plan);
    // There is no summary to report a skipped line in, and answers must stay in step with the lines.
    const auto skipped = reading.tally.skipped(plan.kind == DataKind::Choices ? Skip::Return : Skip::Count);
    if (!skipped.empty() && plan.layout != Layout::Wide) {
        throw UserError(atLine(reading.name, skipped[0].firstLines.front(), skipped[0].reason + u'.'));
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

} // namespace hazemap::input
