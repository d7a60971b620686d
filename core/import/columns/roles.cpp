#include "core/import/columns/roles.h"

#include "core/import/columns/column_option.h"
#include "core/import/columns/kind.h"
#include "core/import/text/access_log.h"

#include <map>

namespace hazemap::input {
namespace {

bool namesCode(std::string_view name) {
    return suggests(name, Meaning::Id) > 0 || isWordFor(name, Meaning::Outcome);
}

class RoleFinder {
public:
    RoleFinder(const Reading& reading, Plan& plan)
        : reading_(reading), options_(reading.options), plan_(plan), sheet_(plan.sheet), roles_(plan.roles) {}

    void forRatings() {
        roles_ = {.user = roles_.user, .item = roles_.item, .rating = roles_.rating, .time = roles_.time};
        findTime();
        findId(roles_.user, "user-column", Import::tr("which column holds the users?"));
        findId(roles_.item, "item-column", Import::tr("which column holds the items?"));
        const bool optional = reading_.purpose == Purpose::Pairs;
        if (!optional) {
            chooseAmongNamedRatings();
        }
        if (roles_.rating == noIndex && options_.ratingColumn.isEmpty() && !(optional && sheet_.hasHeader)) {
            const auto numeric = those(free(&Profile::isNumeric), [this](Index at) { return !isRowNumbers(at); });
            roles_.rating = numeric.size() == 1 || !sheet_.hasHeader ? firstOf(numeric) : noIndex;
        }
        if (roles_.rating == noIndex && !optional) {
            throw ask(Import::tr("which column holds the ratings?"), "rating-column", free(&Profile::isNumeric));
        }
        findItemLabel();
        roles_.attributes = those(describing(), [this](Index column) {
            return sheet_.hasHeader && (follows(sheet_, column, roles_.item) || follows(sheet_, column, roles_.user));
        });
    }

    void forEvents() {
        roles_ = {.user = roles_.user, .session = roles_.session, .item = roles_.item, .time = roles_.time};
        if (sheet_.dialect.syntax == Syntax::AccessLog) {
            roles_.attributes = those(free(), [](Index column) { return column == AccessColumn::Referrer; });
            plan_.requests = {AccessColumn::Status, AccessColumn::Agent};
            return;
        }
        findTime();
        if (roles_.session == noIndex) {
            findId(roles_.user, "user-column", Import::tr("which column holds the visitors or sessions?"));
        }
        askBetweenRivalItems();
        findId(roles_.item, "item-column", Import::tr("which column holds the pages or events?"));
        if (roles_.time != noIndex) {
            const auto isRank = [this](Index column) { return isWordFor(sheet_.names[column], Meaning::Rank); };
            roles_.rank = bestNamed(sheet_, those(free(&Profile::isInteger), isRank), Meaning::Rank);
        }
        if (findColumn(sheet_, options_.groupBy) == noIndex) {
            findItemLabel();
        }
        roles_.attributes = describing();
        // The W3C log of IIS and CloudFront.
        if (roles_.item == findColumn(sheet_, "cs-uri-stem")) {
            plan_.requests = {findColumn(sheet_, "sc-status"), findColumn(sheet_, "cs(User-Agent)")};
        }
    }

    void forRows() {
        const Roles named = roles_;
        roles_ = {.text = named.text, .id = named.id, .values = named.values};
        if (plan_.layout == Layout::Lines) {
            roles_.item = options_.itemColumn.isEmpty() ? findStepsColumn(plan_) : named.item;
            roles_.item = roles_.item != noIndex ? roles_.item : named.item;
            if (roles_.item == noIndex) {
                throw ask(Import::tr("which column holds the steps?"), "item-column", free());
            }
            plan_.stepSeparator = stepSeparatorOf(sheet_, roles_.item);
        }
        if (plan_.kind == DataKind::Documents && roles_.text == noIndex) {
            roles_.text = findTextColumn(plan_, free());
            if (roles_.text == noIndex) {
                throw ask(Import::tr("which column holds the texts?"), "text-column", free());
            }
        }
        findRowId(named);
        if (plan_.kind == DataKind::Sequences && std::ranges::count(free(), named.user) > 0) {
            roles_.user = named.user;
        }
        if (roles_.values.empty() && plan_.layout != Layout::Lines && plan_.kind != DataKind::Documents) {
            findValues();
        }
        roles_.label = bestNamed(sheet_, free(&Profile::isText), Meaning::Label);
        if (roles_.label != noIndex && plan_.profiles[roles_.label].distinct * 2 <= plan_.profiles[roles_.label].rows) {
            roles_.label = noIndex;
        }
        // Texts that hardly repeat would make no attribute, and be lost.
        if (roles_.label == noIndex && roles_.id == noIndex && plan_.kind == DataKind::Table) {
            roles_.label = firstOf(those(free(&Profile::isText), [this](Index column) {
                return plan_.profiles[column].hardlyRepeats() && !plan_.profiles[column].isProse();
            }));
        }
        roles_.attributes = describing();
    }

private:
    std::vector<Index> free() const { return freeColumns(reading_, plan_); }
    std::vector<Index> free(bool (Profile::*is)() const) const {
        return those(free(), [&](Index column) { return (plan_.profiles[column].*is)(); });
    }

