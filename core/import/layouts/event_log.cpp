#include "core/import/attributes.h"
#include "core/import/columns/column_option.h"
#include "core/import/columns/vocabulary.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"
#include "core/import/sessions.h"
#include "core/import/symbols.h"

#include <tbb/parallel_for.h>

namespace hazemap::input {
namespace {

/// A column with each distinct cell stored once.
struct CodedColumn {
    Index column = noIndex;
    Dictionary cells;
    std::vector<Index> codes; ///< Per event.
};

struct Log {
    Events events;
    CodedColumn items;
    std::vector<CodedColumn> attributes;
    StringList itemLabels;
    bool needsTieBreaks = false;
};

/// The digits of a record's time that stand for less than a second.
std::string_view subsecondDigits(const Plan& plan, const Record& record) {
    std::string_view cell = record[plan.roles.clock != noIndex ? plan.roles.clock : plan.roles.time];
    if (plan.time.secondsPerUnit != 1) {
        const auto count = static_cast<std::size_t>(std::max(0L, -std::lround(std::log10(plan.time.secondsPerUnit))));
        return allDigits(cell) && count < cell.size() ? cell.substr(cell.size() - count) : std::string_view();
    }
    const std::size_t mark = cell.find_last_of(".,");
    cell.remove_prefix(mark == nowhere ? cell.size() : mark + 1);
    return {cell.begin(), std::ranges::find_if_not(cell, isDigit)};
}

bool isFinerThanDouble(std::string_view subseconds) {
    constexpr std::size_t digitsOfMicroseconds = 6;
    return subseconds.size() > digitsOfMicroseconds;
}

/// What a record's time exceeds `rounded`, its seconds as a double, by.
double timeRemainder(const Plan& plan, const Record& record, double rounded) {
    const std::string_view digits = subsecondDigits(plan, record);
    const double fraction = parseNumber(digits, '.').value_or(0) / std::pow(10.0, digits.size());
    return std::remainder(fraction - std::fmod(rounded, 1), 1);
}

/// What a whole number exceeds `rounded`, its nearest double, by.
double wholeRemainder(std::string_view number, double rounded) {
    constexpr std::size_t exactDigits = 15;
    constexpr double modulus = 1e15;
    if (number.size() <= exactDigits || !allDigits(number.substr(1))) {
        return 0;
    }
    const double low = std::copysign(numberOrNan(number.substr(number.size() - exactDigits), '.'), rounded);
    return std::remainder(low - std::fmod(rounded, modulus), modulus);
}

class EventParser : public BlockParser {
public:
    EventParser(const Reading& reading, const Plan& plan, Log& log)
        : options_(reading.options), plan_(plan), roles_(plan.roles), cells_(plan.sheet.cells),
          isWanted_(reading.dateFilter()), log_(log), owners_(log.events.ownerIds), visitors_(log.events.visitorIds),
          items_(log.items.cells) {
        attributes_.reserve(log.attributes.size());
        for (CodedColumn& attribute : log.attributes) {
            attributes_.emplace_back(attribute.cells);
        }
    }

    void add(const Record& record, Tally& tally) override {
        if (const auto reason = plan_.filterOf(record, options_)) {
            tally.skip(*reason, record.line);
            return;
        }
        const std::string_view user = plan_.userOf(record);
        const std::string_view owner = roles_.session != noIndex ? record[roles_.session] : user;
        const std::string_view item = plan_.itemOf(record, log_.items.column);
        if (cells_.isMissingOwner(owner) || cells_.isMissingId(item)) {
            tally.skip(Skip::NoId, record.line);
            return;
        }
        if (roles_.amount != noIndex && isReturn(cells_.value(record[roles_.amount]))) {
            tally.skip(Skip::Return, record.line);
            return;
        }
        if (roles_.time != noIndex && !addTime(record, tally)) {
            return;
        }
        owners_.add(owner);
        items_.add(item);
        if (roles_.session != noIndex && roles_.user != noIndex) {
            hasVisitor_.push_back(!cells_.isMissingOwner(user));
            if (hasVisitor_.back()) {
                visitors_.add(user);
            }
        }
        if (roles_.label != noIndex) {
            labels_.push_back(record[roles_.label]);
        }
        for (std::size_t index = 0; index < attributes_.size(); ++index) {
            attributes_[index].add(record[log_.attributes[index].column]);
        }
    }

