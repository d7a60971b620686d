#include "core/import/value_checks.h"

#include "core/import/columns/vocabulary.h"
#include "core/import/text/numbers.h"

#include <cmath>

namespace hazemap::input {
namespace {

constexpr std::size_t valuesJudged = 20'000;

AmbiguousInput askIfGap(const Reading& reading, double value, std::size_t count, std::size_t total) {
    const QString mark = QString::number(value);
    return reading.question(Import::tr("%1% of the values are %2, apart from the scale of the others. Does %2 mark a "
                                       "missing value?")
                                .arg(QString::number(std::max<std::size_t>(1, 100 * count / total)), mark),
                            "missing", {mark, "none"});
}

bool isConstant(const RatingRows& rows) {
    return std::ranges::all_of(rows.chunks, [first = rows.chunks[0].values[0]](const RatingRows::Chunk& chunk) {
        return std::ranges::all_of(chunk.values, [first](float value) { return value == first; });
    });
}

void noteLookalikes(Reading& reading, const StringList& ids) {
    Dictionary folded;
    for (std::size_t index = 0; index < ids.size() && ids.size() <= valuesJudged; ++index) {
        const QString plain =
            fromUtf8(ids[index]).normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
        if (const Index first = folded.add(plain.toStdString()); first != index) {
            reading.note(Import::tr("“%1” and “%2” differ only in letter case, spacing or the form of a character, and "
                                    "were kept apart.")
                             .arg(excerpt(ids[first]), excerpt(ids[index])));
            return;
        }
    }
}

/// The first id with `part` in it; empty if there is none.
std::string_view firstWith(const StringList& ids, std::string_view part) {
    const std::size_t at = std::string_view(ids.bytes.data(), ids.bytes.size()).find(part);
    return at == std::string_view::npos ? std::string_view()
                                        : ids[std::ranges::upper_bound(ids.offsets, at) - ids.offsets.begin() - 1];
}

} // namespace

void noteDoubtfulIds(Reading& reading, const StringList& ids) {
    noteLookalikes(reading, ids);
    if (const std::string_view id = firstWith(ids, "\n"); !id.empty()) {
        reading.note(Import::tr("The id “%1” runs over %2 lines. If those are rows, a quote was left open.")
                         .arg(excerpt(id), QString::number(std::ranges::count(id, '\n') + 1)));
    }
    if (const std::string_view id = firstWith(ids, "E+"); parseNumber(id, '.') || parseNumber(id, ',')) {
        reading.note(Import::tr("A spreadsheet seems to have rounded ids such as “%1”, which merges different ones.")
                         .arg(excerpt(id)));
    }
}

void checkForGapMark(const Reading& reading, std::span<const double> values) {
    if (reading.purpose != Purpose::Training || !reading.options.missing.isEmpty()) {
        return;
    }
    values = values.first(std::min(values.size(), 50 * valuesJudged));
    const auto isMark = [](double size) { return size == 99 || size == 999 || size == 9999 || size == 99999; };
    double mark = 0;
    for (const double value : values) {
        mark = isMark(std::abs(value)) && std::abs(value) > std::abs(mark) ? value : mark;
    }
    const auto count = static_cast<std::size_t>(std::ranges::count(values, mark));
    const auto near = static_cast<std::size_t>(std::ranges::count_if(
        values, [mark](double value) { return value != mark && std::abs(value) * 3 > std::abs(mark); }));
    if (mark != 0 && count > 1 && count < values.size() && near * 10 < count) {
        throw askIfGap(reading, mark, count, values.size());
    }
}

void checkRatings(Reading& reading, const RatingRows& rows, const std::string& columnName) {
    if (reading.purpose != Purpose::Training) {
        return;
    }
    if (isConstant(rows)) {
        throw reading.error(Import::tr("every rating is %1, so there are no tastes to learn. Choose another rating "
                                       "column, or read it with --kind choices.")
                                .arg(rows.chunks[0].values[0]));
    }
    const std::vector<double> sample = sortedSample(rows.values());
    std::vector<double> scale;
    std::ranges::unique_copy(sample, std::back_inserter(scale));
    const bool whole = std::ranges::all_of(scale, [](double value) { return value == std::floor(value); });
    const bool hardlyRepeat = sample.size() >= 20 && scale.size() * 10 > sample.size() * 9 && scale.back() > 100;
    const bool countsRows = sample.size() >= 20 && scale.size() == sample.size();
    const bool namedId = suggests(columnName, Meaning::Id) > 0 && scale.size() > 21;
    if (whole && (hardlyRepeat || countsRows || namedId || scale.front() > 1e8)) {
        throw reading.error(Import::tr("the rating column holds whole numbers from %1 to %2 that look like ids or "
                                       "times. Choose another with --rating-column.")
                                .arg(QString::number(scale.front(), 'f', 0), QString::number(scale.back(), 'f', 0)));
    }
    checkForGapMark(reading, sample);
    const double lowest = scale.front();
    const auto count = static_cast<std::size_t>(std::ranges::count(sample, lowest));
    const bool mostlyZero = lowest == 0 && count * 2 > sample.size();
    if (reading.options.missing.isEmpty() && scale.size() > 3 &&
        (mostlyZero || (lowest == -1 && whole && scale[1] >= 1))) {
        throw askIfGap(reading, lowest, count, sample.size());
    }
    if (reading.options.missing.isEmpty() && lowest == 0 && scale.size() > 3 && count * 10 > sample.size() &&
        count > 3 * static_cast<std::size_t>(std::ranges::count(sample, 1.0)) && whole) {
        reading.note(Import::tr("Many ratings are 0. If that means “not rated”, pass --missing 0."));
    }
}

} // namespace hazemap::input
