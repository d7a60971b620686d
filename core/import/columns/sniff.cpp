#include "core/import/columns/sniff.h"

#include "core/import/columns/header.h"
#include "core/import/columns/vocabulary.h"
#include "core/import/input_limits.h"
#include "core/import/text/json_line.h"

#include <map>

namespace hazemap::input {
namespace {

constexpr std::size_t recordsJudged = 200;

/// How well one delimiter makes a table of the first records.
struct Split {
    std::string delimiter;
    Sample sample;
    std::size_t width = 0;
    std::size_t fitting = 0;
    double share = 0;     ///< Of the records from the first run of fitting ones on.
    Offset firstLine = 0; ///< Of that run.
};

Split trySplit(const TextBlock& head, const std::string& delimiter, bool widest) {
    Split split{delimiter, Sample(head, {.delimiter = delimiter}, recordsJudged)};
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

/// By Excel's "sep=;" line, or by the directives of a W3C log.
std::string declaredDelimiter(const TextBlock& head) {
    const std::string_view text = head.text();
    if (text.starts_with('#') && contains(text.substr(0, 1000), "#Fields: ")) {
        return " ";
    }
    return text.starts_with("sep=") && text.size() > 5 && !isLetter(text[4]) && text[4] != '\n' && text[4] != '"' &&
                   isBlank(text[5])
               ? std::string(1, text[4])
               : std::string();
}

/// Numbers lined up with spaces, and a tab only before a name at the end.
bool leavesAlignedNumbers(const Split& split) {
    const std::string_view first = split.sample.records.back()[0];
    return split.delimiter == "\t" && contains(first, "  ") && isDigit(first[0]);
}

Split bestSplit(const Reading& reading, const TextBlock& head) {
    const bool widest = reading.options.layout == Layout::Wide && reading.options.kind == DataKind::Sequences;
    for (const std::string& given : {delimiterFromOption(reading.options.delimiter), declaredDelimiter(head)}) {
        if (!given.empty()) {
            return trySplit(head, given, widest);
        }
    }
    std::optional<Split> best;
    for (const char* delimiter : {"::", "\t", ";", "|", ","}) {
        if (!contains(head.text(), delimiter)) {
            continue;
        }
        // Where two fit about as well, as with decimal commas, the one that also splits the header is right.
        Split split = trySplit(head, delimiter, widest);
        const bool better = !best || split.fitting * 9 > best->fitting * 10 ||
                            (split.fitting * 10 >= best->fitting * 9 && split.firstLine < best->firstLine);
        if (split.width >= 2 && better) {
            best = std::move(split);
        }
    }
    if (best && best->share >= 0.5 && !leavesAlignedNumbers(*best)) {
        return *best;
    }
    Split spaces = trySplit(head, " ", widest);
    return best && (spaces.width < 2 || spaces.share < 0.9) ? *best : spaces;
}

void checkWidth(const Reading& reading, std::size_t width, std::size_t limit) {
    if (width > limit) {
        throw reading.error(Import::tr("it has more than %L1 columns, which is the limit.").arg(limit));
    }
}

bool sniffDelimited(const Reading& reading, const TextBlock& head, Sheet& sheet) {
    const ReadOptions& options = reading.options;
    const bool mustBeTable = options.kind == DataKind::Ratings || options.kind == DataKind::Table ||
                             options.layout == Layout::Long || options.layout == Layout::Wide ||
                             reading.purpose == Purpose::Labels;
    Split split = bestSplit(reading, head);
    if (split.delimiter == " " && split.share < 0.9 && options.kind == DataKind::Table && options.delimiter.isEmpty()) {
        split = trySplit(head, ",", false);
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
    sheet.dialect.delimiter = split.delimiter;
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

bool sniffJson(const Reading& reading, const TextBlock& head, Sheet& sheet) {
    const std::string_view text = trimmed(head.text());
    std::vector<std::string> keys;
    std::size_t lines = 0;
    std::size_t objects = 0;
    forEachPart(text, "\n", [&](std::string_view line) {
        ++lines;
        objects += line.starts_with('{') && collectJsonKeys(std::string(line), keys) ? 1 : 0;
    });
    // One object alone wraps its records, or holds a column under each key.
    const bool isWrapper =
        lines == 1 && head.endsFile && reading.purpose == Purpose::Training && sheet.files.size() == 1;
    if (objects * 2 <= lines || keys.empty() || isWrapper) {
        if (text.starts_with('{') && text.find_first_of("\"'") < text.find_first_of(",}")) {
            throw reading.error(Import::tr("JSON must hold an object for each row, with double quotes: all in one "
                                           "list, or one on each line."));
        }
        return false;
    }
    checkWidth(reading, keys.size(), mostKeys);
    sheet.dialect.syntax = Syntax::JsonLines;
    sheet.names = sheet.dialect.keys = keys;
    return true;
}

/// The one that splits most lines. Spaces often lie within symbols, so they must split far more than any other.
std::string delimiterOfLines(const TextBlock& head, const ReadOptions& hints) {
    const auto linesSplitBy = [&head](const std::string& delimiter) {
        const Sample sample(head, {.delimiter = delimiter}, recordsJudged);
        return std::ranges::count_if(
            sample.records, [](const Record& record) { return record.usedWidth() > 1 && !record.isComment(0); });
    };
    const bool hinted = hints.layout == Layout::Lines && !hints.delimiter.isEmpty();
    std::string best = hinted ? delimiterFromOption(hints.delimiter) : " ";
    std::ptrdiff_t mostSplit = linesSplitBy(best);
    for (const char* candidate : {"\t", ";", ",", "|", "->", ">"}) {
        if (const auto split = linesSplitBy(candidate); best == " " ? split * 2 > mostSplit : split > mostSplit) {
            best = candidate;
            mostSplit = split;
        }
    }
    return best;
}

bool startsWithColumnName(std::span<const Record> records) {
    const std::string_view name = records[0][0];
    const auto holdsName = [name](const Record& record) { return std::ranges::count(record.fields, name) > 0; };
    return records.size() > 1 && records[0].usedWidth() == 1 && isRoleName(name) &&
           suggests(name, Meaning::Steps) > 0 && std::ranges::none_of(records.subspan(1), holdsName);
}

} // namespace

bool isAccessLog(const TextBlock& head) {
    const Sample sample(head, {.syntax = Syntax::AccessLog}, recordsJudged);
    return std::ranges::count(sample.records, false, &Record::malformed) * 2 > std::ssize(sample.records);
}

bool sniffTable(const Reading& reading, const TextBlock& head, Sheet& sheet) {
    if (!sniffJson(reading, head, sheet)) {
        if (isAccessLog(head)) {
            sheet.dialect.syntax = Syntax::AccessLog;
            sheet.names = {"visitor", "time", "method", "page", "status", "referrer", "agent"};
        } else if (!sniffDelimited(reading, head, sheet)) {
            return false;
        }
    }
    sheet.takeSample(head);
    return true;
}

void sniffLines(const Reading& reading, const TextBlock& head, Sheet& sheet) {
    sheet = {.files = sheet.files, .dialect = {.encoding = sheet.dialect.encoding}, .cells = sheet.cells};
    std::string& delimiter = sheet.dialect.delimiter;
    delimiter = delimiterFromOption(reading.options.delimiter);
    if (delimiter.empty()) {
        delimiter = delimiterOfLines(head, reading.hints);
    }
    sheet.takeSample(head);
    std::vector<Record>& records = sheet.sample.records;
    const bool mayHaveHeader = reading.hints.layout != Layout::Lines || reading.hints.header == true;
    if (!records.empty() && reading.options.header.value_or(mayHaveHeader && startsWithColumnName(records))) {
        sheet.firstLine = records[0].line + 1;
        records.erase(records.begin());
    }
}

std::string delimiterFromOption(const QString& option) {
    if (option.contains(u'\n') || option.contains(u'\r') || option.contains(u'"')) {
        throw UserError(Import::tr("A delimiter cannot hold a line end or a quote."));
    }
    return option == u"tab" || option == u"\\t" ? "\t" : option == u"space" ? " " : option.toStdString();
}

QString optionFromDelimiter(const std::string& delimiter) {
    return delimiter == "\t" ? QStringLiteral("tab") : delimiter == " " ? QStringLiteral("space") : fromUtf8(delimiter);
}

} // namespace hazemap::input