    std::size_t commit() override {
        const std::vector<Index> items = items_.commit();
        for (std::size_t event = 0; event < labels_.size(); ++event) {
            if (items[event] == log_.itemLabels.size()) {
                log_.itemLabels.add(labels_[event]);
            }
        }
        append(log_.items.codes, items);
        append(log_.events.owners, owners_.commit());
        append(log_.events.times, times_);
        append(log_.events.tieBreaks, tieBreaks_);
        const std::vector<Index> visitors = visitors_.commit();
        auto visitor = visitors.begin();
        for (const bool known : hasVisitor_) {
            log_.events.visitors.push_back(known ? *visitor++ : noIndex);
        }
        for (std::size_t index = 0; index < attributes_.size(); ++index) {
            append(log_.attributes[index].codes, attributes_[index].commit());
        }
        return items.size() * (36 + 6 * attributes_.size()) + tieBreaks_.size() * sizeof(TieBreak);
    }

private:
    /// Where events have types, a view may have the quantity 0.
    bool isReturn(double quantity) const { return quantity < 0 || (quantity == 0 && roles_.type == noIndex); }

    bool addTime(const Record& record, Tally& tally) {
        const auto time = plan_.timeOf(record);
        if (!time) {
            tally.skip(cells_.isGap(record[roles_.time]) ? Skip::NoTime : Skip::NotATime, record, roles_.time);
            return false;
        }
        if (!isWanted_(*time)) {
            tally.skip(Skip::OutsideDates, record.line);
            return false;
        }
        times_.push_back(*time);
        if (log_.needsTieBreaks) {
            const std::string_view cell = record[roles_.rank];
            const double rank = cells_.number(cell).value_or(0);
            tieBreaks_.push_back({timeRemainder(plan_, record, *time), rank, wholeRemainder(cell, rank)});
        }
        return true;
    }

