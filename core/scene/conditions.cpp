#include "core/scene/conditions.h"
#include "core/data/indices.h"
#include "core/explore/funnel.h"
#include "core/kinds/kind.h"
#include "core/output/text.h"
#include "core/settings/setting_values.h"

#include <QRegularExpression>
#include <map>
#include <ranges>
#include <utility>

namespace hazemap {

namespace {

using RowTest = std::function<bool(Index)>;

QStringList eventNames(const Sequences& visits) {
    return textsIn(visits.types) + textsIn(visits.symbols);
}

/// What `has:` can name.
QStringList contentNames(const Dataset& data, Side side) {
    if (const Sequences* visits = pathsOf(data)) {
        return eventNames(*visits);
    }
    if (const Documents* documents = textsOf(data)) {
        return textsIn(documents->words);
    }
    return pairsOf(data) != nullptr && side == Side::Users
               ? textsIn(pairsOf(data)->items.labels) + textsIn(pairsOf(data)->items.ids)
               : QStringList();
}

QStringList propertyNames(const Dataset& data, Side side) {
    QStringList names = numbersOf(data) != nullptr ? textsIn(numbersOf(data)->columns) : QStringList{"length"};
    for (const Attribute& attribute : rowsOf(data, side).attributes) {
        names << fromUtf8(attribute.name);
    }
    if (const Sequences* visits = pathsOf(data)) {
        for (const auto& [name, known] : {std::pair("seconds", !visits->eventSeconds.empty()),
                                          {"start", !visits->startTimes.empty()},
                                          {"visitor", !visits->visitorOf.empty()}}) {
            if (known) {
                names << name;
            }
        }
    }
    return names << "id" << "region";
}

UserError unknown(const QString& form, const QString& name, const QStringList& known) {
    return UserError((form.arg(name) + u' ' + suggestion(name, known)).trimmed());
}

RowTest eventTest(const Sequences& visits, const QString& verb, const QString& name) {
    const EventMatcher event(visits, name.toStdString());
    std::vector<bool> inFolder(visits.symbols.size());
    if (const QString folder = name.chopped(name.endsWith(u'…') || name.endsWith(u'*') ? 1 : 0);
        !event.isKnown() && folder.endsWith(u'/')) {
        for (Index symbol = 0; symbol < inFolder.size(); ++symbol) {
            inFolder[symbol] = fromUtf8(visits.symbols[symbol]).startsWith(folder);
        }
    }
    if (std::ranges::count(inFolder, true) == 0) {
        checkedEvents(visits, {name});
    }
    return [&visits, event, inFolder, starts = verb == u"starts", ends = verb == u"ends"](Index row) {
        const Offset first = visits.events.offsets[row];
        const Offset end = visits.events.offsets[row + 1];
        return first < end && std::ranges::any_of(
                                  std::views::iota(ends ? end - 1 : first, starts ? first + 1 : end),
                                  [&](Offset at) { return event.matches(at) || inFolder[visits.events.entries[at]]; });
    };
}

RowTest contentTest(const ConditionScope& scope, const QString& verb, const QString& name) {
    if (const Sequences* visits = pathsOf(scope.data)) {
        return eventTest(*visits, verb, name);
    }
    const QStringList known = contentNames(scope.data, scope.side);
    if (verb != u"has" || known.empty()) {
        throw UserError(CoreText::tr("“%1:” does not apply to these rows.").arg(verb));
    }
    const qsizetype found = known.indexOf(textsOf(scope.data) != nullptr ? name.toLower() : name);
    if (found < 0) {
        throw unknown(CoreText::tr("No row has “%1”."), name, known);
    }
    const SparseRows& matrix =
        textsOf(scope.data) != nullptr ? textsOf(scope.data)->counts : pairsOf(scope.data)->byUser;
    return [&matrix, column = static_cast<Index>(found % matrix.columnCount)](Index row) {
        return std::ranges::binary_search(matrix.columnsOf(row), column);
    };
}

/// Each row has any number of `texts`.
RowTest textTest(const StringList& texts, std::function<std::span<const Index>(const Index& row)> textsOfRow,
                 const QString& relation, const QString& value) {
    if (relation != u"=" && relation != u"~") {
        throw UserError(CoreText::tr("Only numbers can be compared with %1.").arg(relation));
    }
    std::vector<bool> wanted(texts.size());
    const std::string exact = value.toStdString();
    for (Index text = 0; text < texts.size(); ++text) {
        wanted[text] =
            relation == u"=" ? texts[text] == exact : fromUtf8(texts[text]).contains(value, Qt::CaseInsensitive);
    }
    if (std::ranges::count(wanted, true) == 0) {
        throw unknown(CoreText::tr("No row has “%1”."), value, textsIn(texts));
    }
    return [wanted, textsOfRow = std::move(textsOfRow)](Index row) {
        return std::ranges::any_of(textsOfRow(row), [&wanted](Index text) { return text != noIndex && wanted[text]; });
    };
}

RowTest numberTest(std::function<double(Index)> numberOf, const QString& relation, const QString& value,
                   bool isDate = false) {
    const auto date = isDate ? parseDate(value) : std::nullopt;
    const std::optional<double> bar =
        date ? std::optional(static_cast<double>(date->toSecsSinceEpoch())) : parseNumber(value);
    if (!bar || relation == u"~") {
        throw UserError(
            (isDate ? CoreText::tr("“%1” is no date such as 2024-03-31.") : CoreText::tr("“%1” is no number."))
                .arg(value));
    }
    if (date && relation == u"=" && !value.contains(u':')) {
        constexpr double secondsPerDay = 86'400;
        return [numberOf = std::move(numberOf), day = *bar](Index row) {
            return numberOf(row) >= day && numberOf(row) < day + secondsPerDay;
        };
    }
    return [numberOf = std::move(numberOf), bar = *bar, below = relation.contains(u'<'),
            equal = relation.contains(u'='), above = relation.contains(u'>')](Index row) {
        const double number = numberOf(row);
        return (below && number < bar) || (equal && number == bar) || (above && number > bar);
    };
}

/// The user's own columns come before the built-in names.
RowTest propertyTest(const ConditionScope& scope, const QString& name, const QString& relation, const QString& value) {
    const Dataset& data = scope.data;
    const Entities& rows = rowsOf(data, scope.side);
    const QStringList known = propertyNames(data, scope.side);
    const auto isNamed = [&name](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; };
    if (std::ranges::none_of(known, isNamed)) {
        throw unknown(CoreText::tr("Nothing is called “%1”."), name, known);
    }
    const auto attribute =
        std::ranges::find_if(rows.attributes, isNamed, [](const Attribute& one) { return fromUtf8(one.name); });
    if (isNamed("region") &&
        (attribute == rows.attributes.end() ||
         (parseInteger(value) && !attribute->isNumeric() && attribute->levels.find(value.toStdString()) == noIndex))) {
        if (!scope.regionOfRow) {
            throw UserError(CoreText::tr("Only a trained project has regions."));
        }
        return numberTest([regions = scope.regionOfRow()](
                              Index row) { return regions[row] == noIndex ? unmeasured : regions[row] + 1.0; },
                          relation, value);
    }
    if (attribute != rows.attributes.end()) {
        return attribute->isNumeric()
                   ? numberTest([attribute](Index row) { return attribute->numbers[row]; }, relation, value)
                   : textTest(
                         attribute->levels, [attribute](Index row) { return attribute->levelsOfRow[row]; }, relation,
                         value);
    }
    if (const auto column = std::ranges::find_if(known, isNamed) - known.begin();
        numbersOf(data) != nullptr && std::cmp_less(column, numbersOf(data)->columns.size())) {
        return numberTest([&table = *numbersOf(data), column](Index row) { return table.values(row, column); },
                          relation, value);
    }
    if (isNamed("id")) {
        return textTest(rows.ids, [](const Index& row) { return std::span(&row, 1); }, relation, value);
    }
    if (isNamed("length")) {
        return numberTest([lengths = kindFor(data).activity(data, scope.side)](Index row) { return lengths[row]; },
                          relation, value);
    }
    const Sequences& visits = *pathsOf(data);
    if (isNamed("visitor")) {
        return textTest(
            visits.visitors, [&visits](Index row) { return std::span(&visits.visitorOf[row], 1); }, relation, value);
    }
    return numberTest([&visits, isStart = isNamed("start")](
                          Index row) { return isStart ? visits.startTimes[row] : secondsOf(visits, row); },
                      relation, value, isNamed("start"));
}

QRegularExpressionMatch parsed(const QString& condition) {
    static const QRegularExpression form(QStringLiteral(
        R"(^\s*(?<not>(?:not:\s*)*)(?:(?<verb>has|starts|ends):\s*(?<what>.+?)|(?<name>.+?)\s*(?<relation><=|>=|[=~<>])\s*(?<value>.+?))\s*$)"));
    return form.match(condition);
}

} // namespace

Chip chipOf(const QString& condition, const ConditionScope& scope) {
    const QRegularExpressionMatch parts = parsed(condition);
    if (!parts.hasMatch()) {
        throw UserError(CoreText::tr("“%1” is no condition such as has:PAGE or NAME=VALUE.").arg(condition) + u' ' +
                        suggestion(condition, conditionSuggestions(scope.data)));
    }
    const RowTest holds =
        parts.hasCaptured(u"verb")
            ? contentTest(scope, parts.captured(u"verb"), parts.captured(u"what"))
            : propertyTest(scope, parts.captured(u"name"), parts.captured(u"relation"), parts.captured(u"value"));
    std::vector<Index> rows = firstIndices(rowsOf(scope.data, scope.side).size());
    std::erase_if(rows, std::not_fn(std::cref(holds)));
    return {condition.trimmed(), scope.side, std::make_shared<const std::vector<Index>>(std::move(rows)),
            parts.captured(u"not").count(u':') % 2 == 1};
}

Side sideOf(const QString& condition, const Dataset& data) {
    const auto has = [&, name = parsed(condition).captured(u"name")](Side side) {
        return propertyNames(data, side).contains(name, Qt::CaseInsensitive);
    };
    return has(Side::Items) && !has(Side::Users) ? Side::Items : Side::Users;
}

QStringList conditionSuggestions(const Dataset& data) {
    constexpr qsizetype mostValues = 2000;
    QStringList all;
    for (const QString& name : contentNames(data, Side::Users).mid(0, mostValues)) {
        all << "has:" + name << "not:has:" + name;
        if (pathsOf(data) != nullptr) {
            all << "starts:" + name << "ends:" + name;
        }
    }
    for (const Side side : sidesOf(data)) {
        QStringList others = propertyNames(data, side);
        for (const Attribute& attribute : rowsOf(data, side).attributes) {
            for (const QString& level : textsIn(attribute.levels).mid(0, mostValues)) {
                all << fromUtf8(attribute.name) + u'=' + level;
            }
            others.removeAll(attribute.isNumeric() ? QString() : fromUtf8(attribute.name));
        }
        for (const QString& name : others) {
            all << name + (name == u"id" || name == u"visitor" || name == u"region" ? u'=' : u'>');
        }
    }
    all.removeDuplicates();
    return all;
}

QString conditionOf(const Trait& trait) {
    using enum Trait::Kind;
    const QString name = fromUtf8(trait.name);
    const QString between =
        shortestText(QString::number(std::midpoint(trait.inside, trait.outside), 'g', 4).toDouble());
    const std::map<Trait::Kind, QString> conditions{{Category, fromUtf8(trait.group) + u'=' + name},
                                                    {High, name + u'>' + between},
                                                    {Low, name + u'<' + between},
                                                    {Favourite, "has:" + name},
                                                    {Symbol, "has:" + name},
                                                    {Entry, "starts:" + name},
                                                    {Exit, "ends:" + name},
                                                    {Bounce, "length=1"}};
    return conditions.contains(trait.kind) ? conditions.at(trait.kind) : QString();
}

std::vector<std::string> checkedEvents(const Sequences& visits, const QStringList& names) {
    std::vector<std::string> events;
    for (const QString& name : names) {
        if (!EventMatcher(visits, events.emplace_back(name.toStdString())).isKnown()) {
            throw unknown(CoreText::tr("No visit reaches “%1”."), name, eventNames(visits));
        }
    }
    return events;
}

QStringList stepsIn(const Sequences& visits, const QString& list) {
    QStringList steps = list.split(u',');
    std::ranges::transform(steps, steps.begin(), [](const QString& step) { return step.trimmed(); });
    steps.removeAll(QString());
    checkedEvents(visits, steps);
    return steps;
}

} // namespace hazemap
