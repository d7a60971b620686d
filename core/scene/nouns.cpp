#include "core/scene/nouns.h"

#include "core/kinds/kind.h"
#include "core/output/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace hazemap {
namespace {

QString withoutYear(QString title) {
    static const QRegularExpression brackets(QStringLiteral(R"((?<=\S)( \([^()]*\))*( \(\d{4}\))\s*$)"));
    static const QRegularExpression article(QStringLiteral("^(.+), (The|An?|L[ae]|Les|Il|Das|Der|Die|El)$"));
    return title.remove(brackets).replace(article, QStringLiteral("\\2 \\1"));
}

QString extremeText(const QString& name, bool high) {
    if (name.compare(u"age", Qt::CaseInsensitive) == 0) {
        return high ? CoreText::tr("Older") : CoreText::tr("Younger");
    }
    if (name.compare(u"year", Qt::CaseInsensitive) == 0) {
        return high ? CoreText::tr("Recent") : CoreText::tr("Earlier years");
    }
    return (high ? CoreText::tr("High %1") : CoreText::tr("Low %1")).arg(name);
}

} // namespace

QString rowsTitle(const Dataset& data, Side side) {
    return kindFor(data).noun(data, side).title;
}

QString rowsCounted(const Dataset& data, Side side, std::size_t count) {
    const Noun noun = kindFor(data).noun(data, side);
    return count == 1 ? noun.one : noun.many.arg(QLocale().toString(static_cast<qulonglong>(count)));
}

QString rowTitle(const Dataset& data, Side side, Index row) {
    const Entities& rows = rowsOf(data, side);
    const QString label = fromUtf8(rows.label(row));
    return rows.label(row) == rows.ids[row] ? kindFor(data).noun(data, side).numbered.arg(label) : label;
}

QString shortLabel(const Dataset& data, Side side, Index row) {
    const QString label = fromUtf8(rowsOf(data, side).label(row));
    return side == Side::Items ? withoutYear(label) : label;
}

QString shortSymbol(std::string_view symbol) {
    constexpr qsizetype longest = 14;
    QString name = fromUtf8(symbol);
    const bool isAddress = name.startsWith(u'/') || name.contains(u"://");
    const QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
    if (!isAddress || name.size() <= longest || parts.size() < 2) {
        return name;
    }
    // A number or an index page says nothing without its folder.
    const bool speaks =
        !parts.back().startsWith(u"index.") && std::ranges::any_of(parts.back(), [](QChar c) { return c.isLetter(); });
    return parts.last(speaks ? 1 : 2).join(u'/');
}

QString traitText(const Trait& trait) {
    const QString group = fromUtf8(trait.group);
    const QString name = fromUtf8(trait.name);
    switch (trait.kind) {
    case Trait::Kind::Category:
        return CoreText::tr("%1: %2").arg(group, name);
    case Trait::Kind::High:
    case Trait::Kind::Low:
        return extremeText(name, trait.kind == Trait::Kind::High);
    case Trait::Kind::Favourite:
        return CoreText::tr("Likes %1").arg(withoutYear(name));
    case Trait::Kind::Entry:
        return CoreText::tr("Enters at %1").arg(name);
    case Trait::Kind::Exit:
        return CoreText::tr("Exits from %1").arg(name);
    case Trait::Kind::Transition:
        return group + QStringLiteral(" › ") + name;
    case Trait::Kind::Bounce:
        return CoreText::tr("Leaves at once");
    case Trait::Kind::Symbol:
        break;
    }
    return fromUtf8(trait.name);
}

bool speaksAlone(const QString& level) {
    static const QStringList answers{"yes", "true", "false", "none", "low", "high", "other", "unknown"};
    return level.size() > 2 && std::ranges::any_of(level, [](QChar c) { return c.isLetter(); }) &&
           !answers.contains(level, Qt::CaseInsensitive);
}

QString pathText(const Sequences& visits, Index row, const QString& separator, std::size_t most) {
    QStringList pages;
    for (const Index symbol : visits.events[row].first(std::min(most, visits.events[row].size()))) {
        pages << fromUtf8(visits.symbols[symbol]);
    }
    return (visits.events[row].size() > most ? pages << QStringLiteral("…") : pages).join(separator);
}

} // namespace hazemap
