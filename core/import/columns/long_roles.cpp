#include "core/import/columns/role_finder.h"

namespace hazemap::input {
namespace {

class LongRoleFinder : public RoleFinder {
public:
    using RoleFinder::RoleFinder;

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
            const auto numeric =
                filtered(unassigned(&Profile::isNumeric), [this](Index at) { return !isRowNumbers(at); });
            roles_.rating = numeric.size() == 1 || !sheet_.hasHeader ? firstOf(numeric) : noIndex;
        }
        if (roles_.rating == noIndex && !optional) {
            throw ask(Import::tr("which column holds the ratings?"), "rating-column", unassigned(&Profile::isNumeric));
        }
        findItemLabel();
        roles_.attributes = filtered(attributeColumns(), [this](Index column) {
            return sheet_.hasHeader &&
                   (isDeterminedBy(sheet_, column, roles_.item) || isDeterminedBy(sheet_, column, roles_.user));
        });
    }

    void forEvents() {
        const Index stars = roles_.rating;
        roles_ = {.user = roles_.user,
                  .session = roles_.session,
                  .item = roles_.item,
                  .amount = roles_.amount,
                  .type = roles_.type,
                  .time = roles_.time};
        findTime();
        if (roles_.session == noIndex) {
            findId(roles_.user, "user-column", Import::tr("which column holds the visitors or sessions?"));
        }
        askIfItemIsInDoubt();
        findId(roles_.item, "item-column", Import::tr("which column holds the pages or events?"));
        if (roles_.time != noIndex) {
            const auto isRank = [this](Index column) { return isWordFor(sheet_.names[column], Meaning::Rank); };
            roles_.rank = bestNamed(sheet_, filtered(unassigned(&Profile::isInteger), isRank), Meaning::Rank);
        }
        if (findColumn(sheet_, options_.groupBy) == noIndex) {
            findItemLabel();
        }
        if (plan_.kind == DataKind::Choices) {
            findAmount(stars);
        }
        roles_.attributes = attributeColumns();
        findType();
        if (plan_.kind == DataKind::Choices) {
            roles_.attributes = filtered(roles_.attributes, [this](Index column) {
                return sheet_.hasHeader && column != roles_.type &&
                       (isDeterminedBy(sheet_, column, roles_.item) ||
                        isDeterminedBy(sheet_, column, roles_.user != noIndex ? roles_.user : roles_.session));
            });
        }
        // The W3C log of IIS and CloudFront.
        if (roles_.item == findColumn(sheet_, "cs-uri-stem")) {
            plan_.requests = {findColumn(sheet_, "sc-status"), findColumn(sheet_, "cs(User-Agent)")};
        }
    }

private:
    /// Stars are no amounts, but a column of 0 and 1 says whether there was a choice at all.
    void findAmount(Index stars) {
        if (roles_.amount != noIndex || !options_.amountColumn.isEmpty()) {
            return;
        }
        const auto numeric = unassigned(&Profile::isNumeric);
        roles_.amount = bestNamed(sheet_, numeric, Meaning::Quantity);
        const Index unnamed = stars != noIndex                               ? stars
                              : sheet_.names[0].empty() && !sheet_.hasHeader ? firstOf(numeric)
                                                                             : noIndex;
        if (roles_.amount == noIndex && unnamed != noIndex) {
            const Profile& values = plan_.profiles[unnamed];
            roles_.amount = (values.lowest == 0 && values.highest == 1) || (stars == noIndex && !values.isScale())
                                ? unnamed
                                : noIndex;
        }
    }

    void findType() {
        if (roles_.type == noIndex && options_.typeColumn.isEmpty()) {
            roles_.type =
                bestNamed(sheet_,
                          filtered(unassigned(&Profile::isText),
                                   [this](Index column) {
                                       const std::string& name = sheet_.names[column];
                                       return isWordFor(name, Meaning::Type) &&
                                              plan_.profiles[column].distinct <= 100 &&
                                              (lowered(name) != "type" || !isDeterminedBy(sheet_, column, roles_.item));
                                   }),
                          Meaning::Type);
        } else if (roles_.type != noIndex) {
            roles_.attributes.insert(std::ranges::lower_bound(roles_.attributes, roles_.type), roles_.type);
        }
    }

