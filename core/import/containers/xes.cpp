#include "core/import/containers/cell_source.h"
#include "core/import/containers/containers.h"
#include "core/import/containers/xml_stream.h"
#include "core/import/input_limits.h"

#include <map>

// The event logs of process mining, IEEE 1849. Each event becomes a row, with the attributes of its trace as
// "case:KEY".

namespace hazemap::input {
namespace {

using XesValues = std::map<std::string, std::string>;

struct XesTrace {
    XesValues own;
    std::vector<std::pair<Offset, XesValues>> events; ///< With their lines.
};

class XesReader final : public CellReader {
public:
    XesReader(Reading& reading, std::vector<std::string> names)
        : stream_(reading.fileSet().open(reading.fileSet().mainFile()), reading.fileSet().mainFile().size,
                  reading.control.stop),
          names_(std::move(names)) {}

    std::optional<XesTrace> nextTrace() {
        if (!stream_.find(u"trace")) {
            return std::nullopt;
        }
        XesTrace trace{{{"case:concept:name", std::to_string(++traces_)}}};
        while (stream_.nextChild()) {
            if (!stream_.is(u"event")) {
                readAttribute("case:", trace.own);
                continue;
            }
            trace.events.emplace_back(stream_.xml.lineNumber(), XesValues());
            while (stream_.nextChild()) {
                readAttribute({}, trace.events.back().second);
            }
        }
        return trace;
    }

    void fill(Cells& cells) override {
        while (!cells.isFull() && !cells.isLast) {
            if (event_ == trace_.events.size()) {
                const std::optional<XesTrace> next = nextTrace();
                cells.isLast = !next;
                trace_ = next.value_or(XesTrace());
                event_ = 0;
                continue;
            }
            auto& [line, values] = trace_.events[event_++];
            values.insert(trace_.own.begin(), trace_.own.end());
            for (const std::string& name : names_) {
                const auto value = values.find(name);
                cells.add(value != values.end() ? std::string_view(value->second) : std::string_view());
            }
            cells.endRow(line);
            values.clear();
        }
        cells.fractionDone = stream_.fractionDone();
    }

private:
    void readAttribute(const std::string& prefix, XesValues& values) {
        values[prefix + stream_.attribute(u"key").toStdString()] = stream_.attribute(u"value").toStdString();
        stream_.skipElement();
    }

    XmlStream stream_;
    std::vector<std::string> names_;
    Offset traces_ = 0;
    XesTrace trace_;
    std::size_t event_ = 0;
};

/// The keys of the first events and of their traces.
std::vector<std::string> xesColumns(Reading& reading) {
    constexpr std::size_t eventsJudged = 2000;
    std::vector<std::string> names{"case:concept:name", "concept:name"};
    const auto add = [&names](const XesValues& values) {
        for (const auto& [key, value] : values) {
            if (names.size() < mostKeys && std::ranges::count(names, key) == 0) {
                names.push_back(key);
            }
        }
    };
    XesReader reader(reading, {});
    std::optional<XesTrace> trace;
    for (std::size_t events = 0; events < eventsJudged && (trace = reader.nextTrace());
         events += trace->events.size()) {
        add(trace->own);
        for (const auto& [line, values] : trace->events) {
            add(values);
        }
    }
    return names;
}

} // namespace

bool openXes(Reading& reading, Plan& plan) {
    const std::string start = startOfOnlyFile(reading, 4096);
    const bool hasLog =
        contains(start, "<log>") || contains(start, "<log ") || contains(start, "<log\n") || contains(start, "<log\r");
    if (!hasLog || start.find('<') != start.find_first_not_of(" \t\r\n\xEF\xBB\xBF")) {
        return false;
    }
    plan.sheet.names = xesColumns(reading);
    const auto source =
        std::make_shared<CellSource>(reading.name, QStringLiteral("XES"), [&reading, names = plan.sheet.names] {
            return std::make_unique<XesReader>(reading, names);
        });
    source->width = plan.sheet.width();
    plan.sheet.source = source;
    return true;
}

} // namespace hazemap::input
