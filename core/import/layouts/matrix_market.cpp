#include "core/import/layouts/layouts.h"

namespace hazemap::input {
namespace {

/// The first line after the comments: rows, columns and entries.
Record sizeLine(const Sample& sample) {
    const auto line =
        std::ranges::find_if(sample.records, [](const Record& record) { return !record[0].starts_with('%'); });
    return line == sample.records.end() ? Record() : *line;
}

Sample firstLines(const TextBlock& head) {
    return {head, {.delimiter = " ", .quotes = false}, head.text().size()};
}

} // namespace

bool planMatrixMarket(const Reading& reading, const TextBlock& head, Plan& plan) {
    const std::string banner = lowered(head.text().substr(0, head.text().find('\n')));
    if (!banner.starts_with("%%matrixmarket")) {
        return false;
    }
    const Sample lines = firstLines(head);
    const Record size = sizeLine(lines);
    if (!contains(banner, "coordinate") || !contains(banner, "general") || contains(banner, "complex") ||
        size.fields.size() != 3) {
        throw reading.error(
            Import::tr("only general coordinate matrices of real numbers, integers or patterns are "
                       "read from Matrix Market files, with their size on the first line after the comments."));
    }
    const bool pattern = contains(banner, "pattern");
    plan.kind = pattern ? DataKind::Sequences : DataKind::Ratings;
    plan.format = pattern ? Format::EventLog : Format::MatrixMarket;
    plan.roles = {.user = 0, .item = 1, .rating = pattern ? noIndex : 2};
    plan.sheet.dialect.delimiter = ' ';
    plan.sheet.names.resize(pattern ? 2 : 3);
    plan.sheet.firstLine = size.line + 1;
    plan.sheet.takeSample(head);
    return true;
}

RatingRows readMatrixMarket(Reading& reading, const Plan& plan) {
    const Sample lines = firstLines(readHead(reading.source, plan.sheet.files[0], plan.sheet.dialect.encoding));
    const std::string declared(sizeLine(lines)[2]);
    RatingRows rows = readLongRatings(reading, plan);
    if (parseNumber(declared, '.') != static_cast<double>(reading.tally.rows())) {
        throw reading.error(Import::tr("it declares %1 entries but holds %2, so it may be cut short.")
                                .arg(excerpt(declared), QString::number(reading.tally.rows())));
    }
    return rows;
}

} // namespace hazemap::input