    AmbiguousInput ask(const QString& question, const char* option, const std::vector<Index>& columns) const {
        constexpr std::size_t mostChoices = 12;
        QStringList choices;
        for (const Index column : std::span(columns).first(std::min(columns.size(), mostChoices))) {
            choices += columnOption(sheet_, column);
        }
        return reading_.question(question, option, choices);
    }

    /// The row numbers that pandas and R write first.
    bool isRowNumbers(Index column) const {
        return column == 0 && sheet_.hasHeader && (sheet_.names[0].empty() || sheet_.names[0] == "Unnamed: 0");
    }

    /// The free columns that can tell rows apart by group or by amount.
    std::vector<Index> describing() const {
        return those(free(), [this](Index column) {
            const Profile& profile = plan_.profiles[column];
            const bool code = suggests(sheet_.names[column], Meaning::Id) > 0 || isRowNumbers(column);
            const bool isAmount = profile.isNumeric() && !code && !profile.isEpoch();
            return !profile.isProse() && (isAmount || !profile.hardlyRepeats());
        });
    }

    void findTime() {
        if (roles_.time == noIndex && options_.timeColumn.isEmpty() && !sheet_.hasHeader) {
            // Large numbers may as well be ids, so only a column that the ids can spare is taken for times.
            const auto epochs = free(&Profile::isEpoch);
            const std::size_t needed = plan_.kind == DataKind::Ratings && reading_.purpose != Purpose::Pairs ? 3 : 2;
            roles_.time = !epochs.empty() && sheet_.width() > needed ? epochs.back() : noIndex;
            const bool amongIds = roles_.time < 2 && epochs.size() > 1;
            roles_.time = amongIds ? noIndex : roles_.time;
        }
        if (roles_.time != noIndex && plan_.profiles[roles_.time].isDate() &&
            plan_.profiles[roles_.time].datesWithClock == 0) {
            roles_.clock = firstOf(free(&Profile::isClock));
        }
    }

    /// By position; but among more named columns than are needed, position would be a blind guess.
    void findId(Index& role, const char* option, const QString& question) {
        if (role != noIndex) {
            return;
        }
        const auto candidates =
            those(free(&Profile::couldBeIds), [this](Index column) { return !isRowNumbers(column); });
        const std::size_t needed = (&role == &roles_.user && roles_.item == noIndex ? 2 : 1) +
                                   (plan_.kind == DataKind::Ratings && roles_.rating == noIndex ? 1 : 0);
        const bool refused = (&role == &roles_.user ? options_.userColumn : options_.itemColumn) == u"none";
        if (refused || candidates.empty() || (sheet_.hasHeader && candidates.size() > needed)) {
            throw ask(question, option, candidates);
        }
        role = candidates.front();
    }

    /// A column that is the same for all ratings of an item is its average, joined from another table.
    void chooseAmongNamedRatings() {
        if (roles_.rating == noIndex || !options_.ratingColumn.isEmpty() ||
            findColumn(sheet_, reading_.hints.ratingColumn) == roles_.rating) {
            return;
        }
        const auto rankOf = [this](Index column) { return suggests(sheet_.names[column], Meaning::Rating); };
        const Index guess = std::exchange(roles_.rating, noIndex);
        const bool itemsRecur = plan_.profiles[roles_.item].distinct + 10 <= plan_.profiles[roles_.item].rows;
        const auto own = those(free(&Profile::isNumeric), [&](Index column) {
            return rankOf(column) > 0 && (!itemsRecur || !follows(sheet_, column, roles_.item));
        });
        const Index best = own.empty() ? guess : bestNamed(sheet_, own, Meaning::Rating);
        const auto rivals = those(own, [&](Index column) {
            return rankOf(column) == rankOf(best) || !isWordFor(sheet_.names[best], Meaning::Rating);
        });
        if (rivals.size() > 1) {
            roles_.attributes = describing();
            throw ask(Import::tr("which column holds the ratings?"), "rating-column", rivals);
        }
        roles_.rating = best;
    }

    /// A rival is as well named as the guess; or it has steps that recur, where the guess has none.
    void askBetweenRivalItems() {
        if (roles_.item == noIndex || !options_.itemColumn.isEmpty() || !reading_.hints.itemColumn.isEmpty()) {
            return;
        }
        const Index guess = std::exchange(roles_.item, noIndex);
        const auto rankOf = [this](Index column) { return suggests(sheet_.names[column], Meaning::Item); };
        const auto hasSteps = [this](Index column) {
            const Profile& profile = plan_.profiles[column];
            return profile.rows <= 20 || (profile.distinct > 1 && !profile.isUnique());
        };
        const auto rivals = those(free(), [&](Index column) {
            const bool isRowKey = plan_.profiles[column].isNamedAsKey && plan_.profiles[column].isUnique();
            return column == guess || (rankOf(column) == rankOf(guess) && !isRowKey) ||
                   (rankOf(column) > 0 && hasSteps(column) && !hasSteps(guess));
        });
        if (rivals.size() > 1) {
            roles_.attributes = describing();
            throw ask(Import::tr("several columns could hold the pages or events. Which one should be mapped?"),
                      "item-column", rivals);
        }
        roles_.item = guess;
    }

