#include "core/import/attributes.h"
#include "core/import/labels.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"

#include <cmath>

// A line "17:" names a movie. Below it come "user,rating,date", or in the probe file just "user", or in the qualifying
// file "user,date".

namespace hazemap::input {
namespace {

bool namesMovie(const Record& record) {
    const std::string_view first = record[0];
    return first.ends_with(':') && record.usedWidth() == 1 && allDigits(first.substr(0, first.size() - 1));
}

struct Listing {
    RatingRows rows;
    std::string movie; ///< The one that the next block starts in.
};

class MovieParser : public BlockParser {
public:
    MovieParser(const Reading& reading, const Plan& plan, Listing& listing)
        : reading_(reading), cells_(plan.sheet.cells), needsRating_(reading.purpose != Purpose::Pairs),
          isWanted_(reading.dateFilter()), listing_(listing), users_(listing.rows.users) {}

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
            listing_.movie = movie;
        }
        endMovieAt(chunk_.users.size());
        return listing_.rows.add(std::move(chunk_));
    }

private:
    void endMovieAt(std::size_t row) {
        if (row > chunk_.items.size()) {
            chunk_.items.resize(row, listing_.rows.items.add(listing_.movie));
        }
    }

    const Reading& reading_;
    const CellFormat& cells_;
    bool needsRating_;
    std::function<bool(double)> isWanted_;
    Listing& listing_;
    BlockIds users_;
    std::vector<std::pair<std::string_view, std::size_t>> movies_;
    RatingRows::Chunk chunk_;
};

/// "id,year,title", whose commas are not quoted.
Entities readTitles(Reading& reading, const SourceFile& file) {
    const QString& given = reading.options.encoding;
    const Sheet sheet{.files = {file}, .dialect = {.quotes = false, .encoding = given.isEmpty() ? "latin1" : given}};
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

} // namespace

bool planNetflix(Reading& reading, Plan& plan) {
    std::vector<SourceFile> files = reading.source.files();
    if (files.size() > 1) {
        std::erase_if(files, [](const SourceFile& file) {
            return !file.plainName().startsWith(u"mv_") && !file.plainName().startsWith(u"combined_data");
        });
    }
    if (files.empty() || reading.options.kind.value_or(DataKind::Ratings) != DataKind::Ratings) {
        return false;
    }
    const TextBlock head = readHead(reading.source, files[0], plan.sheet.dialect.encoding);
    const Sample first(head, {}, 1);
    if (first.records.empty() || !namesMovie(first.records[0])) {
        return false;
    }
    plan.kind = DataKind::Ratings;
    plan.format = Format::Netflix;
    plan.sheet.files = files;
    plan.sheet.takeSample(head);
    return true;
}

RatingRows readNetflix(Reading& reading, const Plan& plan) {
    Listing listing;
    scanRowsWith<MovieParser>(reading, plan.sheet, reading, plan, listing);
    RatingRows& rows = listing.rows;
    if (reading.purpose == Purpose::Pairs || !reading.options.itemLabels.isEmpty()) {
        return std::move(rows);
    }
    for (const char* name : {"movie_titles.txt", "movie_titles.csv"}) {
        auto file = reading.source.beside(plan.sheet.files[0], name);
        file = file ? file : reading.source.above(plan.sheet.files[0], name);
        if (file) {
            rows.itemFacts.ids = rows.items.texts();
            joinLabels(reading, rows.itemFacts, readTitles(reading, *file), file->name);
            break;
        }
    }
    return std::move(rows);
}

} // namespace hazemap::input
