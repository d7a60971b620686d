#include "core/import/layouts/layouts.h"
#include "core/import/sources/sources.h"

namespace hazemap::input {

bool openMatrixMarket(Reading& reading, TextSource& text, Plan& plan) {
    const TextBlock& head = text.head();
    const std::string banner = lowered(head.text().substr(0, head.text().find('\n')));
    if (!banner.starts_with("%%matrixmarket")) {
        return false;
    }
    // The first line after the comments gives the counts of rows, columns and entries.
    const Sample lines = firstRecordsOf(head, {.delimiter = " ", .quotes = false}, head.text().size());
    const auto size = std::ranges::find_if(lines.records, [](const Record& line) { return !line[0].starts_with('%'); });
    if (!contains(banner, "coordinate") || !contains(banner, "general") || contains(banner, "complex") ||
        size == lines.records.end() || size->fields.size() != 3) {
        throw reading.error(
            Import::tr("only general coordinate matrices of real numbers, integers or patterns are "
                       "read from Matrix Market files, with their size on the first line after the comments."));
    }
    const auto counted = [declared = std::string(size->fields[2])](auto read) {
        return [declared, read](Reading& state, const Plan& planned) {
            auto data = read(state, planned);
            if (parseNumber(declared, '.') != static_cast<double>(state.tally.rows())) {
                throw state.error(Import::tr("it declares %1 entries but holds %2, so it may be cut short.")
                                      .arg(excerpt(declared), QString::number(state.tally.rows())));
            }
            return data;
        };
    };
    const bool pattern = contains(banner, "pattern");
    plan.kind = !pattern                                    ? DataKind::Ratings
                : reading.options.kind == DataKind::Choices ? DataKind::Choices
                                                            : DataKind::Sequences;
    plan.reader = {.title = pattern ? Import::tr("a pattern in Matrix Market format")
                                    : Import::tr("ratings in Matrix Market format"),
                   .readRatings = counted(pattern ? readLongChoices : readLongRatings),
                   .readOther = counted(readEventLog),
                   .isFixed = true};
    plan.roles = {.user = 0, .item = 1, .rating = pattern ? noIndex : 2};
    text.dialect.delimiter = ' ';
    plan.sheet.names.resize(pattern ? 2 : 3);
    plan.sheet.firstLine = size->line + 1;
    plan.sheet.takeSample();
    return true;
}

} // namespace hazemap::input