    void findItemLabel() {
        const auto naming = those(free(&Profile::isText), [this](Index column) {
            return suggests(sheet_.names[column], Meaning::Label) > 0 &&
                   suggests(sheet_.names[column], Meaning::User) == 0 && follows(sheet_, column, roles_.item) &&
                   follows(sheet_, roles_.item, column);
        });
        roles_.label = bestNamed(sheet_, naming, Meaning::Label);
    }

    void findRowId(const Roles& named) {
        if (!options_.idColumn.isEmpty() || roles_.id != noIndex) {
            return;
        }
        if (plan_.kind == DataKind::Ratings && !options_.userColumn.isEmpty()) {
            roles_.id = named.user;
            return;
        }
        const auto unique =
            those(free(&Profile::couldBeIds), [this](Index at) { return plan_.profiles[at].isUnique(); });
        for (const Index column :
             {named.session, named.user, bestNamed(sheet_, unique, Meaning::Id), startsWithIds() ? 0 : noIndex}) {
            if (std::ranges::count(unique, column) > 0) {
                roles_.id = column;
                return;
            }
        }
    }

    /// Whether the first column, if no cell repeats in it, is unlike the values beside it.
    bool startsWithIds() const {
        const Profile& first = plan_.profiles[0];
        if (isRowNumbers(0) || first.padded > 0 || plan_.layout == Layout::Lines) {
            return true;
        }
        if (first.isText()) {
            return plan_.kind != DataKind::Sequences || firstOf(findStateColumns(plan_, free())) != 0;
        }
        return plan_.layout == Layout::Wide && sheet_.width() > 1 &&
               (plan_.profiles[1].isText() || first.highest > 2 * std::max(plan_.profiles[1].highest, 5.0));
    }

    void findValues() {
        if (plan_.kind == DataKind::Sequences) {
            // Without a header, nothing says that some columns are not steps.
            const bool allNumbers = !sheet_.hasHeader && free(&Profile::isText).empty();
            roles_.values = allNumbers ? free() : findStateColumns(plan_, free());
            roles_.values = roles_.values.empty() ? free() : roles_.values;
        } else {
            const bool table = plan_.kind == DataKind::Table;
            roles_.values = those(free(), [&](Index column) {
                const Profile& profile = plan_.profiles[column];
                const bool code = isRowNumbers(column) || profile.padded > 0 || (table && profile.isMixed()) ||
                                  (table && profile.isInteger() && namesCode(sheet_.names[column]));
                // A column may be empty all through the sample and filled further down.
                return !code && (profile.isNumeric() || profile.filled == 0);
            });
            applyHintedValues();
        }
        const auto isFilled = [this](Index column) { return plan_.profiles[column].filled > 0; };
        if (std::ranges::none_of(roles_.values, isFilled)) {
            throw reading_.error(Import::tr("no column holds numbers. Check the delimiter and the decimal mark."));
        }
    }

    void applyHintedValues() {
        try {
            if (sheet_.hasHeader == reading_.hints.header && !reading_.hints.valueColumns.isEmpty() &&
                plan_.kind == DataKind::Ratings) {
                roles_.values = needColumns(sheet_, reading_.hints.valueColumns);
            }
        } catch (const UserError&) {
            return; // The hint does not fit this file.
        }
    }

    const Reading& reading_;
    const ReadOptions& options_;
    Plan& plan_;
    const Sheet& sheet_;
    Roles& roles_;
};

} // namespace

bool follows(const Sheet& sheet, Index column, Index key) {
    std::map<std::string_view, std::string_view> valueOfKey;
    const auto agrees = [&](const Record& record) {
        return valueOfKey.try_emplace(record[key], record[column]).first->second == record[column];
    };
    const std::vector<Record>& records = sheet.sample.records;
    const auto agreeing = static_cast<std::size_t>(std::ranges::count_if(records, agrees));
    const std::size_t repeats = records.size() - valueOfKey.size();
    return (records.size() - agreeing) * 20 <= repeats &&
           (repeats > 0 || suggests(sheet.names[column], Meaning::Label) > 0);
}

void completeRoles(const Reading& reading, Plan& plan) {
    RoleFinder finder(reading, plan);
    if (plan.format == Format::LongRatings) {
        finder.forRatings();
    } else if (plan.format == Format::EventLog) {
        finder.forEvents();
    } else {
        finder.forRows();
    }
}

} // namespace hazemap::input
