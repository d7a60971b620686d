#include "core/import/import.h"

#include <benchmark/benchmark.h>

#include <QDir>
#include <QTemporaryDir>

#include <fstream>
#include <random>

using namespace hazemap;

namespace {

constexpr std::size_t usualBytes = 100'000'000;

/// Writes the lines of a synthetic file.
class Writer {
public:
    template <typename... Parts>
    void put(const Parts&... parts) {
        (putOne(parts), ...);
    }
    std::uint64_t below(std::uint64_t limit) { return random_() % limit; }
    /// Low numbers are far more common, as popular items are.
    std::uint64_t skewed(std::uint64_t limit) { return below(below(limit) + 1); }
    void putDate() { put("2005-0", 1 + below(9), "-", 10 + below(18)); }
    void putClock() { put(10 + below(14), ":", 10 + below(50), ":", 10 + below(50)); }
    void putWords(int count) {
        for (int word = 0; word < count; ++word) {
            for (std::uint64_t code = 700 + skewed(1 + skewed(200'000)); code > 0; code /= 26) {
                text += static_cast<char>('a' + code % 26);
            }
            put(word % 12 == 11 ? ". " : " ");
        }
    }

    std::string text;

private:
    void putOne(const char* part) { text += part; }
    void putOne(std::uint64_t number) { text += std::to_string(number); }

    std::mt19937_64 random_{1};
};

struct Sample {
    const char* header;
    void (*line)(Writer&, std::size_t row);
    std::size_t rows = 0; ///< 0 for about `usualBytes`.
    ReadOptions options;
};

void timeImport(benchmark::State& state, const QString& path, const ReadOptions& options, std::size_t bytes) {
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["rows"] = static_cast<double>(importData(path, options).summary.rowsRead);
    }
    state.SetBytesProcessed(static_cast<std::int64_t>(bytes) * state.iterations());
}

void readFile(benchmark::State& state, const Sample& sample) {
    const QTemporaryDir folder;
    Writer writer;
    writer.put(sample.header);
    for (std::size_t row = 0; sample.rows > 0 ? row < sample.rows : writer.text.size() < usualBytes; ++row) {
        sample.line(writer, row);
        writer.put("\n");
    }
    std::ofstream(folder.filePath("data").toStdString(), std::ios::binary) << writer.text;
    timeImport(state, folder.filePath("data"), sample.options, writer.text.size());
}

void documentFolder(benchmark::State& state) {
    const QTemporaryDir folder;
    Writer writer;
    std::size_t bytes = 0;
    for (int file = 0; bytes < usualBytes; ++file) {
        writer.text.clear();
        writer.putWords(1000);
        bytes += writer.text.size();
        std::ofstream(folder.filePath(QString::number(file) + ".txt").toStdString()) << writer.text;
    }
    timeImport(state, folder.path(), {}, bytes);
}

void rating(Writer& out, std::size_t) {
    out.put("user_", out.skewed(200'000), ",item_", out.skewed(20'000), ",", 1 + out.below(5));
}

void jsonRating(Writer& out, std::size_t) {
    out.put("{\"user\": \"A2SUAM1J", out.skewed(200'000), "\", \"item\": \"B00", out.skewed(20'000),
            "\", \"rating\": ", 1 + out.below(5), ".0, \"time\": ", 1'400'000'000 + out.below(100'000'000), "}");
}

void netflixRating(Writer& out, std::size_t row) {
    if (row % 5000 == 0) {
        out.put(row / 5000 + 1, ":\n");
    }
    out.put(out.skewed(480'000), ",", 1 + out.below(5), ",");
    out.putDate();
}

void matrixEntry(Writer& out, std::size_t) {
    out.put(1 + out.skewed(200'000), " ", 1 + out.skewed(20'000), " ", 1 + out.below(5));
}

void wideRatings(Writer& out, std::size_t row) {
    out.put("u", row);
    for (int item = 0; item < 200; ++item) {
        out.below(4) == 0 ? out.put(",", 1 + out.below(5)) : out.put(",");
    }
}

void event(Writer& out, std::size_t) {
    out.put("v", out.skewed(20'000), ",/page/", out.skewed(5000), ",2005-01-02T");
    out.putClock();
}

void request(Writer& out, std::size_t) {
    out.put("10.0.", out.below(250), ".", out.below(250), " - - [17/May/2015:");
    out.putClock();
    out.put(" +0000] \"GET /page/", out.skewed(5000), "?q=", out.below(1000),
            " HTTP/1.1\" 200 512 \"https://example.org/a\" \"Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 "
            "(KHTML, like Gecko) Chrome/120.0 Safari/537.36\"");
}

void tokens(Writer& out, std::size_t) {
    do {
        out.put(out.skewed(500), " ");
    } while (out.below(8) > 0);
}

void states(Writer& out, std::size_t row) {
    out.put(row);
    for (int month = 0; month < 72; ++month) {
        out.put(",state", out.below(6));
    }
}

void numbers(Writer& out, std::size_t) {
    for (int column = 0; column < 50; ++column) {
        out.put(column > 0 ? "," : "", out.below(20), ".", out.below(10'000));
    }
}

void text(Writer& out, std::size_t row) {
    out.put(row, ",");
    out.putWords(100);
}

const bool registered = [] {
    const std::initializer_list<std::pair<const char*, Sample>> samples{
        {"import/ratings_10_million", {"user,item,rating\n", rating, 10'000'000}},
        {"import/json_lines", {"", jsonRating}},
        {"import/netflix", {"", netflixRating}},
        {"import/matrix_market",
         {"%%MatrixMarket matrix coordinate real general\n200000 20000 7000000\n", matrixEntry, 7'000'000}},
        {"import/wide_ratings", {"", wideRatings, 0, {.kind = DataKind::Ratings}}},
        {"import/event_log", {"visitor,page,time\n", event}},
        {"import/access_log", {"", request}},
        {"import/sequence_lines", {"", tokens}},
        {"import/wide_states", {"", states}},
        {"import/table", {"", numbers}},
        {"import/text_column", {"id,text\n", text}}};
    std::vector timings{benchmark::RegisterBenchmark("import/document_folder", documentFolder)};
    for (const auto& [name, sample] : samples) {
        timings.push_back(benchmark::RegisterBenchmark(name, readFile, sample));
    }
    for (auto* timing : timings) {
        timing->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime()->Iterations(1);
    }
    return true;
}();

} // namespace
