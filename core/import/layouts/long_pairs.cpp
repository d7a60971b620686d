#include "core/import/attributes.h"
#include "core/import/columns/column_option.h"
#include "core/import/columns/roles.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"
#include "core/import/symbols.h"

#include <deque>

namespace hazemap::input {
namespace {

/// What the other columns say of users and items, taken from the first row of each.
struct UserAndItemCells {
    RowCells users;
    RowCells items;
    std::size_t usersSeen = 0;
    std::size_t itemsSeen = 0;
};

/// Gathers a user, an item and a value from each row.
class PairParser : public BlockParser {
public:
    PairParser(const Reading& reading, const Plan& plan, RatingRows& rows, std::optional<UserAndItemCells>& facts)
        : reading_(reading), plan_(plan), roles_(plan.roles), cells_(plan.sheet.cells), isWanted_(reading.dateFilter()),
          rows_(rows), facts_(facts), users_(rows.users), items_(rows.items) {}

    void expect(std::size_t rows) override {
        users_.reserve(rows);
        items_.reserve(rows);
        chunk_.values.reserve(rows);
        chunk_.times.reserve(roles_.time == noIndex ? 0 : rows);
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

protected:
    void addPair(std::string_view user, std::string_view item, double value, const Record& record, Tally& tally) {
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

    const Reading& reading_;
    const Plan& plan_;
    const Roles& roles_;
    const CellFormat& cells_;

private:
    bool addTime(const Record& record, Tally& tally) {
        const auto time = plan_.timeOf(record);
        if (!time && !cells_.isGap(record[roles_.time])) {
            tally.skip(Skip::NotATime, record, roles_.time);
            return false;
        }
        if (!isWanted_(time.value_or(0))) {
            tally.skip(Skip::OutsideDates, record.line);
            return false;
        }
        chunk_.addTime(time);
        return true;
    }

    DateRange isWanted_;
    RatingRows& rows_;
    std::optional<UserAndItemCells>& facts_;
    BlockIds users_;
    BlockIds items_;
    RatingRows::Chunk chunk_;
    std::vector<Record> records_;
};

class RatingParser final : public PairParser {
public:
    using PairParser::PairParser;

    void add(const Record& record, Tally& tally) override {
        const std::string_view user = record[roles_.user];
        const std::string_view item = record[roles_.item];
        const std::string_view cell = record[roles_.rating];
        const double value = cells_.value(cell);
        if (cells_.isMissingId(user) || cells_.isMissingId(item)) {
            tally.skip(Skip::NoId, record.line);
        } else if (!isUsableRating(value) && (reading_.purpose != Purpose::Pairs || !cells_.isGap(cell))) {
            tally.skip(cells_.isGap(cell) ? Skip::NoValue : Skip::NotANumber, record, roles_.rating);
        } else if (reading_.isStray(value, record, cell, tally)) {
            tally.skip(Skip::StrayRating, record.line);
        } else {
            addPair(user, item, value, record, tally);
        }
    }
};

class ChoiceParser final : public PairParser {
public:
    using PairParser::PairParser;

    void add(const Record& record, Tally& tally) override {
        const std::string_view visitor = plan_.userOf(record);
        const bool anonymous = cells_.isMissingOwner(visitor);
        const std::string_view user = anonymous ? record[roles_.session] : visitor;
        const std::string_view item = plan_.itemOf(record, groups_ != noIndex ? groups_ : roles_.item);
        const std::string_view cell = record[roles_.amount];
        // Where events have types, only some of them have an amount.
        const bool countsOnce =
            roles_.amount == noIndex || (roles_.type != noIndex && (cells_.isGap(cell) || cell == "0"));
        const double amount = countsOnce ? 1 : cells_.value(cell);
        if (const auto reason = plan_.filterOf(record, reading_.options)) {
            tally.skip(*reason, record.line);
        } else if ((anonymous && cells_.isMissingOwner(user)) || cells_.isMissingId(item)) {
            tally.skip(Skip::NoId, record.line);
        } else if (!isUsableRating(amount)) {
            tally.skip(cells_.isGap(cell) ? Skip::NoValue : Skip::NotANumber, record, roles_.amount);
        } else if (static_cast<float>(amount) <= 0) {
            tally.skip(Skip::Return, record.line);
        } else if (const double weight = weightOf(record); weight == 0) {
            tally.skip(Skip::Removal, record.line);
        } else {
            addPair(anonymous && roles_.user != noIndex ? guestOf(user) : user, item, weight * amount, record, tally);
        }
    }

private:
    double weightOf(const Record& record) {
        if (roles_.type == noIndex) {
            return 1;
        }
        const Index type = types_.add(record[roles_.type]);
        if (type == weights_.size()) {
            weights_.push_back(weightOfType(record[roles_.type]));
        }
        return weights_[type];
    }

    /// The mark keeps a session without a visitor apart from a visitor with the same number.
    std::string_view guestOf(std::string_view session) { return guests_.emplace_back("#").append(session); }

    Index groups_ = findColumn(plan_.sheet, reading_.options.groupBy);
    Dictionary types_;
    std::vector<double> weights_;
    std::deque<std::string> guests_;
};

template <typename Parser>
RatingRows readPairRows(Reading& reading, const Plan& plan) {
    const Roles& roles = plan.roles;
    std::optional<UserAndItemCells> facts;
    if (roles.label != noIndex || !roles.attributes.empty()) {
        const auto ofItems = [&](Index column) { return isDeterminedBy(plan.sheet, column, roles.item); };
        facts.emplace(RowCells(plan.sheet, noIndex, noIndex, filtered(roles.attributes, std::not_fn(ofItems))),
                      RowCells(plan.sheet, noIndex, roles.label, filtered(roles.attributes, ofItems)));
    }
    RatingRows rows;
    scanRowsWith<Parser>(reading, plan.sheet, reading, plan, rows, facts);
    if (facts) {
        rows.userDetails = std::move(facts->users).toEntities();
        rows.itemDetails = std::move(facts->items).toEntities();
    }
    return rows;
}

} // namespace

RatingRows readLongRatings(Reading& reading, const Plan& plan) {
    return readPairRows<RatingParser>(reading, plan);
}

RatingRows readLongChoices(Reading& reading, const Plan& plan) {
    RatingRows rows = readPairRows<ChoiceParser>(reading, plan);
    groupItems(reading, rows, findColumn(plan.sheet, reading.options.groupBy) != noIndex);
    return rows;
}

} // namespace hazemap::input
