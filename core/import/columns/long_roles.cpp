#include "core/import/columns/role_finder.h"
#include "core/import/text/web_requests.h"

namespace hazemap::input {
namespace {

class LongRoleFinder : public RoleFinder {
public:
    using RoleFinder::RoleFinder;

    void complete() {
        const bool areEvents = plan_.kind == DataKind::Sequences;
        refineTime();
        if (findColumn(sheet_, options_.groupBy) == noIndex) {
            findItemLabel();
        }
        if (plan_.kind != DataKind::Ratings) {
            findRequests();
            findStandIns();
            findType();
        }
        if (areEvents) {
            findQuantity();
        }
        const Index actor = roles_.user != noIndex ? roles_.user : roles_.session;
        roles_.attributes = filtered(attributeColumns(), [&](Index column) {
            return areEvents ||
                   (sheet_.isNamed() && column != sheet_.fileColumn &&
                    (isDeterminedBy(sheet_, column, roles_.item) || isDeterminedBy(sheet_, column, actor)));
        });
        for (const Index column : {roles_.type, roles_.amount}) {
            if (areEvents && column != noIndex) {
                roles_.attributes.insert(std::ranges::lower_bound(roles_.attributes, column), column);
            }
        }
    }

private:
    Index named(Meaning meaning, const std::vector<Index>& columns) const {
        return bestNamed(
            sheet_, filtered(columns, [&](Index column) { return isWordFor(sheet_.names[column], meaning); }), meaning);
    }

    Index firstFree(const std::vector<Index>& columns) const {
        return firstOf(filtered(
            columns, [free = unassigned()](Index column) { return std::ranges::binary_search(free, column); }));
    }

    void refineTime() {
        if (roles_.time == noIndex) {
            return;
        }
        roles_.timeParts = timePartsAfter(plan_, roles_.time);
        if (const Profile& times = plan_.profiles[roles_.time]; times.isDate() && times.datesWithClock == 0) {
            roles_.clock = firstOf(unassigned(&Profile::isClock));
        }
        if (plan_.kind == DataKind::Sequences) {
            roles_.rank = !plan_.known.rank.empty() ? firstFree(plan_.known.rank)
                                                    : named(Meaning::Rank, unassigned(&Profile::isInteger));
        }
    }

    /// Any table of addresses is a web server's log, whatever else it has of one.
    void findRequests() {
        if (!plan_.profiles[roles_.item].isAddress()) {
            return;
        }
        const auto statuses = filtered(unassigned(&Profile::isInteger), [this](Index column) {
            return plan_.profiles[column].lowest >= 0 && plan_.profiles[column].highest >= 100 &&
                   plan_.profiles[column].highest < 600;
        });
        const auto matchesQueries = [](const QString& pattern) { return pattern.contains(u'?'); };
        plan_.requests = {bestNamed(sheet_, statuses, Meaning::Status),
                          bestNamed(sheet_, unassigned(&Profile::isText), Meaning::Agent),
                          options_.stripQueries && std::ranges::none_of(options_.pagePatterns, matchesQueries)};
    }

    /// The columns that name the visitor or the page where the main one is empty or belongs to a proxy.
    void findStandIns() {
        const auto after = [](const std::vector<Index>& columns, Index column) {
            return firstOf(columns) == column && column != noIndex ? std::vector(columns.begin() + 1, columns.end())
                                                                   : std::vector<Index>();
        };
        roles_.otherUsers = after(plan_.known.visitor, roles_.user);
        roles_.otherItems = after(plan_.known.page, roles_.item);
        if (roles_.user == noIndex || !roles_.otherUsers.empty()) {
            return;
        }
        const std::string user = lowered(sheet_.names[roles_.user]);
        const auto filled = filtered(unassigned(), [this](Index column) { return plan_.profiles[column].filled > 0; });
        if (plan_.requests && !clientIn(sheet_.sample.records[0][roles_.user]).empty()) {
            roles_.clients = {named(Meaning::Forwarded, filled), roles_.user};
        } else if (const Index signedIn = named(Meaning::User, filled);
                   signedIn != noIndex && isWordFor(user, Meaning::Browser)) {
            roles_.otherUsers = {signedIn};
        }
    }

    void findType() {
        constexpr std::size_t mostTypesSampled = 100;
        if (!options_.typeColumn.isEmpty()) {
            return;
        }
        // A bare "type" is as often that of the product.
        const auto kinds = filtered(unassigned(&Profile::isText), [this](Index column) {
            return plan_.profiles[column].distinct <= mostTypesSampled &&
                   (lowered(sheet_.names[column]) != "type" || !isDeterminedBy(sheet_, column, roles_.item));
        });
        roles_.type = !plan_.known.vendor.empty() ? firstFree(plan_.known.type) : named(Meaning::Type, kinds);
        if (roles_.type == noIndex && plan_.filesAreTypes) {
            roles_.type = firstFree({sheet_.fileColumn});
        }
    }

    /// Only a quantity tells a return. Where it is often 0, it stands for none instead.
    void findQuantity() {
        const Index column = bestNamed(sheet_, unassigned(&Profile::isNumeric), Meaning::Quantity);
        if (column == noIndex || !options_.amountColumn.isEmpty() ||
            suggests(sheet_.names[column], Meaning::Pieces) == 0) {
            return;
        }
        const auto zeros = std::ranges::count_if(
            sheet_.sample.records, [&](const Record& record) { return sheet_.cells.value(record[column]) == 0; });
        roles_.amount = zeros * 4 <= std::ssize(sheet_.sample.records) ? column : noIndex;
    }

    void findItemLabel() {
        const auto naming = filtered(unassigned(&Profile::isText), [this](Index column) {
            return suggests(sheet_.names[column], Meaning::Label) > 0 &&
                   suggests(sheet_.names[column], Meaning::User) == 0 &&
                   !isWordFor(sheet_.names[column], Meaning::Type) && isDeterminedBy(sheet_, column, roles_.item) &&
                   isDeterminedBy(sheet_, roles_.item, column);
        });
        roles_.label = plan_.known.vendor.empty() ? bestNamed(sheet_, naming, Meaning::Label) : noIndex;
    }
};

} // namespace

void completeLongRoles(const Reading& reading, Plan& plan) {
    LongRoleFinder(reading, plan).complete();
}

} // namespace hazemap::input
