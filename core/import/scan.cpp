#include "core/import/scan.h"

#include "core/import/input_limits.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

namespace hazemap::input {
namespace {

struct BlockTask {
    std::unique_ptr<RowBlock> block;
    std::unique_ptr<BlockParser> parser;
    Tally tally;
};

/// The blocks that are parsed at one time, while the next ones are read.
struct Round {
    std::vector<BlockTask> tasks;
    bool isLast = false;
};

Round readRound(RowSource& source) {
    const auto wanted = 2 * megabyte * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    Round round;
    for (std::size_t bytes = 0; bytes < wanted && !round.isLast;) {
        std::unique_ptr<RowBlock> block = source.nextBlock();
        round.isLast = !block;
        if (block) {
            bytes += block->bytes;
            round.tasks.push_back({std::move(block)});
        }
    }
    return round;
}

bool namesTotals(std::string_view cell) {
    const std::string word = lowered(cell.substr(0, cell.find(':')));
    const auto names = {"total", "totals", "grand total",    "sum",          "average",
                        "summe", "gesamt", "gesamtergebnis", "total general"};
    return std::ranges::find(names, word) != names.end();
}

std::string joined(const Record& record, const Sheet& sheet) {
    const std::string_view delimiter = sheet.source->delimiter().empty() ? "," : sheet.source->delimiter();
    std::string text;
    for (const std::string_view field : record.fields) {
        text.append(field).append(delimiter);
    }
    return text.substr(0, text.size() - delimiter.size());
}

void parse(BlockTask& task, const Sheet& sheet) {
    constexpr std::size_t mostRowsBelowTotals = 4;
    task.parser->expect(task.block->mostRows);
    for (Record record; task.block->next(record);) {
        if (record.line < sheet.firstLine || sheet.isComment(record)) {
            continue;
        }
        task.tally.countRows();
        if (record.malformed) {
            task.tally.skip(Skip::Malformed, record.line, record[0]);
        } else if (!sheet.fits(record)) {
            task.tally.skip(Skip::FieldCount, record.line, joined(record, sheet));
        } else if (sheet.hasHeader && sheet.isHeader(record)) {
            task.tally.skip(Skip::RepeatedHeader, record.line);
        } else if (task.block->endsFile && sheet.hasHeader && namesTotals(record[0]) &&
                   task.block->hasAtMost(mostRowsBelowTotals)) {
            task.tally.skip(Skip::Totals, record.line);
        } else {
            task.parser->add(record, task.tally);
        }
    }
}

} // namespace

void scanRows(Reading& reading, const Sheet& sheet, const ParserFactory& makeParser) {
    RowSource& source = *sheet.source;
    source.rewind();
    double bytesKept = 0;
    const auto process = [&](std::vector<BlockTask>& tasks) {
        tbb::parallel_for(std::size_t{0}, tasks.size(), [&](std::size_t index) {
            tasks[index].parser = makeParser();
            parse(tasks[index], sheet);
        });
        // A failure of the reader beside us cancels the loop above, and is about to be thrown.
        if (tbb::is_current_task_group_canceling()) {
            return;
        }
        for (BlockTask& task : tasks) {
            bytesKept += static_cast<double>(task.parser->commit());
            reading.tally.add(task.tally, task.block->origin);
        }
    };
    for (Round round = readRound(source); !round.tasks.empty();) {
        reading.checkStop();
        Round following;
        tbb::parallel_invoke([&] { following = round.isLast ? Round() : readRound(source); },
                             [&] { process(round.tasks); });
        reading.tally.checkFaults(sheet.names);
        const double fractionDone = round.isLast ? 1 : round.tasks.back().block->fractionDone;
        // Both are projected from the share that is read, so that a refusal comes at once.
        if (static_cast<double>(reading.tally.rows()) / fractionDone > mostRows) {
            throw reading.error(Import::tr("it has more than %L1 rows, which is the limit.").arg(mostRows));
        }
        reading.needMemory(bytesKept / fractionDone);
        reading.control.report(fractionDone);
        round = std::move(following);
    }
}

} // namespace hazemap::input
