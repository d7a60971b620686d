#include "core/import/movielens.h"

#include "core/import/attributes.h"
#include "core/import/labels.h"
#include "core/import/sources/text_source.h"

namespace hazemap::input {
namespace {

using namespace std::string_view_literals;

// The codes are those of the README files of MovieLens 100k and 1M.
constexpr std::array genresOf100k{""sv,          "Action"sv,   "Adventure"sv,   "Animation"sv, "Children's"sv,
                                  "Comedy"sv,    "Crime"sv,    "Documentary"sv, "Drama"sv,     "Fantasy"sv,
                                  "Film-Noir"sv, "Horror"sv,   "Musical"sv,     "Mystery"sv,   "Romance"sv,
                                  "Sci-Fi"sv,    "Thriller"sv, "War"sv,         "Western"sv};
constexpr std::array occupationsOf1m{"other"sv,
                                     "academic/educator"sv,
                                     "artist"sv,
                                     "clerical/admin"sv,
                                     "college/grad student"sv,
                                     "customer service"sv,
                                     "doctor/health care"sv,
                                     "executive/managerial"sv,
                                     "farmer"sv,
                                     "homemaker"sv,
                                     "K-12 student"sv,
                                     "lawyer"sv,
                                     "programmer"sv,
                                     "retired"sv,
                                     "sales/marketing"sv,
                                     "scientist"sv,
                                     "self-employed"sv,
                                     "technician/engineer"sv,
                                     "tradesman/craftsman"sv,
                                     "unemployed"sv,
                                     "writer"sv};
constexpr std::array agesOf1m{std::pair{"1"sv, "Under 18"sv}, std::pair{"18"sv, "18–24"sv},
                              std::pair{"25"sv, "25–34"sv},   std::pair{"35"sv, "35–44"sv},
                              std::pair{"45"sv, "45–49"sv},   std::pair{"50"sv, "50–55"sv},
                              std::pair{"56"sv, "56+"sv}};

const QString latin1 = QStringLiteral("latin1");

bool isOf100k(const SourceFile& file) {
    const QString name = file.plainName();
    return name == u"u.data" ||
           (name.size() == 7 && name[0] == u'u' && (name.endsWith(u".base") || name.endsWith(u".test")));
}

std::string firstLine(FileSet& source, const SourceFile& file) {
    return lowered(firstLineOf(source, file, latin1));
}

bool hasUsersOf1m(FileSet& source, const SourceFile& file) {
    const auto users = source.beside(file, QStringLiteral("users.dat"));
    return users && std::ranges::count(firstLine(source, *users), ':') == 8;
}

Sheet sheetOf(Reading& reading, const SourceFile& file, const char* delimiter, const QString& encoding) {
    return sideSheet(reading, file, {.delimiter = delimiter, .quotes = *delimiter == ',', .encoding = encoding});
}

std::string_view yearIn(std::string_view title) {
    for (auto open = title.rfind('('); open != std::string_view::npos && open > 0; open = title.rfind('(', open - 1)) {
        if (const std::string_view year = title.substr(open + 1, 4); year.size() == 4 && allDigits(year)) {
            return year;
        }
    }
    return {};
}

std::string flaggedGenres(const Record& record) {
    constexpr std::size_t firstFlag = 5;
    std::string genres;
    for (std::size_t genre = 0; genre < genresOf100k.size(); ++genre) {
        if (record[firstFlag + genre] == "1") {
            genres.append(genresOf100k[genre]).append("|");
        }
    }
    return genres;
}

Entities readMovies(Reading& reading, const Sheet& sheet) {
    Entities movies;
    StringList genres;
    StringList years;
    forEachRow(reading, sheet, [&](const Record& record, Tally&) {
        movies.ids.add(record[0]);
        movies.labels.add(record[1]);
        years.add(yearIn(record[1]));
        if (sheet.source->delimiter() == "|") {
            genres.add(flaggedGenres(record));
        } else {
            genres.add(record[2] == "(no genres listed)" ? ""sv : record[2]);
        }
    });
    addAttribute(movies, makeAttribute("Genre", genres, {}));
    addAttribute(movies, makeAttribute("Year", years, {}));
    return movies;
}

Entities readUsers(Reading& reading, const Sheet& sheet) {
    const bool coded = sheet.source->delimiter() == "::";
    Entities users;
    StringList ages;
    StringList genders;
    StringList occupations;
    forEachRow(reading, sheet, [&](const Record& record, Tally&) {
        users.ids.add(record[0]);
        const std::string_view gender = record[coded ? 1 : 2];
        genders.add(gender == "F" ? "Female"sv : gender == "M" ? "Male"sv : gender);
        const auto* age = std::ranges::find_if(agesOf1m, [&](const auto& entry) { return entry.first == record[2]; });
        ages.add(!coded ? record[1] : age != agesOf1m.end() ? age->second : ""sv);
        const double code = coded ? parseNumber(record[3], '.').value_or(-1) : -1;
        occupations.add(code >= 0 && code < occupationsOf1m.size() ? occupationsOf1m[static_cast<std::size_t>(code)]
                                                                   : record[3]);
    });
    addAttribute(users, makeAttribute("Age", ages, {}));
    addAttribute(users, makeAttribute("Gender", genders, {}));
    addAttribute(users, makeAttribute("Occupation", occupations, {}));
    return users;
}

} // namespace

std::optional<SourceFile> findMovieLensRatings(const FileSet& source) {
    const QStringList names{"u.data", "ratings.dat", "ratings.csv", "rating.csv"};
    const auto isRatings = [&names](const SourceFile& file) { return names.contains(file.plainName()); };
    if (std::ranges::count_if(source.files(), isRatings) != 1) {
        return std::nullopt;
    }
    return *std::ranges::find_if(source.files(), isRatings);
}

std::optional<Entities> readMovieLensTable(Reading& reading, const SourceFile& file) {
    const QString name = file.plainName();
    if (name == u"u.item") {
        return readMovies(reading, sheetOf(reading, file, "|", latin1));
    }
    if (name == u"u.user") {
        return readUsers(reading, sheetOf(reading, file, "|", latin1));
    }
    if (name == u"users.dat" && hasUsersOf1m(reading.fileSet(), file)) {
        return readUsers(reading, sheetOf(reading, file, "::", latin1));
    }
    if (name == u"movies.dat" && contains(firstLine(reading.fileSet(), file), "::")) {
        return readMovies(reading,
                          sheetOf(reading, file, "::", hasUsersOf1m(reading.fileSet(), file) ? latin1 : QString()));
    }
    if (name == u"movies.csv" || name == u"movie.csv") {
        std::string header = firstLine(reading.fileSet(), file);
        std::erase_if(header, [](char byte) { return byte != ',' && (byte < 'a' || byte > 'z'); });
        if (header == "movieid,title,genres") {
            Sheet sheet = sheetOf(reading, file, ",", {});
            sheet.firstLine = 2;
            return readMovies(reading, sheet);
        }
    }
    return std::nullopt;
}

void addMovieLensLabels(Reading& reading, const SourceFile& ratingsFile, Ratings& ratings) {
    const auto join = [&](Entities& rows, const QString& option, const QString& name) {
        const auto file = option.isEmpty() ? reading.fileSet().beside(ratingsFile, name) : std::nullopt;
        const auto table = file ? readMovieLensTable(reading, *file) : std::nullopt;
        if (table) {
            joinLabels(reading, rows, *table, file->name);
        }
        return table.has_value();
    };
    const QString name = ratingsFile.plainName();
    const bool early = isOf100k(ratingsFile);
    if (early || name.startsWith(u"rating")) {
        const QString movies = early ? QStringLiteral("u.item") : QString(name).replace("rating", "movie");
        ratings.itemsAreMovies =
            (movies != name && join(ratings.items, reading.options.itemLabels, movies)) || ratings.itemsAreMovies;
        join(ratings.users, reading.options.userLabels, early ? QStringLiteral("u.user") : QStringLiteral("users.dat"));
    }
}

} // namespace hazemap::input
