#include "core/import/attributes.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"
#include "core/import/symbols.h"

// Every layout with a sequence on each line: plain tokens, msnbc, SPMF, a column of joined steps, a row of states.

namespace hazemap::input {
namespace {

constexpr std::string_view msnbcNames = "% Different categories found in input file";

/// Gives the symbols of a record to `symbols`; false if the line is not a row at all.
using StepReader = std::function<bool(const Record& record, BlockIds& symbols)>;

struct Lines {
    explicit Lines(const Plan& plan) : rows(plan) {}

    Dictionary symbols;
    Dictionary visitors;
    Sequences sequences;
    RowCells rows;
};

class LineParser : public BlockParser {
public:
    LineParser(const Plan& plan, const StepReader& readSteps, Lines& lines)
        : plan_(plan), readSteps_(readSteps), lines_(lines), symbols_(lines.symbols), rows_(plan) {}

    void add(const Record& record, Tally& tally) override {
        const std::size_t start = symbols_.size();
        if (!readSteps_(record, symbols_)) {
            tally.uncountRow();
        } else if (symbols_.size() == start) {
            tally.skip(Skip::NoValue, record.line);
            rows_.skip();
        } else {
            ends_.push_back(symbols_.size());
            rows_.add(record);
            if (plan_.roles.user != noIndex) {
                visitors_.push_back(record[plan_.roles.user]);
            }
        }
    }

    std::size_t commit() override {
        Groups& events = lines_.sequences.events;
        const std::size_t count = symbols_.size();
        for (const Offset end : ends_) {
            events.offsets.push_back(events.entries.size() + end);
        }
        append(events.entries, symbols_.commit());
        for (const std::string_view visitor : visitors_) {
            lines_.sequences.visitorOf.push_back(plan_.sheet.cells.isMissingId(visitor) ? noIndex
                                                                                        : lines_.visitors.add(visitor));
        }
        lines_.rows.append(rows_);
        return 8 * count + rows_.bytes();
    }

private:
    const Plan& plan_;
    const StepReader& readSteps_;
    Lines& lines_;
    BlockIds symbols_;
    RowCells rows_;
    std::vector<Offset> ends_;
    std::vector<std::string_view> visitors_;
};

/// `names` are the labels that the file gives to its symbols.
Sequences readLines(Reading& reading, const Plan& plan, const Sheet& sheet, const StepReader& readSteps,
                    const Entities& names = {}) {
    Lines lines(plan);
    for (std::size_t symbol = 0; symbol < names.size(); ++symbol) {
        lines.symbols.add(names.ids[symbol]);
    }
    scanRowsWith<LineParser>(reading, sheet, plan, readSteps, lines);
    Sequences& sequences = lines.sequences;
    sequences.rows = std::move(lines.rows).toEntities();
    sequences.symbols = std::move(lines.symbols).release();
    sequences.visitors = std::move(lines.visitors).release();
    refineSequences(reading, sequences, false,
                    names.size() == 0 ? StringList() : picked(names.labels, names.ids.findAll(sequences.symbols)));
    return std::move(sequences);
}

bool isSpmf(std::span<const Record> records) {
    const auto ended = std::ranges::count_if(records, [](const Record& record) {
        return record.fields.size() > 2 && record.fields.back() == "-2" && record[record.fields.size() - 2] == "-1";
    });
    const auto declarations =
        std::ranges::count_if(records, [](const Record& record) { return record[0].starts_with('@'); });
    return ended * 2 > std::ssize(records) - declarations ||
           (!records.empty() && records[0][0] == "@CONVERTED_FROM_TEXT");
}

/// SPMF's lines "@ITEM=7=name".
Entities spmfNames(Reading& reading, const Sheet& sheet) {
    constexpr std::string_view mark = "@ITEM=";
    Entities names;
    TextReader reader(reading.source.open(sheet.files[0]), sheet.dialect);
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

} // namespace

bool declaresSequenceLines(const TextBlock& head) {
    return trimmed(head.text()).starts_with(msnbcNames) || isSpmf(Sample(head, {.delimiter = " "}, 100).records);
}

void planSequenceLines(const Reading& reading, Plan& plan) {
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
    plan.format = Format::SequenceLines;
}

Sequences readSequenceLines(Reading& reading, const Plan& plan) {
    Sheet sheet = plan.sheet;
    const std::vector<Record>& first = sheet.sample.records;
    const bool spmf = isSpmf(first);
    Entities names = spmf ? spmfNames(reading, sheet) : Entities();
    if (!first.empty() &&
        trimmed(readHead(reading.source, sheet.files[0], sheet.dialect.encoding).text()).starts_with(msnbcNames)) {
        names.ids = StringList::numbered(first[0].fields.size());
        std::ranges::for_each(first[0].fields, [&](std::string_view name) { names.labels.add(name); });
        sheet.firstLine = first[0].line + 1;
    }
    const StepReader readSteps = [spmf](const Record& record, BlockIds& symbols) {
        if (spmf && record[0].starts_with('@')) {
            return false;
        }
        for (const std::string_view field : record.fields) {
            if (!field.empty() && !(spmf && (field == "-1" || field == "-2" || field.starts_with('<')))) {
                symbols.add(field);
            }
        }
        return true;
    };
    return readLines(reading, plan, sheet, readSteps, names);
}

Sequences readSequenceRows(Reading& reading, const Plan& plan) {
    return readLines(reading, plan, plan.sheet, [&plan](const Record& record, BlockIds& symbols) {
        if (plan.roles.item != noIndex) {
            forEachPart(record[plan.roles.item], plan.stepSeparator, [&](std::string_view step) { symbols.add(step); });
            return true;
        }
        for (const Index column : plan.roles.values) {
            if (!plan.sheet.cells.isGap(record[column])) {
                symbols.add(record[column]);
            }
        }
        return true;
    });
}

} // namespace hazemap::input
