#include "core/import/attributes.h"
#include "core/import/labels.h"
#include "core/import/scan.h"
#include "core/import/sources/sources.h"

#include <cmath>

// A line "17:" names a movie. Below it come "user,rating,date", or in the probe file just "user", or in the qualifying
// file "user,date".

namespace hazemap::input {
namespace {

bool namesMovie(const Record& record) {
    const std::string_view first = record[0];
    return first.ends_with(':') && record.usedWidth() == 1 && allDigits(first.substr(0, first.size() - 1));
}

struct MovieRatings {
    RatingRows rows;
    std::string movie; ///< The one that the next block starts in.
};

class MovieParser : public BlockParser {
public:
    MovieParser(const Reading& reading, const Plan& plan, MovieRatings& all)
        : reading_(reading), cells_(plan.sheet.cells), needsRating_(reading.purpose != Purpose::Pairs),
          isWanted_(reading.dateFilter()), all_(all), users_(all.rows.users) {}

    void expect(std::size_t rows) override {
        users_.reserve(rows);
        chunk_.values.reserve(rows);
        chunk_.times.reserve(rows);
    }

    void add(const Record& record, Tally& tally) override {
        if (namesMovie(record)) {
            movies_.emplace_back(record[0].substr(0, record[0].size() - 1), users_.size());
            tally.uncountRow();
            return;
        }
        const bool rated = record.fields.size() == 3 || (record.fields.size() == 2 && record[1].size() <= 3);
        const auto value = rated ? cells_.number(record[1]) : std::nullopt;
        const std::string_view date = record[rated ? 2 : 1];
        const auto time = date.empty() ? 0 : parseDate(date, DateOrder::DayFirst);
        if (record.fields.size() > 3 || (needsRating_ && !rated)) {
            tally.skip(Skip::FieldCount, record.line, record[0]);
        } else if (rated && !(value && isUsableRating(*value))) {
            tally.skip(Skip::NotANumber, record.line, record[1]);
        } else if (rated && reading_.isStray(*value, record, record[1], tally)) {
            tally.skip(Skip::StrayRating, record.line);
        } else if (!time) {
            tally.skip(Skip::NotATime, record.line, date);
        } else if (record[0].empty()) {
            tally.skip(Skip::NoId, record.line);
        } else if (!isWanted_(*time)) {
            tally.skip(Skip::OutsideDates, record.line);
        } else {
            users_.add(record[0]);
            chunk_.values.push_back(static_cast<float>(value.value_or(std::nan(""))));
            chunk_.addTime(date.empty() ? std::nullopt : time);
        }
    }

    std::size_t commit() override {
        chunk_.users = users_.commit();
        chunk_.items.reserve(chunk_.users.size());
        for (const auto& [movie, firstRow] : movies_) {
            endMovieAt(firstRow);
            all_.movie = movie;
        }
        endMovieAt(chunk_.users.size());
        return all_.rows.add(std::move(chunk_));
    }

private:
    void endMovieAt(std::size_t row) {
        if (row > chunk_.items.size()) {
            chunk_.items.resize(row, all_.rows.items.add(all_.movie));
        }
    }

    const Reading& reading_;
    const CellFormat& cells_;
    bool needsRating_;
    std::function<bool(double)> isWanted_;
    MovieRatings& all_;
    BlockIds users_;
    std::vector<std::pair<std::string_view, std::size_t>> movies_;
    RatingRows::Chunk chunk_;
};

/// "id,year,title", whose commas are not quoted.
Entities readTitles(Reading& reading, const SourceFile& file) {
    const Sheet sheet = sideSheet(reading, file, {.quotes = false, .encoding = "latin1"});
    Entities movies;
    StringList years;
    forEachRow(reading, sheet, [&](const Record& record, Tally& tally) {
        if (record.usedWidth() < 3) {
            tally.skip(Skip::NoValue, record.line);
            return;
        }
        const std::string_view last = record[record.usedWidth() - 1];
        std::string title(std::to_address(record[2].begin()), std::to_address(last.end()));
        if (title.size() > 2 && title.starts_with('"') && title.ends_with('"')) {
            title = title.substr(1, title.size() - 2);
        }
        movies.ids.add(record[0]);
        movies.labels.add(allDigits(record[1]) ? title.append(" (").append(record[1]).append(")") : title);
        years.add(record[1]);
    });
    addAttribute(movies, makeAttribute("Year", years, {}));
    return movies;
}

RatingRows readNetflix(Reading& reading, const Plan& plan) {
    MovieRatings all;
    scanRowsWith<MovieParser>(reading, plan.sheet, reading, plan, all);
    RatingRows& rows = all.rows;
    rows.itemsAreMovies = true;
    if (reading.purpose == Purpose::Pairs || !reading.options.itemLabels.isEmpty()) {
        return std::move(rows);
    }
    for (const char* name : {"movie_titles.txt", "movie_titles.csv"}) {
        auto file = reading.fileSet().beside(*plan.file, name);
        file = file ? file : reading.fileSet().above(*plan.file, name);
        if (file) {
            rows.itemDetails.ids = rows.items.texts();
            joinLabels(reading, rows.itemDetails, readTitles(reading, *file), file->name);
            break;
        }
    }
    return std::move(rows);
}

} // namespace

bool openNetflix(Reading& reading, Plan& plan) {
    std::vector<SourceFile> files = reading.fileSet().files();
    if (files.size() > 1) {
        std::erase_if(files, [](const SourceFile& file) {
            return !file.plainName().startsWith(u"mv_") && !file.plainName().startsWith(u"combined_data");
        });
    }
    const DataKind wanted = reading.options.kind.value_or(DataKind::Ratings);
    if (files.empty() || (wanted != DataKind::Ratings && wanted != DataKind::Choices)) {
        return false;
    }
    const auto text = std::make_shared<TextSource>(reading.fileSet(), std::move(files),
                                                   Dialect{.encoding = reading.options.encoding});
    if (const Sample first = text->firstRecords(1); first.records.empty() || !namesMovie(first.records[0])) {
        return false;
    }
    plan.kind = DataKind::Ratings;
    plan.reader = {.title = Import::tr("ratings in the Netflix Prize layout"),
                   .readRatings = readNetflix,
                   .isFixed = true,
                   .findsDates = true};
    plan.file = text->files[0];
    plan.sheet.source = text;
    return true;
}

} // namespace hazemap::input
