#include "core/import/scan.h"

#include "core/import/input_limits.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

namespace hazemap::input {
namespace {

struct Job {
    TextBlock block;
    const SourceFile* file = nullptr;
    std::unique_ptr<BlockParser> parser;
    Tally tally;
};

/// The blocks that are parsed at one time, while the next ones are read.
struct Round {
    std::vector<Job> jobs;
    double fractionDone = 0;
};

class RoundReader {
public:
    RoundReader(Source& source, const Sheet& sheet) : source_(source), sheet_(sheet) {
        for (const SourceFile& file : sheet.files) {
            totalBytes_ += static_cast<double>(file.size);
        }
    }

    Round next() {
        const auto wanted = 2 * megabyte * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
        Round round;
        for (std::size_t bytes = 0; bytes < wanted && file_ < sheet_.files.size();) {
            const SourceFile& file = sheet_.files[file_];
            if (!text_) {
                text_.emplace(source_.open(file), sheet_.dialect);
            }
            if (Job job{.file = &file}; text_->next(job.block)) {
                bytes += job.block.bytes.capacity();
                round.jobs.push_back(std::move(job));
            } else {
                text_.reset();
                finishedBytes_ += static_cast<double>(file.size);
                ++file_;
            }
        }
        const double bytesDone = finishedBytes_ + (text_ ? static_cast<double>(text_->consumed()) : 0);
        round.fractionDone = bytesDone > 0 && bytesDone < totalBytes_ ? bytesDone / totalBytes_ : 1;
        return round;
    }

private:
    Source& source_;
    const Sheet& sheet_;
    std::size_t file_ = 0;
    std::optional<TextReader> text_;
    double totalBytes_ = 0;
    double finishedBytes_ = 0;
};

bool namesTotals(std::string_view cell) {
    const std::string word = lowered(cell.substr(0, cell.find(':')));
    const auto names = {"total", "totals", "grand total",    "sum",          "average",
                        "summe", "gesamt", "gesamtergebnis", "total general"};
    return std::ranges::find(names, word) != names.end();
}

std::string joined(const Record& record, const Sheet& sheet) {
    std::string text;
    for (const std::string_view field : record.fields) {
        text.append(field).append(sheet.dialect.delimiter);
    }
    return text.substr(0, text.size() - sheet.dialect.delimiter.size());
}

void parse(Job& job, const Sheet& sheet) {
    constexpr std::size_t mostRowsBelowTotals = 4;
    job.parser->expect(job.block.lines);
    RecordScanner scanner(job.block, sheet.dialect);

    for (Record record; scanner.next(record);) {
        if (record.line < sheet.firstLine || sheet.isComment(record)) {
            continue;
        }
        job.tally.countRows();
        if (record.malformed) {
            job.tally.skip(Skip::Malformed, record.line, record[0]);
        } else if (!sheet.fits(record)) {
            job.tally.skip(Skip::FieldCount, record.line, joined(record, sheet));
        } else if (sheet.hasHeader && sheet.isHeader(record)) {
            job.tally.skip(Skip::RepeatedHeader, record.line);
        } else if (job.block.endsFile && sheet.hasHeader && namesTotals(record[0]) &&
                   scanner.hasAtMost(mostRowsBelowTotals)) {
            job.tally.skip(Skip::Totals, record.line);
        } else {
            job.parser->add(record, job.tally);
        }
    }
}

} // namespace

void scanRows(Reading& reading, const Sheet& sheet, const ParserFactory& makeParser) {
    RoundReader reader(reading.source, sheet);
    double bytesKept = 0;
    const auto process = [&](std::vector<Job>& jobs) {
        tbb::parallel_for(std::size_t{0}, jobs.size(), [&](std::size_t index) {
            jobs[index].parser = makeParser();
            parse(jobs[index], sheet);
        });
        // A failure of the reader beside us cancels the loop above, and is about to be thrown.
        if (tbb::is_current_task_group_canceling()) {
            return;
        }
        for (Job& job : jobs) {
            bytesKept += static_cast<double>(job.parser->commit());
            reading.tally.add(job.tally, job.file->name);
        }
    };
    for (Round round = reader.next(); !round.jobs.empty();) {
        reading.checkStop();
        Round following;
        tbb::parallel_invoke([&] { following = reader.next(); }, [&] { process(round.jobs); });
        reading.tally.checkFaults();
        // Both are projected from the share that is read, so that a refusal comes at once.
        if (static_cast<double>(reading.tally.rows()) / round.fractionDone > mostRows) {
            throw reading.error(Import::tr("it has more than %L1 rows, which is the limit.").arg(mostRows));
        }
        reading.needMemory(bytesKept / round.fractionDone);
        reading.control.report(round.fractionDone);
        round = std::move(following);
    }
}

} // namespace hazemap::input
