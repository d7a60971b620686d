#include "core/import/tally.h"

#include "core/import/messages.h"

namespace hazemap::input {
namespace {

constexpr std::size_t linesListed = 5;

QString describe(Skip reason) {
    switch (reason) {
    case Skip::Malformed:
        return Import::tr("not in the format of the other lines");
    case Skip::FieldCount:
        return Import::tr("too few or too many fields");
    case Skip::NotANumber:
        return Import::tr("text where a number was expected");
    case Skip::NotATime:
        return Import::tr("text where a date or time was expected");
    case Skip::StrayRating:
        return Import::tr("a rating far outside the scale");
    case Skip::NoId:
        return Import::tr("an id is missing");
    case Skip::NoValue:
        return Import::tr("no value");
    case Skip::NoTime:
        return Import::tr("no time");
    case Skip::Return:
        return Import::tr("returns and other amounts of 0 or less");
    case Skip::Removal:
        return Import::tr("removals");
    case Skip::RepeatedHeader:
        return Import::tr("the header again");
    case Skip::Totals:
        return Import::tr("a row of totals");
    case Skip::OutsideDates:
        return Import::tr("outside the date range");
    case Skip::Asset:
        return Import::tr("images, scripts and other assets");
    case Skip::FailedRequest:
        return Import::tr("failed requests");
    case Skip::Robot:
        return Import::tr("robots");
    case Skip::Redirect:
        return Import::tr("redirects and parts of files");
    case Skip::TooShort:
        return Import::tr("in a sequence below the minimum length");
    case Skip::NoWords:
        return Import::tr("no words");
    case Skip::NotText:
    case Skip::Count:
        break;
    }
    return Import::tr("not a text file");
}

} // namespace

void Tally::skip(Skip reason, Offset line, std::string_view cell) {
    Count& count = counts_[static_cast<std::size_t>(reason)];
    ++count.rows;
    if (line > 0 && count.firstLines.size() < linesListed) {
        count.firstLines.push_back(line);
    }
    if (reason <= Skip::LastFault && count.rows == 1) {
        count.first = {{}, line, excerpt(cell)};
    }
}

void Tally::skip(Skip reason, const Record& record, Index column) {
    skip(reason, record.line, record[column]);
    if (Count& count = counts_[static_cast<std::size_t>(reason)]; count.rows == 1) {
        count.first.column = column;
    }
}

void Tally::skipMany(Skip reason, Offset count) {
    counts_[static_cast<std::size_t>(reason)].rows += count;
}

void Tally::addStray(Offset line, std::string_view cell) {
    if (++strays_ <= linesListed) {
        firstStrays_.push_back({{}, line, excerpt(cell)});
    }
}

QString Tally::describeStrays() const {
    QStringList places;
    for (const Fault& stray : firstStrays_) {
        places += atLine(stray.file, stray.line, stray.cell);
    }
    return places.isEmpty() ? QString()
                            : Import::tr("Ratings far outside the scale of the others: %L1 (%2).")
                                  .arg(strays_)
                                  .arg(places.join(QStringLiteral("; ")));
}

void Tally::add(const Tally& later, const QString& file) {
    rows_ += later.rows_;
    for (std::size_t reason = 0; reason < counts_.size(); ++reason) {
        std::vector<Offset>& lines = counts_[reason].firstLines;
        const Count& more = later.counts_[reason];
        if (counts_[reason].rows == 0 && more.rows > 0) {
            counts_[reason].first = more.first;
            counts_[reason].first.file = file;
        }
        counts_[reason].rows += more.rows;
        lines.insert(lines.end(), more.firstLines.begin(), more.firstLines.end());
        lines.resize(std::min(lines.size(), linesListed));
    }
    strays_ += later.strays_;
    for (const Fault& stray : later.firstStrays_) {
        if (firstStrays_.size() < linesListed) {
            firstStrays_.push_back({file, stray.line, stray.cell});
        }
    }
}

void Tally::checkFaults(const std::vector<std::string>& columnNames) const {
    Offset faults = 0;
    for (std::size_t reason = 0; reason <= static_cast<std::size_t>(Skip::LastFault); ++reason) {
        faults += counts_[reason].rows;
    }
    constexpr Offset few = 3;
    if ((faults > few && faults * 10 > rows_) || (faults > 0 && faults * 2 >= rows_)) {
        const auto* worst = std::ranges::max_element(
            counts_.begin(), &counts_[static_cast<std::size_t>(Skip::LastFault) + 1], {}, &Count::rows);
        const Fault& fault = worst->first;
        QString problem =
            QStringLiteral("%1 (“%2”)").arg(describe(static_cast<Skip>(worst - counts_.begin())), fault.cell);
        if (fault.column < columnNames.size()) {
            const std::string& name = columnNames[fault.column];
            problem = Import::tr("%1 in column %2")
                          .arg(problem, name.empty() ? QString::number(fault.column + 1) : excerpt(name));
        }
        throw UserError(atLine(fault.file, fault.line,
                               Import::tr("%1. %2 of %3 rows cannot be read, so check the delimiter, the columns and "
                                          "the mark for missing values.")
                                   .arg(problem, QString::number(faults), QString::number(rows_))));
    }
}

std::vector<SkippedRows> Tally::skipped(Skip before) const {
    std::vector<SkippedRows> result;
    for (std::size_t reason = 0; reason < static_cast<std::size_t>(before); ++reason) {
        if (const Count& count = counts_[reason]; count.rows > 0) {
            result.push_back({describe(static_cast<Skip>(reason)), count.rows, count.firstLines});
        }
    }
    return result;
}

} // namespace hazemap::input
