#include "core/import/import.h"

#include "core/data/inheritance.h"
#include "core/import/remarks.h"

namespace hazemap {
namespace {

using namespace input;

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

Imported importFrom(Reading given) {
    return withPlan(std::move(given), [](Reading& reading, const Plan& plan) {
        Dataset data = readDataset(reading, plan);
        ReadSummary& summary = reading.summary;
        noteIdleOptions(reading, plan);
        summary.format = describe(plan);
        summary.examples = examplesOf(data);
        summary.rowsRead = reading.tally.rows();
        summary.skipped = reading.tally.skipped();
        QStringList files = reading.pathsRead();
        files.removeDuplicates();
        return Imported{reading.name, reading.path, false, std::move(data), recipeOf(reading, plan), summary, files};
    });
}

/// Prepares to read a second file. The options that say what symbols and values mean are copied from the first file's
/// recipe. Those about delimiters and columns become hints, and the date range and minimum length are left behind.
Reading readingLike(const QString& path, const ReadOptions& recipe, ReadOptions options, Purpose purpose,
                    const ReadControl& control) {
    const ReadOptions defaults;
    const auto carry = [&](auto... members) {
        ((options.*members = options.*members == defaults.*members ? recipe.*members : options.*members), ...);
    };
    using Options = ReadOptions;
    carry(&Options::kind, &Options::encoding, &Options::missing, &Options::gapSeconds, &Options::collapseRepeats,
          &Options::dropAssets, &Options::dropFailed, &Options::dropRobots, &Options::dropRedirects,
          &Options::stripQueries, &Options::pathDepth, &Options::pagePatterns, &Options::groupBy, &Options::language);
    if (recipe.kind == DataKind::Sequences || !recipe.groupBy.isEmpty()) {
        carry(&Options::itemLabels);
    }
    Reading reading(path, options, purpose, control);
    reading.hints = recipe;
    return reading;
}

RatingPairs pairsFrom(const QString& path, const ReadOptions& recipe, const Dataset* earlier, ReadOptions options,
                      const ReadControl& control) {
    options.kind = recipe.kind == DataKind::Choices ? DataKind::Choices : DataKind::Ratings;
    Reading reading = readingLike(path, recipe, options, Purpose::Pairs, control);
    reading.earlier = earlier;
    return withPlan(std::move(reading), readPairs);
}

} // namespace

Imported importData(const QString& path, const ReadOptions& options, const ReadControl& control) {
    if (!path.isEmpty() && !options.database.isEmpty() && path != options.database) {
        throw UsageError(Import::tr("Name either a file or a database."));
    }
    return importFrom(Reading(path, options, Purpose::Training, control));
}

Imported importLike(const QString& path, const Imported& first, const ReadOptions& overrides,
                    const ReadControl& control) {
    Reading reading = readingLike(path, first.recipe, overrides, Purpose::Placing, control);
    reading.earlier = &first.data;
    return importFrom(std::move(reading));
}

Imported importUpdate(const QString& path, const Imported& first, const ReadOptions& overrides,
                      const ReadControl& control) {
    Imported next = importLike(path, first, overrides, control);
    inheritDescriptions(next.data, first.data);
    return next;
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
