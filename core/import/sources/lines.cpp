#include "core/import/columns/vocabulary.h"
#include "core/import/layouts/layouts.h"
#include "core/import/sources/sources.h"

#include <atomic>

// Text without columns: a document on each line, or a sequence, as plain tokens or in the formats of msnbc and SPMF.

namespace hazemap::input {
namespace {

constexpr std::string_view msnbcNames = "% Different categories found in input file";

/// The one that splits most lines. Spaces often lie within symbols, so they must split far more than any other.
std::string delimiterOfLines(const TextBlock& head, const ReadOptions& hints) {
    const auto linesSplitBy = [&head](const std::string& delimiter) {
        const Sample sample = firstRecordsOf(head, {.delimiter = delimiter}, recordsJudged);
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

/// "3 5 1:9:1 3 5" has items, their total utility, and the utility of each.
bool isUtilityLine(const Record& record) {
    const std::string_view middle = record[record.fields.size() / 2];
    return record.fields.size() % 2 == 1 && std::ranges::count(middle, ':') == 2 && !parseClock(middle) &&
           std::ranges::all_of(
               record.fields, [](std::string_view field) { return field.find_first_not_of("0123456789:") == nowhere; });
}

/// Leaves out times such as "<3>", and utilities: "7[20]" and whatever follows a colon. True if some items share a
/// step.
bool addSpmfItems(const Record& record, BlockIds& symbols) {
    bool shared = false;
    bool inItemset = false;
    for (const std::string_view field : record.fields) {
        if (field == "-2" || field.starts_with('#')) {
            break;
        }
        if (field == "-1" || field.starts_with('<')) {
            inItemset = false;
        } else if (const std::string_view item = field.substr(0, field.find_first_of("[:")); !item.empty()) {
            symbols.add(item);
            shared = std::exchange(inItemset, true) || shared;
        }
        if (contains(field, ":")) {
            break;
        }
    }
    return shared;
}

bool isSpmf(std::span<const Record> records) {
    const auto ended = std::ranges::count_if(records, [](const Record& record) {
        const auto end = std::ranges::find(record.fields, "-2");
        const bool isClosed = end != record.fields.end() && end - record.fields.begin() > 1 && end[-1] == "-1" &&
                              (end + 1 == record.fields.end() || contains(end[1], ":"));
        return isClosed || isUtilityLine(record);
    });
    const auto declarations =
        std::ranges::count_if(records, [](const Record& record) { return record[0].starts_with('@'); });
    return ended * 2 > std::ssize(records) - declarations ||
           (!records.empty() && records[0][0] == "@CONVERTED_FROM_TEXT");
}

/// SPMF's lines "@ITEM=7=name".
Entities spmfNames(Reading& reading, const TextSource& text) {
    constexpr std::string_view mark = "@ITEM=";
    Entities names;
    TextReader reader(reading.fileSet().open(text.files[0]), text.dialect);
    for (TextBlock block; reader.next(block) && contains(block.text(), mark);) {
        forEachPart(block.text(), "\n", [&](std::string_view line) {
            if (const std::size_t sign = line.find('=', mark.size()); line.starts_with(mark) && sign < line.size()) {
                names.ids.add(line.substr(mark.size(), sign - mark.size()));
                names.labels.add(line.substr(sign + 1));
            }
        });
    }
    return names;
}

bool readsAsProse(std::span<const Record> records) {
    std::size_t words = 0;
    std::size_t punctuated = 0;
    for (const Record& record : records) {
        for (const std::string_view field : record.fields) {
            forEachPart(field, " ", [&](std::string_view word) {
                ++words;
                punctuated +=
                    word.size() > 1 && isLetter(word[word.size() - 2]) && contains(".!?", word.substr(word.size() - 1))
                        ? 1
                        : 0;
            });
        }
    }
    return punctuated * 50 > words;
}

bool readsAsMeasurements(std::span<const Record> records) {
    const auto hasFraction = [](std::string_view field) { return contains(field, ".") && parseNumber(field, '.'); };
    std::ptrdiff_t fields = 0;
    std::ptrdiff_t fractions = 0;
    for (const Record& record : records) {
        fields += std::ssize(record.fields);
        fractions += std::ranges::count_if(record.fields, hasFraction);
    }
    return fractions * 2 > fields;
}

Sequences readSequenceLines(Reading& reading, const Plan& plan, TextSource& text) {
    Sheet sheet = plan.sheet;
    const std::vector<Record>& first = sheet.sample.records;
    const bool spmf = isSpmf(first);
    Entities names = spmf ? spmfNames(reading, text) : Entities();
    if (!first.empty() && trimmed(text.head().text()).starts_with(msnbcNames)) {
        names.ids = StringList::numbered(first[0].fields.size());
        std::ranges::for_each(first[0].fields, [&](std::string_view name) { names.labels.add(name); });
        sheet.firstLine = first[0].line + 1;
    }
    std::atomic<bool> hasItemsets = false;
    const StepReader stepsOf = [&](const Record& record, BlockIds& symbols) {
        if (spmf && record[0].starts_with('@')) {
            return false;
        }
        if (spmf && addSpmfItems(record, symbols)) {
            hasItemsets = true;
        }
        for (const std::string_view field : spmf ? std::span<const std::string_view>() : record.fields) {
            if (!field.empty()) {
                symbols.add(field);
            }
        }
        return true;
    };
    // In SPMF, -1 parts the steps.
    const bool declaresOrder = contains(text.delimiter(), ">") || sheet.firstLine > plan.sheet.firstLine ||
                               (spmf && contains(text.head().text(), " -1 "));
    Sequences sequences =
        readSteps(reading, plan, sheet, stepsOf, names, declaresOrder ? std::optional(true) : std::nullopt);
    if (hasItemsets && sequences.ordered) {
        reading.note(Import::tr("The items of an itemset have no order, and were taken as they are written."));
    }
    return sequences;
}

void takeLinesAsSequences(const Reading& reading, TextSource& text, Plan& plan) {
    const std::vector<Record>& records = plan.sheet.sample.records;
    const bool isGuess = !reading.options.kind && !reading.options.layout && !isSpmf(records);
    if (isGuess && readsAsMeasurements(records)) {
        throw reading.question(Import::tr("the columns do not show what kind of data this is."), "kind",
                               {"table", "sequences"});
    }
    if (isGuess && readsAsProse(records)) {
        throw reading.question(Import::tr("is each line a document, or a sequence of symbols?"), "kind",
                               {"documents", "sequences"});
    }
    plan.kind = DataKind::Sequences;
    plan.reader = readerFor(DataKind::Sequences, Layout::Lines);
    plan.reader->readOther = [&text](Reading& state, const Plan& planned) {
        return readSequenceLines(state, planned, text);
    };
}

} // namespace

bool openLines(Reading& reading, TextSource& text, Plan& plan) {
    const bool areDocuments = reading.options.kind == DataKind::Documents;
    const std::string given = delimiterFromOption(reading.options.delimiter);
    // Text never holds a zero byte, so a document is one field.
    text.dialect.delimiter = areDocuments    ? std::string(1, '\0')
                             : given.empty() ? delimiterOfLines(text.head(), reading.hints)
                                             : given;
    text.dialect.width = 0;
    Sheet& sheet = plan.sheet;
    sheet = {.source = sheet.source,
             .names = std::vector<std::string>(areDocuments ? 1 : 0),
             .hasComments = !areDocuments,
             .cells = sheet.cells};
    sheet.takeSample();
    std::vector<Record>& records = sheet.sample.records;
    const bool mayHaveHeader = reading.hints.layout != Layout::Lines || reading.hints.header == true;
    if (!records.empty() &&
        reading.options.header.value_or(areDocuments ? isRoleName(records[0][0])
                                                     : mayHaveHeader && startsWithColumnName(records))) {
        sheet.firstLine = records[0].line + 1;
        records.erase(records.begin());
    }
    plan.profiles.clear();
    plan.layout = Layout::Lines;
    if (areDocuments) {
        plan.kind = DataKind::Documents;
        plan.reader = {.title = Import::tr("a document on each line"), .readOther = readTextRows, .isFixed = true};
        plan.roles.text = 0;
    } else {
        takeLinesAsSequences(reading, text, plan);
    }
    return true;
}

bool openDeclaredSequences(Reading& reading, TextSource& text, Plan& plan) {
    const TextBlock& head = text.head();
    if (!trimmed(head.text()).starts_with(msnbcNames) &&
        !isSpmf(firstRecordsOf(head, {.delimiter = " "}, 100).records)) {
        return false;
    }
    text.checkFilesMatch(reading, false);
    return openLines(reading, text, plan);
}

} // namespace hazemap::input
