#include "core/import/columns/kind.h"

#include "core/data/indices.h"
#include "core/import/columns/roles.h"
#include "core/import/columns/spelling.h"

#include <numeric>
#include <set>

namespace hazemap::input {
namespace {

/// Not at the start, where it is the sign of a value such as ">50K".
std::size_t cellsWith(const Sheet& sheet, Index column, std::string_view separator) {
    return static_cast<std::size_t>(std::ranges::count_if(sheet.sample.records, [&](const Record& record) {
        return record[column].find(separator, 1) != std::string_view::npos;
    }));
}

std::vector<Index> allColumns(const Plan& plan) {
    return firstIndices(plan.sheet.width());
}

std::vector<Index> columnsThat(const Plan& plan, bool (Profile::*are)() const) {
    return filtered(allColumns(plan), [&](Index column) { return (plan.profiles[column].*are)(); });
}

AmbiguousInput askKind(const Reading& reading, const QString& question, const QStringList& kinds) {
    return reading.question(question, "kind", kinds);
}

/// Numbers on one small scale with many gaps.
bool looksLikeRatingMatrix(const Plan& plan) {
    std::size_t cells = 0;
    std::size_t filled = 0;
    std::size_t scales = 0;
    for (const Profile& column : std::span(plan.profiles).subspan(1)) {
        cells += column.rows;
        filled += column.filled;
        scales += column.isScale() || column.filled == 0 ? 1 : 0;
    }
    return scales >= 4 && scales + 1 == plan.profiles.size() && filled * 3 < cells * 2;
}

/// No header, and either Unix times or a first column of ids that repeat.
bool mayBeUnnamedLog(const Plan& plan) {
    const Profile& first = plan.profiles[0];
    const bool ids = first.isInteger() && first.highest > 10'000 && first.distinct * 2 < first.rows;
    return plan.sheet.names[0].empty() && !plan.sheet.hasHeader &&
           (ids || !columnsThat(plan, &Profile::isEpoch).empty());
}

std::optional<DataKind> kindFromOptions(const ReadOptions& options) {
    const auto given = [](const QString& column) { return !column.isEmpty() && column != u"none"; };
    if (given(options.textColumn)) {
        return DataKind::Documents;
    }
    if (given(options.ratingColumn)) {
        return DataKind::Ratings;
    }
    if (given(options.amountColumn) && !given(options.sessionColumn)) {
        return DataKind::Choices;
    }
    if (given(options.sessionColumn) || options.layout == Layout::Lines || options.ratingColumn == u"none") {
        return DataKind::Sequences;
    }
    return options.variances.isEmpty() ? std::nullopt : std::optional(DataKind::Table);
}

std::optional<DataKind> kindFromNames(const Reading& reading, const Plan& plan) {
    const Roles& roles = plan.roles;
    const Index actor = roles.session != noIndex ? roles.session : roles.user;
    if (actor == noIndex) {
        return std::nullopt;
    }
    const std::vector<Index> others = unassignedColumns(reading, plan);
    const auto numeric = filtered(others, [&](Index column) { return plan.profiles[column].isNumeric(); });
    if (plan.profiles[actor].isUnique() && plan.profiles[actor].rows > 20 && roles.time == noIndex &&
        numeric.size() >= 2) {
        return std::nullopt; // A row for each customer, with their category or score.
    }
    if (roles.user != noIndex && roles.rating != noIndex && (roles.item != noIndex || plan.sheet.width() <= 4)) {
        return DataKind::Ratings;
    }
    if (roles.item == noIndex) {
        return std::nullopt;
    }
    const auto values = filtered(others, [&](Index column) { return !plan.profiles[column].isEpoch(); });
    if (roles.session != noIndex || values.size() != 1 || !plan.profiles[values[0]].isScale() ||
        plan.profiles[values[0]].distinct == 1 || suggests(plan.sheet.names[values[0]], Meaning::Amount) > 0) {
        return DataKind::Sequences;
    }
    if (plan.sheet.names[values[0]].empty()) {
        return DataKind::Ratings;
    }
    throw askKind(reading, Import::tr("is “%1” a rating, or is this a log of events?").arg(plan.sheet.title(values[0])),
                  {"ratings", "sequences"});
}

/// Two columns of ids, then perhaps a value and a time.
std::optional<DataKind> kindFromPositions(const Reading& reading, const Plan& plan) {
    std::vector<const Profile*> columns;
    columns.reserve(plan.profiles.size());
    for (const Profile& column : plan.profiles) {
        columns.push_back(&column);
    }
    const auto isTime = [](const Profile* column) { return column->isDate() || column->isEpoch(); };
    const auto time = std::find_if(columns.rbegin(), columns.rend(), isTime);
    const bool timed = time != columns.rend() && columns.size() > 2 &&
                       ((*time)->isDate() || time == columns.rbegin() || !columns.back()->isScale());
    if (timed) {
        columns.erase(std::next(time).base());
    }
    if (columns.size() < 2 || columns.size() > 3 || !columns[0]->couldBeIds() || !columns[1]->couldBeIds()) {
        return std::nullopt;
    }
    const bool repeats = !columns[0]->isUnique() || !columns[1]->isUnique();
    const bool textual = columns[0]->isText() && columns[1]->isText();
    const bool sure = !plan.sheet.hasHeader || textual || timed;
    if (columns.size() == 2) {
        return sure && !columns[0]->isUnique() ? std::optional(DataKind::Sequences) : std::nullopt;
    }
    // Ratings do not put their time between the user and the item.
    if (!columns[2]->isNumeric() || (timed && isTime(&plan.profiles[1]) && !isTime(columns[1]))) {
        return timed ? std::optional(DataKind::Sequences) : std::nullopt;
    }
    if (sure && columns[2]->isScale()) {
        return DataKind::Ratings;
    }
    if (repeats && (sure || (columns[2]->isScale() && !columns[0]->isUnique()))) {
        throw askKind(
            reading,
            Import::tr("the columns could be users, items and ratings, a log of events, or a table of numbers."),
            {"ratings", "choices", "sequences", "table"});
    }
    return std::nullopt;
}

DataKind guessKind(const Reading& reading, const Plan& plan) {
    const std::size_t numeric = columnsThat(plan, &Profile::isNumeric).size();
    const std::size_t states = findStateColumns(plan, allColumns(plan)).size();
    const auto isText = [&plan](Index column) { return plan.profiles[column].isText(); };
    if (const std::vector<Index>& values = plan.roles.values; !values.empty() && std::ranges::any_of(values, isText)) {
        return DataKind::Sequences;
    }
    if (reading.options.layout == Layout::Wide) {
        return states > numeric ? DataKind::Sequences : DataKind::Ratings;
    }
    if (!plan.roles.values.empty()) {
        return DataKind::Table;
    }
    if (states * 2 > plan.sheet.width() && plan.roles.rating == noIndex) {
        return DataKind::Sequences;
    }
    if (const auto kind = kindFromNames(reading, plan)) {
        return *kind;
    }
    if (findStepsColumn(plan) != noIndex) {
        return DataKind::Sequences;
    }
    if (const Index text = findTextColumn(plan, allColumns(plan)); text != noIndex && numeric < 4) {
        return DataKind::Documents;
    }
    if (const auto kind = kindFromPositions(reading, plan)) {
        return *kind;
    }
    if (looksLikeRatingMatrix(plan)) {
        throw askKind(reading, Import::tr("this could be a matrix of ratings or a table with many gaps."),
                      {"ratings", "table"});
    }
    const Roles& roles = plan.roles;
    const Index actor = roles.session != noIndex ? roles.session : roles.user;
    const bool actorsRepeat = actor != noIndex && !plan.profiles[actor].isUnique();
    if (actorsRepeat && roles.rating != noIndex) {
        return DataKind::Ratings;
    }
    if (numeric == 0 || (actorsRepeat && roles.time != noIndex) || mayBeUnnamedLog(plan)) {
        throw askKind(reading, Import::tr("the columns do not show what kind of data this is."),
                      {"ratings", "sequences", "documents", "table"});
    }
    return DataKind::Table;
}

Layout guessLayout(const Reading& reading, const Plan& plan) {
    const Roles& roles = plan.roles;
    const std::size_t width = plan.sheet.width();
    if (!roles.values.empty()) {
        return Layout::Wide;
    }
    if (plan.kind == DataKind::Ratings) {
        const std::vector<std::string>& names = plan.sheet.names;
        const bool pairsAreNamed = roles.item != noIndex && (roles.user != noIndex || roles.session != noIndex) &&
                                   (width <= 4 || reading.purpose == Purpose::Pairs || roles.user == noIndex ||
                                    !plan.profiles[roles.user].isUnique());
        // pandas numbers the columns that have no name, and heads its row numbers with nothing.
        const bool fewUnnamed = width > 2 && width <= 5 && names[0].empty() && names[1] == "0";
        const bool isLong = roles.rating != noIndex || pairsAreNamed || fewUnnamed || mayBeUnnamedLog(plan) ||
                            !reading.options.itemColumn.isEmpty();
        const bool hasCorner = width > 2 && plan.sheet.hasHeader && names[0].empty() && roles.user == noIndex;
        return !isLong && (width > 4 || hasCorner) ? Layout::Wide : Layout::Long;
    }
    const Index steps = findStepsColumn(plan);
    if (steps != noIndex && (roles.item == noIndex || roles.item == steps)) {
        return Layout::Lines;
    }
    const bool logged = roles.time != noIndex || !reading.options.itemColumn.isEmpty() || mayBeUnnamedLog(plan);
    const bool states = findStateColumns(plan, unassignedColumns(reading, plan)).size() * 2 > width;
    return !logged && (states || (width > 4 && roles.item == noIndex)) ? Layout::Wide : Layout::Long;
}

/// Users and items with no session and no order, or with the same rating throughout.
bool holdsChoices(const Reading& reading, const Plan& plan) {
    const Roles& roles = plan.roles;
    if (plan.kind == DataKind::Ratings) {
        const Index rating = roles.rating != noIndex || plan.sheet.width() < 3 ? roles.rating : 2;
        return rating != noIndex && isConstantColumn(reading, plan.sheet, rating, plan.profiles[rating]);
    }
    const Index user = roles.user != noIndex ? roles.user : 0;
    const Index item = roles.item != noIndex ? roles.item : 1;
    if (roles.session != noIndex || roles.time != noIndex || item >= plan.sheet.width() ||
        namesSteps(plan.sheet.names[item]) ||
        (!plan.sheet.hasHeader && plan.sheet.width() > 2 && plan.sheet.names[0].empty())) {
        return false;
    }
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    for (const Record& record : plan.sheet.sample.records) {
        pairs.emplace(record[user], record[item]);
    }
    return pairs.size() * 10 >= plan.sheet.sample.records.size() * 9 ||
           bestNamed(plan.sheet, columnsThat(plan, &Profile::isNumeric), Meaning::Quantity) != noIndex;
}

} // namespace

std::string stepSeparatorOf(const Sheet& sheet, Index column) {
    for (const char* separator : {";", "->", ">", "|", "→", ",", " "}) {
        if (cellsWith(sheet, column, separator) * 10 > sheet.sample.records.size()) {
            return separator;
        }
    }
    return ";";
}

Index findStepsColumn(const Plan& plan) {
    const Sheet& sheet = plan.sheet;
    return firstOf(filtered(columnsThat(plan, &Profile::isText), [&](Index column) {
        const std::string separator = stepSeparatorOf(sheet, column);
        const bool joined = cellsWith(sheet, column, separator) * 4 > sheet.sample.records.size();
        const bool marked = separator != " " && separator != "," && separator != "|";
        const bool alone = sheet.width() == 2 ? column == 1 && plan.profiles[0].isUnique() : !sheet.hasHeader;
        return joined && (suggests(sheet.names[column], Meaning::Steps) > 0 ||
                          (marked && alone && !plan.profiles[column].isProse()));
    }));
}

std::vector<Index> findStateColumns(const Plan& plan, const std::vector<Index>& columns) {
    std::vector<Index> longest;
    std::vector<Index> run;
    std::set<std::string_view> states;
    for (const Index column : columns) {
        // Numbers count as codes of states only once it is known that these are sequences.
        const Profile& profile = plan.profiles[column];
        const bool eligible =
            profile.isText() || (profile.isInteger() && plan.kind == DataKind::Sequences && !profile.isUnique());
        std::set<std::string_view> here;
        for (const Record& record : plan.sheet.sample.records) {
            if (eligible && !plan.sheet.cells.isGap(record[column])) {
                here.insert(record[column]);
            }
        }
        const auto shared =
            static_cast<std::size_t>(std::ranges::count_if(here, [&](auto cell) { return states.contains(cell); }));
        if (run.empty() || run.back() + 1 != column || (!eligible && profile.filled > 0) ||
            shared * 2 < std::min(here.size(), states.size())) {
            run.clear();
            states.clear();
        }
        if (eligible || (profile.filled == 0 && !run.empty())) {
            run.push_back(column);
            states.merge(here);
        }
        if (run.size() > std::max<std::size_t>(longest.size(), 2)) {
            longest.resize(run.size());
            std::iota(longest.begin(), longest.end(), run.front());
        }
    }
    return longest;
}

Index findTextColumn(const Plan& plan, const std::vector<Index>& columns) {
    const auto wordsIn = [&plan](Index column) { return plan.profiles[column].words; };
    const auto texts = filtered(columns, [&](Index column) {
        const Profile& profile = plan.profiles[column];
        return profile.isProse() || (profile.words >= 2 * profile.filled && profile.isText() &&
                                     suggests(plan.sheet.names[column], Meaning::Text) > 0);
    });
    return texts.empty() ? noIndex : std::ranges::max(texts, {}, wordsIn);
}

void decideKind(const Reading& reading, Plan& plan) {
    const ReadOptions& options = reading.options;
    plan.kind = options.kind ? options.kind : kindFromOptions(options);
    if (!plan.kind) {
        plan.kind = guessKind(reading, plan);
    }
    const bool wantsChoices = plan.kind == DataKind::Choices;
    if (wantsChoices) {
        const bool numeric = columnsThat(plan, &Profile::isText).size() < 2 && findStepsColumn(plan) == noIndex;
        plan.kind = numeric && options.layout != Layout::Lines ? DataKind::Ratings : DataKind::Sequences;
    }
    if (plan.kind == DataKind::Ratings || plan.kind == DataKind::Sequences) {
        plan.layout = options.layout ? *options.layout : guessLayout(reading, plan);
    }
    if (plan.layout == Layout::Long && (wantsChoices || (!options.kind && holdsChoices(reading, plan)))) {
        plan.kind = DataKind::Choices;
    }
    if (plan.kind == DataKind::Ratings && plan.layout == Layout::Lines) {
        throw reading.error(Import::tr("ratings have the long or the wide layout."));
    }
}

} // namespace hazemap::input
