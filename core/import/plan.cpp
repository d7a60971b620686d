#include "core/import/plan.h"

#include "core/import/columns/kind.h"
#include "core/import/columns/roles.h"
#include "core/import/columns/sniff.h"
#include "core/import/columns/spelling.h"
#include "core/import/columns/vocabulary.h"
#include "core/import/layouts/layouts.h"
#include "core/import/movielens.h"

namespace hazemap::input {
namespace {

bool isNamedLikeData(const SourceFile& file) {
    const QString name = file.plainName();
    const QStringList suffixes{"csv", "tsv",  "jsonl", "ndjson", "json", "log",
                               "dat", "data", "seq",   "mtx",    "tab",  "psv"};
    return suffixes.contains(name.section(u'.', -1)) || name.contains(u".log") || name.contains(u"access_log");
}

/// Such as the page that a failed download leaves.
bool isMarkup(const TextBlock& head) {
    const std::string start = lowered(trimmed(head.text()).substr(0, 9));
    return start.starts_with("<!doctype") || start.starts_with("<html") || start.starts_with("<?xml");
}

std::string firstLineOf(Reading& reading, const SourceFile& file) {
    const TextBlock head = readHead(reading.source, file, reading.options.encoding);
    return std::string(trimmed(head.text().substr(0, head.text().find('\n'))));
}

/// The files that hold the rows; none when each file is a document.
std::vector<SourceFile> dataFiles(const Reading& reading) {
    const Source& source = reading.source;
    if (const auto ratings = findMovieLensRatings(source)) {
        return {*ratings};
    }
    std::vector<SourceFile> files = source.files();
    if (!std::ranges::all_of(files, std::mem_fn(&SourceFile::describesOthers))) {
        std::erase_if(files, std::mem_fn(&SourceFile::describesOthers));
    }
    const bool wantsDocuments = reading.options.kind == DataKind::Documents;
    if (source.isSingleFile() || (files.size() == 1 && !wantsDocuments) ||
        (reading.options.kind && !wantsDocuments && std::ranges::none_of(files, isNamedLikeData))) {
        return files;
    }
    const std::size_t all = files.size();
    std::erase_if(files, std::not_fn(isNamedLikeData));
    return files.size() * 2 >= all || (reading.options.kind && !wantsDocuments) ? files : std::vector<SourceFile>();
}

/// Several files are read as one only where they are plainly parts of one.
void checkFilesMatch(Reading& reading, const Sheet& sheet) {
    const std::vector<SourceFile>& files = sheet.files;
    const auto withoutNumbers = [](const SourceFile& file) {
        QString name = file.plainName();
        return name.removeIf([](QChar character) { return !character.isLetter(); });
    };
    if (files.size() < 2 || sheet.dialect.syntax == Syntax::AccessLog) {
        return;
    }
    const std::string header = sheet.hasHeader ? firstLineOf(reading, files[0]) : std::string();
    for (const SourceFile& file : std::span(files).subspan(1)) {
        reading.checkStop();
        if (sheet.hasHeader ? firstLineOf(reading, file) != header : withoutNumbers(file) != withoutNumbers(files[0])) {
            throw reading.error(Import::tr("it holds different data files, such as %1 and %2. Open one of them.")
                                    .arg(files[0].name, file.name));
        }
    }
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
    const bool spaced = sheet.dialect.splitsOnSpaces();
    if (sheet.dialect.syntax != Syntax::Delimited || !options.itemColumn.isEmpty() || !options.textColumn.isEmpty() ||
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
    return named || timed || !suggestsLines;
}

void planLines(Reading& reading, const TextBlock& head, Plan& plan) {
    sniffLines(reading, head, plan.sheet);
    plan.profiles.clear();
    plan.layout = Layout::Lines;
    if (reading.options.kind == DataKind::Documents) {
        planTextLines(reading, head, plan);
    } else {
        planSequenceLines(reading, plan);
    }
}

void planColumns(Reading& reading, Plan& plan) {
    if (plan.sheet.sample.records.empty()) {
        throw reading.error(Import::tr("it has a header, but no rows with the same columns below it."));
    }
    assignNamedRoles(reading, plan);
    decideKind(reading, plan);
    completeRoles(reading, plan);
    plan.sheet.hasComments = plan.roles.text != 0;
    for (const Index column : plan.roles.rating == noIndex ? plan.roles.values : std::vector{plan.roles.rating}) {
        checkDecimal(reading, plan.sheet, column);
    }
    if (const Index column = plan.roles.time; column != noIndex) {
        plan.time = guessTimeFormat(reading, plan.sheet, column, plan.profiles[column]);
    }
}

void planContent(Reading& reading, Plan& plan) {
    Sheet& sheet = plan.sheet;
    const std::string missing = reading.options.missing.trimmed().toStdString();
    sheet.dialect.encoding = reading.options.encoding;
    sheet.cells = CellFormat(missing, '.');
    if (planNetflix(reading, plan)) {
        return;
    }
    sheet.files = dataFiles(reading);
    if (sheet.files.empty()) {
        planTextFiles(reading, plan);
        return;
    }
    const TextBlock head = readHead(reading.source, sheet.files[0], sheet.dialect.encoding);
    if (trimmed(head.text()).empty()) {
        throw UserError(inFile(sheet.files[0].name, Import::tr("the file is empty.")));
    }
    if (isMarkup(head) && reading.options.kind != DataKind::Documents) {
        throw UserError(inFile(sheet.files[0].name, Import::tr("this is a web page or XML. Save the data as CSV.")));
    }
    if (planMatrixMarket(reading, head, plan)) {
        return;
    }
    const bool hasColumns = !declaresSequenceLines(head) && sniffTable(reading, head, sheet);
    if (hasColumns) {
        sheet.cells = CellFormat(missing, guessDecimal(reading, sheet));
        plan.profiles = profileColumns(sheet);
    }
    checkFilesMatch(reading, sheet);
    if (hasColumns && prefersColumns(reading, plan)) {
        planColumns(reading, plan);
    } else {
        planLines(reading, head, plan);
    }
}

} // namespace

std::optional<double> Plan::timeOf(const Record& record) const {
    const auto seconds = time.seconds(record[roles.time]);
    if (!seconds || roles.clock == noIndex) {
        return seconds;
    }
    const auto clock = parseClock(record[roles.clock]);
    return clock ? std::optional(*seconds + *clock) : std::nullopt;
}

void makePlan(Reading& reading, Plan& plan) {
    planContent(reading, plan);
    const ReadOptions& options = reading.options;
    if (options.kind && options.kind != plan.kind) {
        throw reading.error(
            Import::tr("it holds %1, which is not the kind of data that is wanted.").arg(describe(plan)));
    }
    const bool dated = plan.format == Format::Netflix || (plan.roles.time != noIndex && plan.time.isCalendar);
    if ((options.from.isValid() || options.until.isValid()) && !dated) {
        throw reading.error(Import::tr("a date range needs a column of dates, and there is none."));
    }
}

} // namespace hazemap::input
