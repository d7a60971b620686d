#include "core/import/columns/trial.h"

#include "core/import/columns/roles.h"

namespace hazemap::input {

Trial::Trial(const Evidence& evidence, const Candidate& candidate)
    : Candidate(candidate), file(evidence), options(file.reading.options),
      spare(filtered(file.content, [this](Index other) { return !uses(other); })) {}

bool Trial::isBestNamed() const {
    const int own = file.naming(column(), role);
    return file.isKnown(column(), role) ||
           (own > wholeName && std::ranges::none_of(file.suited(role), [&](Index other) {
                return file.naming(other, role) > own && (!file.cells(other).isRowKey() || role != Role::Item);
            }));
}

bool Trial::isNamedOtherwise() const {
    const auto isWord = [this](Role other) { return file.naming(column(), other) > wholeName; };
    return !file.isKnown(column(), role) && !isWord(role) && std::ranges::any_of(everyRole, isWord);
}

bool Trial::isInUsualPlace() const {
    return (spare.empty() || spare[0] > column()) &&
           std::ranges::none_of(std::array{Role::Item, Role::Rating, Role::Amount}, [this](Role later) {
               return later > role && (*this)[later] < column() && !isNamed(later);
           });
}

bool Trial::isAmongSeveral() const {
    if (isNamed()) {
        return false;
    }
    if (file.plan.sheet.isNamed() && role == Role::User && isNamed(Role::Item) && !isNamed(Role::Rating)) {
        return !spare.empty();
    }
    if (file.plan.sheet.isNamed()) {
        return std::ranges::any_of(spare, [this](Index other) {
            return role == Role::Rating ? file.cells(other).isNumeric()
                                        : file.cells(other).couldBeIds() && file.naming(other, Role::Amount) == 0;
        });
    }
    // Without names, one more column may follow the ids: a number, or in a log anything.
    const bool hasRoom = !has(Role::Rating) && !has(Role::Amount) && !spare.empty() &&
                         (has(Role::Time) || file.cells(spare[0]).isNumeric());
    return spare.size() > (hasRoom ? 1U : 0U);
}

bool Trial::hasFullerBrowser() const {
    return cells().filled < file.rows && !file.isKnown(column(), role) &&
           std::ranges::any_of(
               file.columns,
               [this](Index other) {
                   return file.cells(other).filled > cells().filled && isWordFor(file.name(other), Meaning::Browser);
               });
}

bool Trial::pairsAreKey() const {
    constexpr double fewestByChance = 10;
    if (!has(Role::User) || !has(Role::Item) || has(Role::Session)) {
        return false;
    }
    const Evidence::Pairing& pairs = file.pairing(actor(), (*this)[Role::Item]);
    const bool isGrid =
        pairs.distinct * 10 > file.cells(actor()).distinct * file.cells((*this)[Role::Item]).distinct * 9;
    return !isGrid && pairs.repeatsByChance >= fewestByChance &&
           static_cast<double>(file.rows - pairs.distinct) * 5 < pairs.repeatsByChance;
}

bool Trial::pairsRepeat() const {
    return actor() != noIndex && has(Role::Item) &&
           file.pairing(actor(), (*this)[Role::Item]).distinct * 10 < file.rows * 9;
}

bool Trial::isPlainlyPairs() const {
    return has(Role::User) && has(Role::Item) &&
           (!file.plan.sheet.isNamed() || has(Role::Time) || pairsAreKey() ||
            (file.cells((*this)[Role::User]).isText() && file.cells((*this)[Role::Item]).isText()));
}

Index Trial::soleValue() const {
    const Index own = has(Role::Rating) ? (*this)[Role::Rating] : (*this)[Role::Amount];
    const Index value = own != noIndex ? own : firstOf(spare);
    const bool isAlone = spare.size() == (own != noIndex ? 0U : 1U) && !has(Role::Session) && has(Role::Item);
    return isAlone && file.cells(value).isNumeric() &&
                   (file.cells(value).distinct > 1 || !file.plan.sheet.isNamed() ||
                    file.isNamed(value, Role::Rating)) &&
                   file.naming(value, Role::Amount) == 0 && suggests(file.name(value), Meaning::Amount) == 0 &&
                   !namesCode(file.name(value)) && !isWordFor(file.name(value), Meaning::Rank)
               ? value
               : noIndex;
}

bool Trial::hasConstantRating() const {
    const Index value = has(Role::Rating)             ? (*this)[Role::Rating]
                        : file.hasNamed(Role::Rating) ? file.suited(Role::Rating)[0]
                                                      : soleValue();
    const bool isRating = value != noIndex &&
                          (file.isNamed(value, Role::Rating) ||
                           (!file.plan.sheet.isNamed() && value < (*this)[Role::Time] && file.cells(value).isScale()));
    return !options.kind && isRating && file.cells(value).highest > 0 && file.isConstant(value);
}

std::size_t Trial::spareMeasurements() const {
    return static_cast<std::size_t>(std::ranges::count_if(file.measurements, [this](Index other) {
        return !uses(other) || (other == (*this)[Role::Amount] && !isNamed(Role::Amount)) ||
               (other == (*this)[Role::Rating] && !isNamed(Role::Rating));
    }));
}

bool Trial::hasClockOrRank() const {
    return std::ranges::any_of(file.columns, [this](Index other) {
        return file.cells(other).isClock() ||
               (has(Role::Session) && file.cells(other).isInteger() && isWordFor(file.name(other), Meaning::Rank));
    });
}

bool Trial::isSparseScale() const {
    const auto values = std::span(file.plan.profiles).subspan(1);
    std::size_t filled = 0;
    for (const Profile& other : values) {
        filled += other.filled;
    }
    return values.size() >= 4 && filled * 3 < values.size() * file.rows * 2 &&
           std::ranges::all_of(values, [](const Profile& other) { return other.isScale() || other.filled == 0; });
}

bool Trial::looksLikeLog() const {
    const auto any = [this](auto test) {
        return std::ranges::any_of(file.columns, [&](Index other) { return test(file.cells(other)); });
    };
    const Profile& first = file.cells(0);
    if (!file.plan.sheet.isNamed() &&
        (any(std::mem_fn(&Profile::isEpoch)) ||
         (first.isInteger() && first.highest > 10'000 && first.distinct * 2 < first.rows))) {
        return true;
    }
    const auto repeats = [this](Role who) { return file.hasNamed(who) && !file.cells(file.suited(who)[0]).isUnique(); };
    const bool timed = any(
        [](const Profile& other) { return other.mostly(other.datesWithClock) || other.isClock() || other.isEpoch(); });
    const bool revisits =
        any([](const Profile& other) { return other.isAddress() && other.distinct * 2 < other.filled; });
    return (timed && revisits) ||
           ((repeats(Role::User) || repeats(Role::Session)) && !file.suited(Role::Time).empty()) ||
           (timed && any([](const Profile& other) { return other.isText() && other.distinct * 2 < other.filled; }) &&
            fractionalMeasurements() == 0);
}

bool Trial::hasJoinedColumns() const {
    constexpr std::size_t fewestKeys = 20;
    static constexpr std::size_t mostJudged = 30;
    const auto few = [](const std::vector<Index>& all) {
        return std::span(all).first(std::min(all.size(), mostJudged));
    };
    const Index date = firstOf(filtered(file.suited(Role::Time), [this](Index other) {
        return file.cells(other).isDate() || file.cells(other).isRecentEpoch();
    }));
    return date != noIndex && std::ranges::any_of(few(file.content), [&](Index key) {
               const auto follows = [&](Index other) {
                   return other != key && file.cells(other).distinct >= fewestKeys && file.determines(key, other);
               };
               return file.cells(key).couldBeIds() && file.cells(key).distinct >= fewestKeys &&
                      (follows(date) || std::ranges::any_of(few(file.measurements), follows));
           });
}

std::size_t Trial::fractionalMeasurements() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(file.measurements, [this](Index other) { return !file.cells(other).isInteger(); }));
}

} // namespace hazemap::input
