#include "core/import/attributes.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"

namespace hazemap::input {
namespace {

/// Until the end, a rating's user is its row among the kept ones, and its item its place among the value columns.
struct WideRows {
    RatingRows rows;
    RowCells users;
    Index userCount = 0;
};

class MatrixRowParser : public BlockParser {
public:
    MatrixRowParser(const Reading& reading, const Plan& plan, WideRows& all)
        : reading_(reading), plan_(plan), all_(all), users_(plan) {}

    void add(const Record& record, Tally& tally) override {
        const CellFormat& cells = plan_.sheet.cells;
        const std::size_t start = chunk_.items.size();
        for (Index item = 0; item < plan_.roles.values.size(); ++item) {
            const std::string_view cell = record[plan_.roles.values[item]];
            if (cell.empty()) {
                continue;
            }
            if (const double value = cells.value(cell); isUsableRating(value)) {
                if (!reading_.isStray(value, record, cell, tally)) {
                    chunk_.items.push_back(item);
                    chunk_.values.push_back(static_cast<float>(value));
                }
            } else if (!cells.isGap(cell)) {
                chunk_.items.resize(start);
                chunk_.values.resize(start);
                tally.skip(Skip::NotANumber, record, plan_.roles.values[item]);
                users_.skip();
                return;
            }
        }
        if (chunk_.items.size() == start) {
            tally.skip(Skip::NoValue, record.line);
            users_.skip();
            return;
        }
        chunk_.users.resize(chunk_.items.size(), userCount_++);
        users_.add(record);
    }

    std::size_t commit() override {
        for (Index& user : chunk_.users) {
            user += all_.userCount;
        }
        all_.userCount += userCount_;
        all_.users.append(users_);
        return all_.rows.add(std::move(chunk_)) + users_.bytes();
    }

private:
    const Reading& reading_;
    const Plan& plan_;
    WideRows& all_;
    RowCells users_;
    Index userCount_ = 0;
    RatingRows::Chunk chunk_;
};

/// Numbers the columns that hold a rating, in their order.
std::vector<Index> nameItems(Reading& reading, const Plan& plan, RatingRows& rows) {
    std::vector<Index> itemOf(plan.roles.values.size(), noIndex);
    for (const RatingRows::Chunk& chunk : rows.chunks) {
        for (const Index place : chunk.items) {
            itemOf[place] = 0;
        }
    }
    for (std::size_t place = 0; place < itemOf.size(); ++place) {
        const std::string& name = plan.sheet.names[plan.roles.values[place]];
        if (itemOf[place] != noIndex) {
            itemOf[place] = rows.items.add(name.empty() ? std::to_string(place + 1) : name);
        }
    }
    if (const auto unrated = std::ranges::count(itemOf, noIndex); unrated > 0) {
        reading.note(Import::tr("Columns left out because they hold no rating: %L1.").arg(unrated));
    }
    return itemOf;
}

} // namespace

RatingRows readWideRatings(Reading& reading, const Plan& plan) {
    WideRows all{.users = RowCells(plan)};
    scanRowsWith<MatrixRowParser>(reading, plan.sheet, reading, plan, all);
    RatingRows& rows = all.rows;
    const Entities users = std::move(all.users).toEntities();
    std::vector<Index> userOf(users.size());
    std::vector<Index> firstRows;
    for (Index row = 0; row < users.size(); ++row) {
        userOf[row] = rows.users.add(users.ids[row]);
        firstRows.resize(rows.users.size(), row);
    }
    rows.userDetails = picked(users, firstRows);
    const std::vector<Index> itemOf = nameItems(reading, plan, rows);
    for (RatingRows::Chunk& chunk : rows.chunks) {
        std::ranges::transform(chunk.users, chunk.users.begin(), [&](Index row) { return userOf[row]; });
        std::ranges::transform(chunk.items, chunk.items.begin(), [&](Index place) { return itemOf[place]; });
    }
    return std::move(rows);
}

} // namespace hazemap::input