    void findTime() {
        if (roles_.time == noIndex && options_.timeColumn.isEmpty() && !sheet_.hasHeader) {
            // Large numbers may as well be ids, so only a column that the ids can spare is taken for times.
            const auto epochs = unassigned(&Profile::isEpoch);
            const std::size_t needed = plan_.kind == DataKind::Ratings && reading_.purpose != Purpose::Pairs ? 3 : 2;
            roles_.time = !epochs.empty() && sheet_.width() > needed ? epochs.back() : noIndex;
            const bool amongIds = roles_.time < 2 && epochs.size() > 1;
            roles_.time = amongIds ? noIndex : roles_.time;
        }
        if (roles_.time != noIndex && plan_.profiles[roles_.time].isDate() &&
            plan_.profiles[roles_.time].datesWithClock == 0) {
            roles_.clock = firstOf(unassigned(&Profile::isClock));
        }
    }

    /// By position; but among more named columns than are needed, position would be a blind guess.
    void findId(Index& role, const char* option, const QString& question) {
        if (role != noIndex) {
            return;
        }
        const auto candidates =
            filtered(unassigned(&Profile::couldBeIds), [this](Index column) { return !isRowNumbers(column); });
        const std::size_t needed = (&role == &roles_.user && roles_.item == noIndex ? 2 : 1) +
                                   (plan_.kind == DataKind::Ratings && roles_.rating == noIndex ? 1 : 0);
        const bool refused = (&role == &roles_.user ? options_.userColumn : options_.itemColumn) == u"none";
        if (refused || candidates.empty() || (sheet_.hasHeader && candidates.size() > needed)) {
            throw ask(question, option, candidates);
        }
        // A log's second id of the visitor is no page, even if nothing else is left.
        if (&role == &roles_.item && plan_.kind == DataKind::Sequences &&
            isWordFor(sheet_.names[candidates.front()], Meaning::User)) {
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
        const auto nameScore = [this](Index column) { return suggests(sheet_.names[column], Meaning::Rating); };
        const Index guess = std::exchange(roles_.rating, noIndex);
        const bool itemsRecur = plan_.profiles[roles_.item].distinct + 10 <= plan_.profiles[roles_.item].rows;
        const auto own = filtered(unassigned(&Profile::isNumeric), [&](Index column) {
            return nameScore(column) > 0 && (!itemsRecur || !isDeterminedBy(sheet_, column, roles_.item));
        });
        const Index best = own.empty() ? guess : bestNamed(sheet_, own, Meaning::Rating);
        const auto candidates = filtered(own, [&](Index column) {
            return nameScore(column) == nameScore(best) || !isWordFor(sheet_.names[best], Meaning::Rating);
        });
        if (candidates.size() > 1) {
            roles_.attributes = attributeColumns();
            throw ask(Import::tr("which column holds the ratings?"), "rating-column", candidates);
        }
        roles_.rating = best;
    }

    /// Asks if another column is named as well as the guess, or has values that recur where the guess has none.
    void askIfItemIsInDoubt() {
        if (roles_.item == noIndex || !options_.itemColumn.isEmpty() || !reading_.hints.itemColumn.isEmpty()) {
            return;
        }
        const Index guess = std::exchange(roles_.item, noIndex);
        const auto nameScore = [this](Index column) { return suggests(sheet_.names[column], Meaning::Item); };
        const auto hasSteps = [this](Index column) {
            const Profile& profile = plan_.profiles[column];
            return profile.rows <= 20 || (profile.distinct > 1 && !profile.isUnique());
        };
        const auto candidates = filtered(unassigned(), [&](Index column) {
            return column == guess || (nameScore(column) == nameScore(guess) && !plan_.profiles[column].isRowKey()) ||
                   (nameScore(column) > 0 && hasSteps(column) && !hasSteps(guess));
        });
        if (candidates.size() > 1) {
            roles_.attributes = attributeColumns();
            throw ask(Import::tr("several columns could hold the pages or events. Which one should be mapped?"),
                      "item-column", candidates);
        }
        roles_.item = guess;
    }

    void findItemLabel() {
        const auto naming = filtered(unassigned(&Profile::isText), [this](Index column) {
            return suggests(sheet_.names[column], Meaning::Label) > 0 &&
                   suggests(sheet_.names[column], Meaning::User) == 0 && isDeterminedBy(sheet_, column, roles_.item) &&
                   isDeterminedBy(sheet_, roles_.item, column);
        });
        roles_.label = bestNamed(sheet_, naming, Meaning::Label);
    }
};

} // namespace

void findRatingRoles(const Reading& reading, Plan& plan) {
    LongRoleFinder(reading, plan).forRatings();
}

void findEventRoles(const Reading& reading, Plan& plan) {
    LongRoleFinder(reading, plan).forEvents();
}

} // namespace hazemap::input
