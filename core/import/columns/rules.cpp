#include "core/import/columns/rules.h"

#include "core/import/columns/roles.h"
#include "core/import/columns/trial.h"

namespace hazemap::input {
namespace rules {
namespace {

using enum Role;
using enum Shape;

/// A set of shapes or of roles.
constexpr unsigned of(auto... members) {
    return ((1U << static_cast<unsigned>(members)) | ...);
}

constexpr unsigned everyShape = ~0U;
constexpr unsigned longShapes = of(Ratings, Choices, Events);
constexpr unsigned allRoles = ~0U;
constexpr unsigned ids = of(User, Session, Item);
constexpr unsigned whole = 0;

/// A rule is tried on the column of each of its roles, or once on the whole candidate. As a guide to the points: a name
/// is worth 8, a hint from the cells 3 to 6, and 20 or more settle the matter.
struct Rule {
    std::string_view name;
    unsigned shapes;
    unsigned roles;
    int points;
    bool (*applies)(const Trial&);
};

const std::initializer_list<Rule> table{
    // What the names say.
    {"is given by an option, the first file or the vendor", everyShape, allRoles, 20,
     [](const Trial& t) { return t.file.isKnown(t.column(), t.role); }},
    {"is named for its role", everyShape, ids | of(Rating), 8, [](const Trial& t) { return t.isNamed(); }},
    {"has the surest name for its role", everyShape, ids | of(Rating), 3,
     [](const Trial& t) { return t.isBestNamed(); }},
    {"is named for another role", longShapes, ids | of(Rating), -8,
     [](const Trial& t) { return t.isNamedOtherwise(); }},
    {"user, item and rating are all named", of(Ratings), of(Rating), 10,
     [](const Trial& t) {
         return t.isNamed() && t.hasNamedActor() && t.isNamed(Item) &&
                (t.cells().isNumeric() || !t.file.hasNamed(Session));
     }},
    {"is named as an amount", of(Choices), of(Amount), 4, [](const Trial& t) { return t.isNamed(); }},
    {"has the surest name for an amount", of(Choices), of(Amount), 1, [](const Trial& t) { return t.isBestNamed(); }},
    // Where no name tells, the place does.
    {"stands where that id usually does", longShapes, of(User, Item), 3,
     [](const Trial& t) {
         return !t.isNamed() && t.isInUsualPlace() && !t.isAmongSeveral() &&
                (t.isPlainlyPairs() || t.hasNamedActor() || t.isNamed(Item));
     }},
    {"could be an id, before a number on a scale", of(Ratings), of(User, Item), 1,
     [](const Trial& t) {
         return !t.isPlainlyPairs() && !t.hasNamedActor() && !t.isNamed(Item) && t.isInUsualPlace() &&
                t.soleValue() != noIndex && t.file.cells(t.soleValue()).isScale();
     }},
    {"stands out of the usual order", longShapes, of(User, Item, Rating), -6,
     [](const Trial& t) { return !t.isNamed() && !t.isInUsualPlace(); }},
    {"is one of several unnamed columns that could be it", longShapes, of(User, Item), -5,
     [](const Trial& t) { return t.isAmongSeveral(); }},
    {"is an unnamed user beside a named item and other columns", longShapes, of(User), -8,
     [](const Trial& t) { return t.isAmongSeveral() && t.isNamed(Item); }},
    {"nobody acts", longShapes, whole, -24, [](const Trial& t) { return t.actor() == noIndex; }},
    {"nothing is acted on", longShapes, whole, -14, [](const Trial& t) { return !t.has(Item); }},
    {"nothing is rated", of(Ratings), whole, -10,
     [](const Trial& t) { return !t.has(Rating) && t.file.reading.purpose != Purpose::Pairs; }},
    // How ids repeat.
    {"is an unnamed user who comes back", longShapes, of(User), 2,
     [](const Trial& t) { return !t.isNamed() && t.isInUsualPlace() && !t.cells().isUnique(); }},
    {"is an unnamed user who never comes back", longShapes, of(User), -10,
     [](const Trial& t) {
         return !t.isNamed() && t.cells().isUnique() && !t.options.kind && (t.isLarge() || !t.has(Rating));
     }},
    {"has a row to itself, with several measurements", longShapes, whole, -30,
     [](const Trial& t) {
         return !t.options.kind && t.actor() != noIndex && t.file.cells(t.actor()).isUnique() &&
                t.file.suited(Time).empty() && t.spareMeasurements() >= 2 &&
                (t.isLarge() || !t.isNamed(Rating) || !t.isNamed(Item));
     }},
    {"has a row to itself, beside a number that is not named as an item", longShapes, of(User), -25,
     [](const Trial& t) {
         return !t.options.kind && t.cells().isUnique() && t.file.plan.sheet.isNamed() && t.has(Item) &&
                !t.isNamed(Item) && t.file.cells(t[Item]).isNumeric();
     }},
    {"has a row to itself, as in a catalogue, and no actor is named", longShapes, of(Item), -20,
     [](const Trial& t) {
         return !t.options.kind && t.file.rows > 5 && t.cells().isUnique() && t.file.plan.sheet.isNamed() &&
                !t.hasNamedActor() && (t[User] > t.column() || !t.spare.empty());
     }},
    {"is a session of one row each, where the user has more", longShapes, of(Session), -24,
     [](const Trial& t) {
         return t.isLarge() && t.cells().isUnique() && t.file.hasNamed(User) &&
                t.file.cells(t.file.suited(User)[0]).distinct * 10 < t.file.rows * 9;
     }},
    {"numbers each visitor's sessions, and no visitor is known", longShapes, of(Session), -40,
     [](const Trial& t) {
         return !t.has(User) && !t.file.isKnown(t.column(), Session) && t.cells().isCounter() &&
                contains(lowered(t.name()), "num");
     }},
    {"is known only once signed in, unlike the browser", longShapes, of(User), -8,
     [](const Trial& t) { return t.hasFullerBrowser(); }},
    {"is mostly empty", longShapes, of(User, Item), -3,
     [](const Trial& t) { return t.cells().filled * 2 <= t.file.rows; }},
    {"is the same on every row, or different on each", longShapes, of(Item), -3,
     [](const Trial& t) { return t.isLarge() && (t.cells().distinct == 1 || t.cells().isUnique()); }},
    {"is the same on every row, as a server is", longShapes, of(User), -3,
     [](const Trial& t) { return t.isLarge() && t.cells().distinct == 1; }},
    {"is the key of its row", longShapes, of(Item), -8, [](const Trial& t) { return t.cells().isRowKey(); }},
    {"is constant for each visitor", longShapes, of(Item), -4,
     [](const Trial& t) { return t.file.determines(t.actor(), t.column()); }},
    {"holds addresses, and is unnamed or stands beside the types of events", longShapes, of(Item), 6,
     [](const Trial& t) {
         return t.cells().isAddress() && t.cells().filled * 2 > t.file.rows &&
                (!t.isNamed() || isWordFor(t.file.name(t.file.suited(Item)[0]), Meaning::Type));
     }},
    {"each pair comes once, unlike by chance", of(Ratings, Choices), whole, 4,
     [](const Trial& t) {
         return t.pairsAreKey() && (t.file.suited(Time).empty() || !t.has(Amount) ||
                                    suggests(t.file.name(t[Amount]), Meaning::Pieces) == 0);
     }},
    {"measurements are left over, and no actor is named", longShapes, whole, -8,
     [](const Trial& t) { return !t.hasNamedActor() && t.spareMeasurements() >= 2; }},
    {"prose is left over beside items that never repeat", of(Choices, Events), of(Item), -8,
     [](const Trial& t) { return t.file.text != noIndex && t.cells().isUnique(); }},
    // Ratings and amounts.
    {"is on a scale, and named or the only number", of(Ratings), of(Rating), 3,
     [](const Trial& t) { return t.cells().isScale() && (t.isNamed() || t.soleValue() != noIndex); }},
    {"is on a scale, after two unnamed ids", of(Ratings), of(Rating), 6,
     [](const Trial& t) {
         return t.cells().isScale() && t.isPlainlyPairs() && t.file.naming(t.column(), Amount) == 0 &&
                t.file.naming(t[Item], Item) == 0 && t.spare.empty() && t.column() > std::max(t[User], t[Item]);
     }},
    {"is on a scale, and dated", of(Ratings), of(Rating), 5,
     [](const Trial& t) { return t.cells().isScale() && t.has(Time) && t.soleValue() != noIndex; }},
    {"is not named, where something else explains it", of(Ratings), of(Rating), -4,
     [](const Trial& t) { return !t.isNamed() && t.file.plan.sheet.isNamed() && t.soleValue() == noIndex; }},
    {"is not named, in a file of pairs that names its columns", of(Ratings), of(Rating), -30,
     [](const Trial& t) {
         return !t.isNamed() && t.file.plan.sheet.isNamed() && t.file.reading.purpose == Purpose::Pairs;
     }},
    {"is the same for each item, as its average is", of(Ratings), of(Rating), -20,
     [](const Trial& t) {
         return t.file.determines(t[Item], t.column()) &&
                (t.file.suited(Rating).size() > 1 &&
                 (t.file.isNamed(t.file.suited(Rating)[1], Rating) || t.file.hasNamed(Amount)));
     }},
    {"is the same throughout", of(Ratings), of(Rating), -60, [](const Trial& t) { return t.hasConstantRating(); }},
    {"a rating is the same throughout", of(Choices), whole, 12, [](const Trial& t) { return t.hasConstantRating(); }},
    {"is not named as an amount", of(Choices), of(Amount), -2, [](const Trial& t) { return !t.isNamed(); }},
    {"is 0 or 1, and so says whether there was a choice", of(Choices), of(Amount), 3,
     [](const Trial& t) {
         return t.options.kind && t.cells().lowest == 0 && t.cells().highest == 1 && t.cells().isInteger() &&
                (t.soleValue() != noIndex || t.file.isNamed(t.column(), Rating));
     }},
    {"is the only number, and has the long tail of a count", of(Choices), of(Amount), 3,
     [](const Trial& t) {
         return !t.isNamed() && t.soleValue() != noIndex && t.cells().hasLongTail() &&
                !t.file.isNamed(t.column(), Rating);
     }},
    {"the only number is left unexplained", of(Choices), whole, -3,
     [](const Trial& t) {
         return !t.has(Amount) && t.soleValue() != noIndex && !t.file.cells(t.soleValue()).isScale();
     }},
    {"an unnamed number between the ids and the time is left unexplained", of(Events), of(Time), -8,
     [](const Trial& t) {
         return !t.file.plan.sheet.isNamed() && t.soleValue() < t.column() && !t.file.cells(t.soleValue()).isScale();
     }},
    // Order.
    {"sessions or times give an order", of(Events), whole, 8,
     [](const Trial& t) { return t.has(Session) || t.has(Time); }},
    {"a vendor of analytics wrote it", of(Events), whole, 20,
     [](const Trial& t) { return !t.file.plan.known.vendor.empty(); }},
    {"an option is about order", of(Events), whole, 8,
     [](const Trial& t) {
         return t.options.timeColumn == u"none" || t.options.sessionColumn == u"none" || t.options.collapseRepeats ||
                t.options.minimumLength > 1 || t.options.ordered.has_value();
     }},
    {"nothing gives an order", of(Choices), whole, 3, [](const Trial& t) { return !t.has(Session) && !t.has(Time); }},
    {"items are steps or often repeat, and have no amount", of(Choices), of(Item), -6,
     [](const Trial& t) {
         return !t.options.kind && !t.isNamed(Amount) && (!t.has(Amount) || t.soleValue() == noIndex) &&
                !t.hasConstantRating() && (t.pairsRepeat() || namesSteps(t.name()));
     }},
    {"is a moment", longShapes, of(Time), 6,
     [](const Trial& t) {
         return t.cells().mostly(t.cells().datesWithClock) ||
                (t.cells().isEpoch() && (t.isNamed() || (t.cells().isRecentEpoch() && t.file.content.size() > 2)));
     }},
    {"is a date", longShapes, of(Time), 2,
     [](const Trial& t) {
         return t.cells().isDate() ? !t.cells().mostly(t.cells().datesWithClock)
                                   : !timePartsAfter(t.file.plan, t.column()).empty();
     }},
    {"is a date, with a clock or a rank to refine it", longShapes, of(Time), 3,
     [](const Trial& t) {
         return (t.cells().isDate() ? t.cells().datesWithClock == 0 && t.hasClockOrRank()
                                    : t.hasClockOrRank() && !timePartsAfter(t.file.plan, t.column()).empty());
     }},
    {"is named as a time", longShapes, of(Time), 2,
     [](const Trial& t) { return t.isNamed() || !timePartsAfter(t.file.plan, t.column()).empty(); }},
    {"is a number that is named as a time", longShapes, of(Time), 4,
     [](const Trial& t) { return t.isNamed() && t.cells().isNumeric() && !t.cells().isEpoch(); }},
    {"is named as a rank", of(Events), of(Time), 5,
     [](const Trial& t) { return t.cells().isNumeric() && suggests(t.name(), Meaning::Rank) > 0; }},
    {"is a large number that nothing marks as a time", longShapes, of(Time), -12,
     [](const Trial& t) {
         return t.cells().isEpoch() && !t.isNamed() && (!t.cells().isRecentEpoch() || t.isNamedOtherwise());
     }},
    {"is a rank, which ratings do not have", of(Ratings), of(Time), -8,
     [](const Trial& t) { return !t.isNamed() && t.cells().isNumeric() && suggests(t.name(), Meaning::Rank) > 0; }},
    {"is named as a duration", longShapes, of(Time), -20,
     [](const Trial& t) { return t.file.naming(t.column(), Amount) > wholeName; }},
    {"is not the time of the event, by its name", longShapes, of(Time), -1,
     [](const Trial& t) { return namesOtherTime(t.name()); }},
    {"stands before the item, where ratings never have it", of(Ratings), of(Time), -14,
     [](const Trial& t) { return !t.file.plan.sheet.isNamed() && t.column() > t[User] && t.column() < t[Item]; }},
    {"is a user's own date", longShapes, of(Time), -1,
     [](const Trial& t) { return !t.has(Session) && t.file.determines(t[User], t.column()); }},
    // A whole user, sequence, document or observation in each row.
    {"most columns hold the same states", of(States), whole, 30,
     [](const Trial& t) { return t.file.states.size() * 2 > t.file.plan.sheet.width() && !t.file.hasNamed(Rating); }},
    {"the chosen columns hold texts", of(States), whole, 60,
     [](const Trial& t) {
         return std::ranges::any_of(t.file.plan.roles.values,
                                    [&t](Index value) { return t.file.cells(value).isText(); });
     }},
    {"many columns are to be sequences, and none is a time", of(States), whole, 12,
     [](const Trial& t) {
         return t.options.kind == DataKind::Sequences && t.file.plan.sheet.width() > 4 && t.file.suited(Time).empty() &&
                !t.file.hasNamed(Item);
     }},
    {"a column holds joined steps", of(Steps), whole, 26,
     [](const Trial& t) {
         return t.file.steps != noIndex && (!t.file.hasNamed(Item) || t.file.suited(Item)[0] == t.file.steps ||
                                            t.file.cells(t.file.suited(Item)[0]).isRowKey());
     }},
    {"the steps belong to a named visitor or session", of(Steps), whole, 30,
     [](const Trial& t) {
         return t.file.steps != noIndex && t.file.isNamed(t.file.steps, Item) &&
                t.file.suited(Item)[0] == t.file.steps && (t.file.hasNamed(User) || t.file.hasNamed(Session)) &&
                !t.file.hasNamed(Rating);
     }},
    {"a column holds prose", of(Documents), whole, 18, [](const Trial& t) { return t.file.text != noIndex; }},
    {"many measurements stand beside the prose", of(Documents), whole, -14,
     [](const Trial& t) { return t.file.measurements.size() >= 4; }},
    {"most rows have no prose", of(Documents), whole, -10,
     [](const Trial& t) { return t.file.text != noIndex && t.file.cells(t.file.text).filled * 2 < t.file.rows; }},
    {"the prose is a few texts over and over", of(Documents), whole, -8,
     [](const Trial& t) { return t.file.text != noIndex && t.file.cells(t.file.text).distinct * 20 < t.file.rows; }},
    {"some column is a measurement", of(Matrix, Table), whole, 4,
     [](const Trial& t) { return !t.file.measurements.empty(); }},
    {"most columns are measurements", of(Matrix, Table), whole, 4,
     [](const Trial& t) {
         return t.file.measurements.size() >= 2 && t.file.measurements.size() * 2 >= t.file.plan.sheet.width();
     }},
    {"many columns are measurements", of(Matrix, Table), whole, 4,
     [](const Trial& t) { return t.file.measurements.size() >= 4; }},
    {"several measurements have fractions", of(Matrix, Table), whole, 3,
     [](const Trial& t) { return t.fractionalMeasurements() >= 2; }},
    {"hardly any column is a measurement", of(Matrix, Table), whole, -3,
     [](const Trial& t) {
         return t.file.measurements.size() < 3 && t.file.measurements.size() * 3 < t.file.content.size();
     }},
    {"the rows look like those of a log", of(Matrix, Table), whole, -13,
     [](const Trial& t) { return t.looksLikeLog() || t.hasJoinedColumns(); }},
    {"only an option could make these numbers ratings", of(Matrix), whole, -8,
     [](const Trial& t) { return !t.options.kind && !t.options.layout && !t.isSparseScale(); }},
    {"the columns are too few for a matrix", of(Matrix), whole, -30,
     [](const Trial& t) {
         return !t.options.layout && t.file.plan.roles.values.empty() && t.file.plan.sheet.width() <= 4 &&
                (!t.file.plan.sheet.hasHeader || !t.file.name(0).empty() || t.file.plan.sheet.width() <= 2);
     }},
    {"the columns are those of pairs, by their names", of(Matrix), whole, -12,
     [](const Trial& t) {
         return t.file.hasNamed(Item) || t.file.hasNamed(Rating) ||
                (t.file.plan.sheet.width() <= 5 && t.file.plan.sheet.width() > 2 && t.file.name(0).empty() &&
                 t.file.name(1) == "0");
     }},
};

} // namespace
} // namespace rules

int scoreOf(const Evidence& file, const Candidate& candidate) {
    Trial trial(file, candidate);
    int score = 0;
    for (const rules::Rule& rule : rules::table) {
        if ((rule.shapes & rules::of(candidate.shape)) == 0) {
            continue;
        }
        score += rule.roles == rules::whole && rule.applies(trial) ? rule.points : 0;
        for (const Role role : everyRole) {
            trial.role = role;
            score +=
                (rule.roles & rules::of(role)) != 0 && candidate.has(role) && rule.applies(trial) ? rule.points : 0;
        }
    }
    return score;
}

bool isBlindGuess(const Evidence& file, const Candidate& candidate, Role role) {
    if (!candidate.isLong() || (role == Role::User && candidate.has(Role::Session)) ||
        (role == Role::Rating && (candidate.shape != Shape::Ratings || file.reading.purpose == Purpose::Pairs))) {
        return false;
    }
    Trial trial(file, candidate);
    trial.role = role;
    if (!candidate.has(role) || trial.isNamedOtherwise()) {
        return !candidate.has(role) || role != Role::Rating;
    }
    // Once the kind is given, a narrow file without names is read by the usual order.
    const bool followsCustom = !file.plan.sheet.isNamed() && file.reading.options.kind &&
                               (candidate.shape == Shape::Ratings || trial.spare.size() <= 3);
    const bool hasAddresses = role == Role::Item && trial.cells().isAddress();
    return trial.isAmongSeveral() && !hasAddresses && !followsCustom;
}

} // namespace hazemap::input
