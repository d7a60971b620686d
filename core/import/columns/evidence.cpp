#include "core/import/columns/evidence.h"

#include "core/import/columns/roles.h"
#include "core/import/columns/spelling.h"
#include "core/import/columns/whole_rows.h"
#include "core/import/input_limits.h"

namespace hazemap::input {
namespace {

constexpr std::array meaningOfRole{Meaning::User,   Meaning::Session,  Meaning::Item,
                                   Meaning::Rating, Meaning::Quantity, Meaning::Time};
constexpr std::array optionOfRole{&ReadOptions::userColumn,   &ReadOptions::sessionColumn, &ReadOptions::itemColumn,
                                  &ReadOptions::ratingColumn, &ReadOptions::amountColumn,  &ReadOptions::timeColumn};

} // namespace

Evidence::Evidence(const Reading& state, const Plan& planned)
    : reading(state), plan(planned), rows(plan.sheet.sample.records.size()), columns(readColumns(reading, plan)),
      measurements(filtered(columns, [this](Index column) { return isMeasurement(plan, column); })),
      states(findStateColumns(plan, columns, reading.options.kind == DataKind::Sequences)),
      steps(findStepsColumn(plan)), text(findTextColumn(plan, columns)),
      naming_(std::min(plan.sheet.width(), mostKeys)) {
    std::erase_if(columns,
                  [this](Index column) { return column >= naming_.size() || column == plan.sheet.fileColumn; });
    content = filtered(columns, [this](Index column) {
        const Profile& profile = cells(column);
        return profile.filled > 0 && !profile.isDate() && !profile.isClock() && !profile.isProse() &&
               !namesNeighbour(column) &&
               (!profile.countsRows || (column == 0 && !plan.sheet.hasHeader && plan.sheet.width() <= 3)) &&
               !profile.isRowKey();
    });
    const bool hasUser =
        std::ranges::any_of(columns, [this](Index column) { return isWordFor(name(column), Meaning::User); });
    for (const Role role : everyRole) {
        const auto index = static_cast<std::size_t>(role);
        known_[role] = knownColumn(role);
        for (const Index column : columns) {
            naming_[column][index] = suggests(name(column), meaningOfRole[index]);
            // Beside a user, a device is that user's browser. Alone, it may be a sensor.
            if (role == Role::User && hasUser && isWordFor(name(column), Meaning::Browser)) {
                naming_[column][index] = std::max(naming_[column][index], wholeName + 1);
            }
        }
        suited_[index] = filtered(columns, [&](Index column) { return isKnown(column, role) || suits(column, role); });
        std::ranges::stable_sort(suited_[index], std::greater(),
                                 [&](Index column) { return std::pair(isKnown(column, role), naming(column, role)); });
    }
}

bool Evidence::namesNeighbour(Index column) const {
    return column > 0 && cells(column).isText() && cells(column).distinct > 20 && cells(column - 1).couldBeIds() &&
           determines(column - 1, column) && determines(column, column - 1);
}

std::optional<Index> Evidence::given(Role role) const {
    const QString& option = reading.options.*optionOfRole[static_cast<std::size_t>(role)];
    return option.isEmpty() ? std::nullopt : std::optional(option == u"none" ? noIndex : known_[role]);
}

Index Evidence::knownColumn(Role role) const {
    const auto option = optionOfRole[static_cast<std::size_t>(role)];
    if (!(reading.options.*option).isEmpty()) {
        return findColumn(plan.sheet, reading.options.*option);
    }
    // A position means nothing in a file that names its columns.
    const QString& hint = reading.hints.*option;
    if (const Index column = findColumn(plan.sheet, hint);
        column != noIndex && plan.sheet.isNamed() == (hint.toUInt() == 0)) {
        return column;
    }
    const KnownExport& known = plan.known;
    return role == Role::User      ? firstOf(known.visitor)
           : role == Role::Session ? firstOf(known.session)
           : role == Role::Item    ? firstOf(known.page)
           : role == Role::Time    ? firstOf(known.time)
                                   : noIndex;
}

int Evidence::naming(Index column, Role role) const {
    return column < naming_.size() ? naming_[column][static_cast<std::size_t>(role)] : 0;
}

bool Evidence::suits(Index column, Role role) const {
    const Profile& profile = cells(column);
    const bool named = naming(column, role) > 0;
    const bool isContent = std::ranges::binary_search(content, column);
    // Under such a name, a huge number with a point is an id in two parts, as web analytics makes them.
    const bool holdsIds = profile.couldBeIds() || (named && profile.isNumeric() && profile.highest > 1e6);
    switch (role) {
    case Role::Session:
        return named && holdsIds && profile.filled * 2 > rows;
    case Role::User:
    case Role::Item:
        return holdsIds && (named || isContent);
    case Role::Rating:
        // Ratings that are not numbers deserve an error, not to be taken for a log.
        return profile.isNumeric() ? named || isContent : named && profile.filled > 0 && !profile.isDate();
    case Role::Amount:
        return profile.isNumeric() &&
               (named || (isContent && !namesCode(name(column)) && (profile.hasLongTail() || profile.highest == 1)));
    case Role::Time:
        break;
    }
    return profile.isDate() || (named && profile.filled > 0) || (profile.isEpoch() && !namesCode(name(column))) ||
           (profile.isNumeric() && suggests(name(column), Meaning::Rank) > 0) || !timePartsAfter(plan, column).empty();
}

const Evidence::Coding& Evidence::coding(Index column) const {
    Coding& found = codings_[column];
    if (found.codes.empty()) {
        Dictionary seen;
        std::vector<double> uses(rows);
        for (const Record& record : plan.sheet.sample.records) {
            found.matches += uses[found.codes.emplace_back(seen.add(record[column]))]++;
        }
    }
    return found;
}

const Evidence::Pairing& Evidence::pairing(Index first, Index second) const {
    const auto [entry, isNew] = pairings_.try_emplace(std::minmax(first, second));
    if (isNew) {
        const Coding& one = coding(first);
        const Coding& other = coding(second);
        std::vector<std::size_t> pairs(rows);
        std::ranges::transform(one.codes, other.codes, pairs.begin(),
                               [this](Index a, Index b) { return a * rows + b; });
        std::ranges::sort(pairs);
        const double couples = static_cast<double>(rows * (rows - 1)) / 2;
        entry->second = {rows - std::ranges::unique(pairs).size(),
                         one.matches * other.matches / std::max(couples, 1.0)};
    }
    return entry->second;
}

bool Evidence::determines(Index key, Index column) const {
    constexpr std::size_t fewestRepeats = 10;
    if (key == noIndex || column == noIndex || cells(column).distinct < 2) {
        return false;
    }
    const std::size_t keys = pairing(key, key).distinct;
    return rows - keys >= fewestRepeats &&
           (pairing(key, column).distinct - keys) * 20 <= std::min(rows - keys, 2 * keys);
}

bool Evidence::isConstant(Index column) const {
    const auto [entry, isNew] = constant_.try_emplace(column);
    if (isNew) {
        entry->second = isConstantColumn(reading, plan.sheet, column, cells(column));
    }
    return entry->second;
}

} // namespace hazemap::input
