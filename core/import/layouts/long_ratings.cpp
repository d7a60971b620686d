#include "core/import/attributes.h"
#include "core/import/columns/roles.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"

#include <cmath>

namespace hazemap::input {
namespace {

/// What the other columns say of users and items, taken from the first row of each.
struct Facts {
    RowCells users;
    RowCells items;
    std::size_t usersSeen = 0;
    std::size_t itemsSeen = 0;
};

class RatingParser : public BlockParser {
public:
    RatingParser(const Reading& reading, const Plan& plan, RatingRows& rows, std::optional<Facts>& facts)
        : plan_(plan), roles_(plan.roles), cells_(plan.sheet.cells), keepsGaps_(reading.purpose == Purpose::Pairs),
          isWanted_(reading.dateFilter()), rows_(rows), facts_(facts), users_(rows.users), items_(rows.items) {}

    void add(const Record& record, Tally& tally) override {
        const std::string_view user = record[roles_.user];
        const std::string_view item = record[roles_.item];
        if (cells_.isMissingId(user) || cells_.isMissingId(item)) {
            tally.skip(Skip::NoId, record.line);
            return;
        }
        const std::optional<float> value = valueOf(record, tally);
        if (!value || (roles_.time != noIndex && !addTime(record, tally))) {
            return;
        }
        users_.add(user);
        items_.add(item);
        chunk_.values.push_back(*value);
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
    std::optional<float> valueOf(const Record& record, Tally& tally) const {
        const std::string_view cell = record[roles_.rating];
        const auto number = cells_.number(cell);
        if (number && !cells_.isGap(*number) && isUsableRating(*number)) {
            return static_cast<float>(*number);
        }
        const bool gap = cells_.isGap(cell);
        if (gap && keepsGaps_) {
            return std::nanf("");
        }
        tally.skip(gap ? Skip::NoValue : Skip::NotANumber, record.line, cell);
        return std::nullopt;
    }

    /// A rating without a time is still a rating, and counts as the oldest.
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
        chunk_.times.push_back(toStoredTime(time.value_or(0)));
        return true;
    }

    const Plan& plan_;
    const Roles& roles_;
    const CellFormat& cells_;
    bool keepsGaps_;
    std::function<bool(double)> isWanted_;
    RatingRows& rows_;
    std::optional<Facts>& facts_;
    BlockIds users_;
    BlockIds items_;
    RatingRows::Chunk chunk_;
    std::vector<Record> records_;
};

} // namespace

RatingRows readLongRatings(Reading& reading, const Plan& plan) {
    const Roles& roles = plan.roles;
    std::optional<Facts> facts;
    if (roles.label != noIndex || !roles.attributes.empty()) {
        const auto ofItems = [&](Index column) { return follows(plan.sheet, column, roles.item); };
        facts.emplace(RowCells(plan.sheet, noIndex, noIndex, those(roles.attributes, std::not_fn(ofItems))),
                      RowCells(plan.sheet, noIndex, roles.label, those(roles.attributes, ofItems)));
    }
    RatingRows rows;
    scanRowsWith<RatingParser>(reading, plan.sheet, reading, plan, rows, facts);
    if (facts) {
        rows.userFacts = std::move(facts->users).toEntities();
        rows.itemFacts = std::move(facts->items).toEntities();
    }
    return rows;
}

} // namespace hazemap::input
