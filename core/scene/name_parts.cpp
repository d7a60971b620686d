#include "core/scene/name_parts.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"

#include <QRegularExpression>
#include <ranges>

namespace hazemap {

namespace {

constexpr qsizetype mostLandmarks = 4;

/// Such a value says nothing of a group, however many share it.
bool isCode(const QString& name) {
    static const QRegularExpression code(
        QStringLiteral(R"((^|[\W_])(column \d+|id|code|zip|zipcode|postcode|isbn|date|time|timestamp)([\W_]|$))"),
        QRegularExpression::CaseInsensitiveOption);
    return code.match(name).hasMatch();
}

/// Whether the columns are only numbered, as the dimensions of an embedding are.
bool areNumbered(const StringList& columns) {
    constexpr std::size_t fewest = 8;
    static const QRegularExpression number(QStringLiteral(R"(\d+$)"));
    return columns.size() >= fewest &&
           std::ranges::all_of(std::views::iota(std::size_t{0}, columns.size()), [&](std::size_t column) {
               return fromUtf8(columns[column]).remove(number) == fromUtf8(columns[0]).remove(number);
           });
}

/// A label or an id that is a word; else "Item 12".
QString spokenName(const Dataset& data, Side side, Index row) {
    const QString label = shortLabel(data, side, row);
    return std::ranges::any_of(label, [](QChar c) { return c.isLetter(); }) ? label : rowTitle(data, side, row);
}

/// A number per row, with NaN for the unknown. It is negated where "low" is meant, so that more is always the claim.
struct RowNumbers {
    std::size_t size;
    std::function<double(Index)> at;

    /// Among an even sample of `count` rows.
    double quantile(std::size_t count, auto rowAt, double share) const {
        constexpr std::size_t mostRead = 4000;
        std::vector<double> values;
        for (std::size_t index = 0; index < count; index += 1 + count / mostRead) {
            values.push_back(at(static_cast<Index>(rowAt(index))));
        }
        std::erase_if(values, [](double value) { return std::isnan(value); });
        std::ranges::sort(values);
        return values.empty() ? unmeasured
                              : values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
    }

    /// The score of the claim that `rows` have a value that `holds`, if that is so for at least `least` of them.
    double scoreOf(std::span<const Index> rows, double least, auto holds) const {
        const auto test = [&](std::size_t row) { return holds(at(static_cast<Index>(row))); };
        const Share inside{static_cast<double>(std::ranges::count_if(rows, test)), static_cast<double>(rows.size())};
        const auto all = static_cast<double>(std::ranges::count_if(std::views::iota(std::size_t{0}, size), test));
        return inside.value() < least
                   ? 0
                   : claimScore(inside, {all - inside.hits, static_cast<double>(size) - inside.total});
    }

