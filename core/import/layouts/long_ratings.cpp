#include "core/import/attributes.h"
#include "core/import/columns/roles.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"

namespace hazemap::input {
namespace {

/// What the other columns say of users and items, taken from the first row of each.
struct UserAndItemCells {
    RowCells users;
    RowCells items;
    std::size_t usersSeen = 0;
    std::size_t itemsSeen = 0;
};

class RatingParser : public BlockParser {
public:
    RatingParser(const Reading& reading, const Plan& plan, RatingRows& rows, std::optional<UserAndItemCells>& facts)
        : reading_(reading), plan_(plan), roles_(plan.roles), cells_(plan.sheet.cells),
          keepsGaps_(reading.purpose == Purpose::Pairs), isWanted_(reading.dateFilter()), rows_(rows), facts_(facts),
          users_(rows.users), items_(rows.items) {}

    void expect(std::size_t rows) override {
        users_.reserve(rows);
        items_.reserve(rows);
        chunk_.values.reserve(rows);
        chunk_.times.reserve(roles_.time == noIndex ? 0 : rows);
    }

    void add(const Record& record, Tally& tally) override {
        const std::string_view user = record[roles_.user];
        const std::string_view item = record[roles_.item];
        if (cells_.isMissingId(user) || cells_.isMissingId(item)) {
            tally.skip(Skip::NoId, record.line);
            return;
        }
        const std::string_view cell = record[roles_.rating];
        const double value = cells_.value(cell);
        if (!isUsableRating(value) && !(keepsGaps_ && cells_.isGap(cell))) {
            tally.skip(cells_.isGap(cell) ? Skip::NoValue : Skip::NotANumber, record.line, cell);
            return;
        }
        if (reading_.isStray(value, record, cell, tally)) {
            tally.skip(Skip::StrayRating, record.line);
            return;
        }
        if (roles_.time != noIndex && !addTime(record, tally)) {
            return;
        }
        users_.add(user);
        items_.add(item);
        chunk_.values.push_back(static_cast<float>(value));
        if (facts_) {
            records_.push_back(record);
        }
    }

    std::size_t commit() override {
        chunk_.users = users_.commit();
        chunk_.items = items_.commit();
        for (std::size_t row = 0; row < records_.size(); ++row) {
            if (chunk_.users[row] == facts_->usersSeen) {
                facts_->users.add(records_[row]);
                ++facts_->usersSeen;
            }
            if (chunk_.items[row] == facts_->itemsSeen) {
                facts_->items.add(records_[row]);
                ++facts_->itemsSeen;
            }
        }
        return rows_.add(std::move(chunk_));
    }

private:
    bool addTime(const Record& record, Tally& tally) {
        const auto time = plan_.timeOf(record);
        if (!time && !cells_.isGap(record[roles_.time])) {
            tally.skip(Skip::NotATime, record.line, record[roles_.time]);
            return false;
        }
        if (!isWanted_(time.value_or(0))) {
            tally.skip(Skip::OutsideDates, record.line);
            return false;
        }
        chunk_.addTime(time);
        return true;
    }

    const Reading& reading_;
    const Plan& plan_;
    const Roles& roles_;
    const CellFormat& cells_;
    bool keepsGaps_;
    std::function<bool(double)> isWanted_;
    RatingRows& rows_;
    std::optional<UserAndItemCells>& facts_;
    BlockIds users_;
    BlockIds items_;
    RatingRows::Chunk chunk_;
    std::vector<Record> records_;
};

} // namespace

RatingRows readLongRatings(Reading& reading, const Plan& plan) {
    const Roles& roles = plan.roles;
    std::optional<UserAndItemCells> facts;
    if (roles.label != noIndex || !roles.attributes.empty()) {
        const auto ofItems = [&](Index column) { return isDeterminedBy(plan.sheet, column, roles.item); };
        facts.emplace(RowCells(plan.sheet, noIndex, noIndex, filtered(roles.attributes, std::not_fn(ofItems))),
                      RowCells(plan.sheet, noIndex, roles.label, filtered(roles.attributes, ofItems)));
    }
    RatingRows rows;
    scanRowsWith<RatingParser>(reading, plan.sheet, reading, plan, rows, facts);
    if (facts) {
        rows.userDetails = std::move(facts->users).toEntities();
        rows.itemDetails = std::move(facts->items).toEntities();
    }
    return rows;
}

} // namespace hazemap::input
