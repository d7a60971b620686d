#include "core/storage/format1_names.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"

namespace hazemap {

namespace {

QString format1Word(const Trait& trait) {
    using enum Trait::Kind;
    const QString text = traitText(trait);
    if (trait.kind == Category) {
        return speaksAlone(fromUtf8(trait.name)) ? fromUtf8(trait.name) : text;
    }
    if (trait.kind == Symbol || trait.kind == Entry) {
        return shortSymbol(trait.name);
    }
    if (trait.kind == Bounce) {
        return CoreText::tr("leave at once");
    }
    return trait.kind == Exit || trait.kind == Transition ? QString() : text.left(1).toLower() + text.mid(1);
}

QString format1Name(std::span<const Trait> traits, const std::vector<QString>& taken) {
    QStringList strong;
    QStringList weak;
    double best = 0;
    bool hasFavourite = false;
    for (const Trait& trait : traits) {
        const QString word = format1Word(trait);
        const bool isFavourite = trait.kind == Trait::Kind::Favourite;
        if (!word.isEmpty() && trait.score >= 0.002 && !strong.contains(word) && !(isFavourite && hasFavourite)) {
            (trait.score >= 0.12 * best ? strong : weak) << word;
            best = std::max(best, trait.score);
            hasFavourite |= isFavourite;
        }
    }
    QStringList words = strong + weak;
    words.removeDuplicates();
    const QString number = QString::number(taken.size() + 1);
    for (qsizetype length = std::clamp<qsizetype>(strong.size(), 1, 2); length <= 3 && !words.empty(); ++length) {
        if (QString name = words.mid(0, length).join(QStringLiteral(", ")); std::ranges::count(taken, name) == 0) {
            return name;
        }
    }
    return words.empty() ? CoreText::tr("Region %1").arg(number) : QStringLiteral("%1 #%2").arg(words.front(), number);
}

} // namespace

std::vector<QString> format1Names(const Atlas& atlas, const Regions& regions) {
    std::vector<QString> names;
    names.reserve(regions.size());
    for (Index region = 0; region < regions.size(); ++region) {
        names.push_back(format1Name(atlas.traits({atlas.cells().rowsIn(regions.cellsOf(region))}, 4), names));
    }
    return names;
}

} // namespace hazemap
