#include "core/import/columns/header.h"
#include "core/import/columns/vocabulary.h"
#include "core/import/columns/whole_rows.h"
#include "core/import/input_limits.h"
#include "core/import/sources/sources.h"

#include <map>

namespace hazemap::input {
namespace {

/// How well one delimiter makes a table of the first records.
struct DelimiterTrial {
    std::string delimiter;
    Sample sample;
    std::size_t width = 0;
    std::size_t fitting = 0;
    double share = 0;     ///< Of the records from the first run of fitting ones on.
    Offset firstLine = 0; ///< Of that run.
};

DelimiterTrial tryDelimiter(const TextBlock& head, const std::string& delimiter, bool widest) {
    DelimiterTrial split{delimiter, firstRecordsOf(head, {.delimiter = delimiter}, recordsJudged)};
    std::vector<const Record*> records;
    std::map<std::size_t, std::size_t> recordsOfSize;
    for (const Record& record : split.sample.records) {
        if (!record.isComment(0)) {
            records.push_back(&record);
            // The last record decides between sizes that are equally common, since titles come first.
            recordsOfSize[record.fields.size()] += &record == &split.sample.records.back() ? 3 : 2;
        }
    }
    if (recordsOfSize.size() > 1) {
        recordsOfSize.erase(1);
    }
    if (records.empty()) {
        return split;
    }
    const std::size_t usual =
        std::ranges::max_element(recordsOfSize, {}, [](auto entry) { return entry.second; })->first;
    for (const Record* record : records) {
        if (widest || record->fields.size() == usual || (record == records[0] && record->fields.size() + 1 == usual)) {
            split.width = std::max(split.width, record->usedWidth());
        }
    }
    const auto fits = [&](const Record* record) {
        return widest || (record->fields.size() >= split.width && record->usedWidth() <= split.width);
    };
    auto run = std::ranges::adjacent_find(records, [&](auto* a, auto* b) { return fits(a) && fits(b); });
    run = run != records.end() ? run : std::ranges::find_if(records, fits);
    split.fitting = static_cast<std::size_t>(std::ranges::count_if(records, fits));
    split.firstLine = (*run)->line;
    const auto above = std::min<std::ptrdiff_t>(run - records.begin(), std::ranges::count_if(run, records.end(), fits));
    split.share = static_cast<double>(split.fitting) /
                  static_cast<double>(std::ssize(records) - std::min<std::ptrdiff_t>(above, 30));
    return split;
}

/// By Excel's "sep=;" line.
std::string declaredDelimiter(const TextBlock& head) {
    const std::string_view text = head.text();
    return text.starts_with("sep=") && text.size() > 5 && !isLetter(text[4]) && text[4] != '\n' && text[4] != '"' &&
                   isBlank(text[5])
               ? std::string(1, text[4])
               : std::string();
}

/// Numbers lined up with spaces, and a tab only before a name at the end.
bool leavesAlignedNumbers(const DelimiterTrial& split) {
    const std::string_view first = split.sample.records.back()[0];
    return split.delimiter == "\t" && contains(first, "  ") && isDigit(first[0]);
}

/// As the semicolon in a user agent does, where spaces part the columns.
bool cutsThroughQuotes(const DelimiterTrial& split) {
    return std::ranges::all_of(split.sample.records, [](const Record& record) {
        return contains(record[0], " \"") && std::ranges::count(record[0], '"') % 2 == 1;
    });
}

DelimiterTrial bestDelimiter(const Reading& reading, const TextBlock& head) {
    const bool widest = reading.options.layout == Layout::Wide && reading.options.kind == DataKind::Sequences;
    for (const std::string& given : {delimiterFromOption(reading.options.delimiter), declaredDelimiter(head)}) {
        if (!given.empty()) {
            return tryDelimiter(head, given, widest);
        }
    }
    std::optional<DelimiterTrial> best;
    for (const char* delimiter : {"::", "\t", ";", "|", ","}) {
        if (!contains(head.text(), delimiter)) {
            continue;
        }
        // Where two fit about as well, as with decimal commas, the one that also splits the header is right.
        DelimiterTrial split = tryDelimiter(head, delimiter, widest);
        const bool better = !best || split.fitting * 9 > best->fitting * 10 ||
                            (split.fitting * 10 >= best->fitting * 9 && split.firstLine < best->firstLine);
        if (split.width >= 2 && better) {
            best = std::move(split);
        }
    }
    if (best && best->share >= 0.5 && !leavesAlignedNumbers(*best) && !cutsThroughQuotes(*best)) {
        return *best;
    }
    DelimiterTrial spaces = tryDelimiter(head, " ", widest);
    return best && (spaces.width < 2 || spaces.share < 0.9) ? *best : spaces;
}

/// Finds the delimiter and the header. False when the lines have no columns in common.
bool findColumns(const Reading& reading, TextSource& text, Sheet& sheet) {
    const TextBlock& head = text.head();
    const ReadOptions& options = reading.options;
    const bool mustBeTable = options.kind == DataKind::Ratings || options.kind == DataKind::Table ||
                             options.layout == Layout::Long || options.layout == Layout::Wide ||
                             reading.purpose == Purpose::Labels;
    DelimiterTrial split = bestDelimiter(reading, head);
    if (split.delimiter == " " && split.share < 0.9 && options.kind == DataKind::Table && options.delimiter.isEmpty()) {
        split = tryDelimiter(head, ",", false);
    }
    if (split.width < (mustBeTable ? 1 : 2)) {
        return false;
    }
    const TableStart start = findTableStart(split.sample.records, split.width, options.header);
    const Record& first = split.sample.records[start.record];
    const auto above = std::ranges::count_if(std::span(split.sample.records).first(start.record),
                                             [](auto& record) { return !record.isComment(0); });
    const bool regular =
        split.delimiter == " " ? split.share >= 0.9 && (above == 0 || start.isHeader) : split.share >= 0.75;
    if (!regular && !mustBeTable && start.roleNames < 2) {
        return false;
    }
    checkWidth(reading, split.width, mostColumns);
    text.dialect.delimiter = split.delimiter;
    text.dialect.width = split.width;
    sheet.hasHeader = start.isHeader;
    sheet.names = start.isHeader ? namesIn(first, split.width) : std::vector<std::string>(split.width);
    // Without a header nothing tells a title from a bad row, so it is counted as one.
    sheet.firstLine = start.isHeader                    ? first.line + 1
                      : above > 3                       ? first.line
                      : declaredDelimiter(head).empty() ? 1
                                                        : 2;
    sheet.allowsShortRows = options.layout == Layout::Wide && options.kind == DataKind::Sequences;
    return true;
}

/// Whether each column mostly holds pages of the earlier file. Numbers could as well be ids.
bool holdsKnownPages(const Reading& reading, const Sheet& sheet) {
    const auto* earlier = std::get_if<Sequences>(reading.earlier);
    for (Index column = 0; column < sheet.width() && earlier != nullptr; ++column) {
        StringList cells;
        if (sheet.hasHeader) {
            cells.add(sheet.names[column]);
        }
        for (const Record& record : sheet.sample.records) {
            cells.add(record[column]);
        }
        const std::vector<Index> pages = earlier->symbols.findAll(cells);
        if (cells.empty() || allDigits(cells[0]) || (sheet.hasHeader && pages[0] == noIndex) ||
            std::ranges::count(pages, noIndex) * 2 > std::ssize(pages)) {
            return false;
        }
    }
    return earlier != nullptr;
}

/// Whether a file that splits into columns should be read by them, though it may be lines of equal length.
bool prefersColumns(const Reading& reading, const Plan& plan) {
    const ReadOptions& options = reading.options;
    const Sheet& sheet = plan.sheet;
    const bool spaced = sheet.source->delimiter() == " ";
    if (!options.itemColumn.isEmpty() || !options.textColumn.isEmpty() ||
        (!spaced && findStepsColumn(plan) != noIndex)) {
        return true;
    }
    if (options.layout) {
        return options.layout != Layout::Lines;
    }
    if (holdsKnownPages(reading, sheet)) {
        return false;
    }
    const bool named = sheet.hasHeader && std::ranges::count_if(sheet.names, isRoleName) >= 2;
    const bool timed =
        std::ranges::any_of(plan.profiles, [](auto& column) { return column.isDate() || column.isEpoch(); });
    if (options.kind == DataKind::Documents) {
        return sheet.hasHeader && (named || !spaced);
    }
    const bool suggestsLines = reading.hints.layout == Layout::Lines ||
                               (options.kind == DataKind::Sequences && spaced && !reading.hints.layout);
    const bool onlyWords =
        spaced && !sheet.hasHeader && sheet.width() > 2 && !options.kind && options.userColumn.isEmpty() &&
        std::ranges::all_of(plan.profiles, [](const Profile& column) { return column.isText() && !column.isUnique(); });
    return named || timed || !(suggestsLines || onlyWords);
}

} // namespace

bool openDelimited(Reading& reading, TextSource& text, Plan& plan) {
    const bool hasColumns = findColumns(reading, text, plan.sheet);
    if (hasColumns) {
        profileColumns(reading, plan);
    }
    text.checkFilesMatch(reading, plan.sheet.hasHeader);
    return reading.purpose == Purpose::Labels || (hasColumns && prefersColumns(reading, plan));
}

} // namespace hazemap::input