    /// High means that half are in the top quarter of all rows, or three quarters in the top half.
    double scoreOfHigh(std::span<const Index> rows) const {
        const auto beyond = [&](double share, double least) {
            return scoreOf(rows, least,
                           [bar = quantile(size, std::identity(), share)](double value) { return value > bar; });
        };
        return std::max(beyond(0.75, 0.5), beyond(0.5, 0.75));
    }
};

/// The symbol of which at least half of the rows consist and nothing else, if there is one.
std::optional<Index> soleSymbol(const Sequences& paths, std::span<const Index> rows) {
    std::vector<std::size_t> counts(paths.symbols.size());
    for (const Index row : rows) {
        const std::span<const Index> events = paths.events[row];
        if (!events.empty() && std::ranges::adjacent_find(events, std::not_equal_to()) == events.end() &&
            2 * ++counts[events.front()] >= rows.size()) {
            return events.front();
        }
    }
    return std::nullopt;
}

} // namespace

NamePartFinder::NamePartFinder(const Project& project, const Atlas& atlas)
    : project_(project), atlas_(atlas), activity_(project.kind().activity(project.data(), atlas.side())),
      measures_(project.kind().nameMeasures(project.data(), atlas.side())) {
    const auto add = [this](const NameSource& words, const QString& attribute) {
        sources_.push_back({words, {words.marks, words.mayName}, attribute});
    };
    if (auto own = project.kind().nameSource(project.data())) {
        // A map that was trained up to the goal is not about the goal.
        own->mayName = [words = *own, goal = project.trained->settings.given()["goal"]](Index mark, double elsewhere) {
            return words.name(mark) != goal && words.mayName(mark, elsewhere);
        };
        add(*own, {});
    }
    for (const Attribute& attribute : atlas.rows().attributes) {
        if (!attribute.isNumeric() && !isCode(fromUtf8(attribute.name))) {
            add({{attribute.levelsOfRow.offsets, attribute.levelsOfRow.entries, attribute.levels.size()},
                 [&attribute](Index level) { return fromUtf8(attribute.levels[level]); }},
                fromUtf8(attribute.name));
        }
    }
}

NameParts NamePartFinder::of(std::span<const Index> rows) const {
    NameParts parts;
    for (const Source& source : sources_) {
        addMarks(parts, source, rows);
    }
    const bool hasOwnWords = !parts.landmarkForm.isEmpty();
    const std::vector<Trait> traits = atlas_.traits({rows}, 2 * mostLandmarks);
    addNumbers(parts, traits, rows);
    for (const Trait& trait : traits) {
        if (trait.kind == Trait::Kind::Favourite) {
            parts.landmarks << spokenName(atlas_.data(), Side::Items, trait.index);
            parts.landmarkForm = CoreText::tr("Into %1");
        } else if (const double score =
                       trait.kind == Trait::Kind::Bounce && trait.inside >= std::max(0.5, 1.5 * trait.outside)
                           ? trait.score
                           : 0;
                   score > 0) {
            parts.claims.push_back({project_.can(Ability::Events) && pathsOf(atlas_.data())->ordered
                                        ? CoreText::tr("leave at once")
                                        : CoreText::tr("one item only"),
                                    score});
        }
    }
    if (const Sequences* paths = pathsOf(atlas_.data()); paths != nullptr && parts.claims.empty()) {
        // Where everyone sees a page, what sets some apart may be that they see no other.
        if (const std::optional<Index> symbol = soleSymbol(*paths, rows)) {
            parts.claims.push_back(
                {.text = CoreText::tr("%1 only").arg(fromUtf8(paths->symbols[*symbol])), .score = 1, .isQuoted = true});
        }
    }
    if (parts.landmarks.empty() && !hasOwnWords && (atlas_.side() == Side::Items || !project_.can(Ability::Pairs))) {
        addMembers(parts, rows);
    }
    static const QRegularExpression numbered(QStringLiteral(R"(^\D{0,8}\d+$)"));
    parts.landmarksAreIds = !hasOwnWords && std::ranges::all_of(parts.landmarks, [](const QString& name) {
        return numbered.match(name).hasMatch();
    });
    parts.landmarks.removeDuplicates();
    std::ranges::stable_sort(parts.claims, std::greater(), &NameParts::Claim::score);
    return parts;
}

void NamePartFinder::addMarks(NameParts& parts, const Source& source, std::span<const Index> rows) const {
    const Description found = source.finder.describe(rows);
    // An item has nothing but its labels to be named by.
    const bool isAside = !source.attribute.isEmpty() && atlas_.side() != Side::Items;
    // A page and its folder say nearly the same.
    const auto isNew = [](const QString& name, const QStringList& said) {
        return std::ranges::none_of(said, [&name](const QString& other) {
            return (other.endsWith(u'…') && name.startsWith(other.chopped(1))) ||
                   (name.endsWith(u'…') && other.startsWith(name.chopped(1)));
        });
    };
    QStringList said;
    for (const Claim& claim : found.claims) {
        QStringList names;
        std::ranges::transform(claim.marks, std::back_inserter(names), source.words.name);
        if (!isNew(names.front(), said) || (isAside && names.size() > 2)) {
            continue;
        }
        said << names;
        const bool speaks = source.attribute.isEmpty() || (!isAside && std::ranges::all_of(names, speaksAlone));
        const QString text = names.join(CoreText::tr(" or "));
        parts.claims.push_back(
            {speaks ? text : CoreText::tr("%1: %2").arg(source.attribute, text), claim.score, isAside, true});
    }
    if (source.attribute.isEmpty()) {
        parts.landmarkForm = source.words.landmarkForm;
        for (const Index mark : found.landmarks) {
            if (const QString name = source.words.name(mark); isNew(name, parts.landmarks)) {
                parts.landmarks << name;
            }
        }
    }
}

void NamePartFinder::addNumbers(NameParts& parts, std::span<const Trait> traits, std::span<const Index> rows) const {
    const Table* table = numbersOf(atlas_.data());
    const std::vector<Attribute>& attributes = atlas_.rows().attributes;
    const auto add = [&parts](const QString& text, double score, bool isAside) {
        if (score > 0 && !text.isEmpty()) {
            parts.claims.push_back({text, score, isAside});
        }
    };
    for (const Trait& trait : traits) {
        const bool high = trait.kind == Trait::Kind::High;
        const bool isColumn =
            table != nullptr && trait.index < table->columns.size() && table->columns[trait.index] == trait.name;
        const QString name = fromUtf8(trait.name);
        if ((!high && trait.kind != Trait::Kind::Low) || isCode(name) ||
            (isColumn && (areNumbered(table->columns) || project_.part<ColumnScaling>()->rowMagnitude > 0))) {
            continue;
        }
        const RowNumbers numbers{activity_.size(), [&](Index row) {
                                     return (high ? 1 : -1) * (isColumn ? table->values(row, trait.index)
                                                                        : attributes[trait.index].numbers[row]);
                                 }};
        const bool isAside = !isColumn && atlas_.side() != Side::Items;
        if (name.compare(u"year", Qt::CaseInsensitive) == 0) { // a reader knows what a year means, so it is given
            const double bar = numbers.quantile(rows.size(), [rows](std::size_t index) { return rows[index]; }, 0.25);
            add((high ? CoreText::tr("since %1") : CoreText::tr("up to %1")).arg(std::abs(bar)),
                numbers.scoreOf(rows, 0.5, [bar](double value) { return value >= bar; }), isAside);
        } else {
            const QString text = traitText(trait);
            add(text.left(1).toLower() + text.mid(1), numbers.scoreOfHigh(rows), isAside);
        }
    }
    // How much a row holds, or how generous it is, is seldom what a group is about.
    constexpr double measureWeight = 0.5;
    for (const NameMeasure& measure : measures_) {
        for (const double sign : {1, -1}) {
            const double score =
                measureWeight *
                RowNumbers{activity_.size(), [&](Index row) { return sign * measure.values[row]; }}.scoreOfHigh(rows);
            if (score > 0) {
                parts.claims.push_back(
                    {.text = sign > 0 ? measure.high : measure.low, .score = score, .isMeasure = true});
            }
        }
    }
}

/// The best known of those that surely belong.
void NamePartFinder::addMembers(NameParts& parts, std::span<const Index> rows) const {
    const auto merit = [this](Index row) {
        return activity_[row] *
               (atlas_.segments() != nullptr ? std::pow(atlas_.segments()->membership.certainties[row], 8) : 1);
    };
    std::vector<Index> best(std::min<std::size_t>(rows.size(), mostLandmarks));
    std::ranges::partial_sort_copy(rows, best, std::greater(), merit, merit);
    for (const Index row : best) {
        parts.landmarks << spokenName(atlas_.data(), atlas_.side(), row);
    }
    parts.landmarkForm = CoreText::tr("Like %1");
}

} // namespace hazemap