    const ReadOptions& options_;
    const Plan& plan_;
    const Roles& roles_;
    const CellFormat& cells_;
    DateRange isWanted_;
    Log& log_;
    BlockIds owners_;
    BlockIds visitors_;
    BlockIds items_;
    std::vector<BlockIds> attributes_;
    std::vector<bool> hasVisitor_;
    std::vector<double> times_;
    std::vector<TieBreak> tieBreaks_;
    std::vector<std::string_view> labels_;
};

Groups codesOf(const Groups& sessions, const std::vector<Index>& codes) {
    Groups result = sessions;
    tbb::parallel_for(std::size_t{0}, result.entries.size(),
                      [&](std::size_t at) { result.entries[at] = codes[result.entries[at]]; });
    return result;
}

/// Baskets: hardly any sequence has different times or ranks, or there is no time and hardly any item comes twice.
bool lacksOrder(const Plan& plan, const Log& log, const Groups& sessions) {
    const std::vector<double>& times = log.events.times;
    const std::vector<TieBreak>& ties = log.events.tieBreaks;
    if (sessions.size() == sessions.entries.size() || plan.requests || namesSteps(plan.sheet.names[plan.roles.item])) {
        return false;
    }
    std::vector<Index> lastSessionOf(log.items.cells.size(), noIndex);
    std::size_t longer = 0;
    std::size_t timed = 0;
    std::size_t repeats = 0;
    for (Index session = 0; session < sessions.size(); ++session) {
        const Index first = sessions[session].front();
        const Index last = sessions[session].back();
        longer += first != last ? 1 : 0;
        timed +=
            !times.empty() && (times[last] != times[first] || (!ties.empty() && ties[last] != ties[first])) ? 1 : 0;
        for (const Index event : times.empty() ? sessions[session] : std::span<const Index>()) {
            repeats += std::exchange(lastSessionOf[log.items.codes[event]], session) == session ? 1 : 0;
        }
    }
    return timed * 20 <= longer && repeats * 30 <= sessions.entries.size();
}

/// Empty where every sequence happened at one moment.
std::vector<std::uint32_t> secondsSinceStart(const Groups& sessions, const std::vector<double>& times) {
    std::vector<std::uint32_t> seconds(sessions.entries.size());
    tbb::parallel_for(std::size_t{0}, sessions.size(), [&](std::size_t row) {
        const double start = times[sessions[row][0]];
        for (Offset at = sessions.offsets[row]; at < sessions.offsets[row + 1]; ++at) {
            seconds[at] = static_cast<std::uint32_t>(
                std::min<double>(times[sessions.entries[at]] - start + 0.5, RatingRows::latestTime));
        }
    });
    return std::ranges::any_of(seconds, std::identity()) ? seconds : std::vector<std::uint32_t>();
}

void setTypes(const Reading& reading, Sequences& sequences, const StringList& types, const Groups& codes) {
    constexpr std::size_t mostTypes = std::numeric_limits<std::uint16_t>::max();
    if (types.size() > mostTypes) {
        throw reading.error(Import::tr("it has more than %L1 types of event, which is the limit.").arg(mostTypes));
    }
    for (std::size_t type = 0; type < types.size(); ++type) {
        sequences.types.add(types[type].empty() ? "(unknown)" : types[type]);
    }
    sequences.typeOfEvent.assign(codes.entries.begin(), codes.entries.end());
}

} // namespace

Sequences readEventLog(Reading& reading, const Plan& plan) {
    const Index groupColumn = findColumn(plan.sheet, reading.options.groupBy);
    Log log{.items = {groupColumn != noIndex ? groupColumn : plan.roles.item}};
    for (const Index column : plan.roles.attributes) {
        log.attributes.push_back({column});
    }
    const bool timed = plan.roles.time != noIndex;
    const auto isFine = [&plan](const Record& record) { return isFinerThanDouble(subsecondDigits(plan, record)); };
    log.needsTieBreaks =
        timed && (plan.roles.rank != noIndex || std::ranges::any_of(plan.sheet.sample.records, isFine));
    log.events.hasDates = timed && plan.time.isCalendar;
    scanRowsWith<EventParser>(reading, plan.sheet, reading, plan, log);
    Sessions sessions = findSessions(log.events, plan.roles.session != noIndex,
                                     plan.time.isDuration ? reading.options.gapSeconds : std::nullopt);
    reading.checkStop();

    Sequences sequences{.rows = {.ids = std::move(sessions.ids)},
                        .events = codesOf(sessions.events, log.items.codes),
                        .ordered = orderAsKnown(reading).value_or(!lacksOrder(plan, log, sessions.events)),
                        .visitors = std::move(sessions.visitors),
                        .visitorOf = std::move(sessions.visitorOf)};
    sequences.symbols = std::move(log.items.cells).release();
    for (std::size_t row = 0; row < sessions.events.size() && timed && plan.time.isCalendar; ++row) {
        sequences.startTimes.push_back(log.events.times[sessions.events[row][0]]);
    }
    if (timed && plan.time.hasUnit) {
        sequences.eventSeconds = secondsSinceStart(sessions.events, log.events.times);
    }
    log.events = {};
    for (const CodedColumn& column : log.attributes) {
        reading.checkStop();
        const Attribute ofCells = makeAttribute(plan.sheet.title(column.column).toStdString(), column.cells.texts(),
                                                plan.sheet.cells, plan.sheet.isCategory(column.column));
        const Groups codes = codesOf(sessions.events, column.codes);
        addAttribute(sequences.rows, gathered(ofCells, codes));
        if (column.column == plan.roles.type) {
            setTypes(reading, sequences, column.cells.texts(), codes);
        }
    }
    refineSequences(reading, sequences, true, groupColumn == noIndex ? std::optional(log.itemLabels) : std::nullopt);
    return sequences;
}

} // namespace hazemap::input
