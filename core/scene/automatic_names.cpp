#include "core/scene/automatic_names.h"
#include "core/output/text.h"
#include "core/scene/name_parts.h"

namespace hazemap {

namespace {

/// How the rows of one map are named.
struct NameStyle {
    bool landmarksFirst;  ///< Users are best known by their items.
    bool landmarksAlways; ///< A title tells more of items than a genre does.
    QString separator;    ///< Between landmarks. Pages and words after a comma would read as claims.
};

QString withFirstLetter(const QString& text, QString (QString::*change)() const&) {
    return (text.left(1).*change)() + text.mid(1);
}

/// The first landmark, and up to `count` in all where they are short enough.
QString landmarkText(const NameParts& parts, const NameStyle& style, qsizetype count, qsizetype room) {
    QStringList chosen;
    for (const QString& landmark : parts.landmarks) {
        if (chosen.empty() || (chosen.size() < count && chosen.join(QString()).size() + landmark.size() <= room)) {
            chosen << landmark;
        }
    }
    return parts.landmarkForm.arg(chosen.join(style.separator));
}

/// `detail` counts from 0; each further step tells more regions apart.
QString composeName(const NameParts& parts, const NameStyle& style, qsizetype detail) {
    constexpr double weakest = 0.3; // of the best claim's score
    // In nats per row. Beside a claim of the map's own, a label must be nearly the same thing.
    const double weakestAside =
        std::ranges::all_of(parts.claims, [](const auto& claim) { return claim.isAside || claim.isMeasure; }) ? 0.2
                                                                                                              : 1.2;
    const qsizetype room = 36 * (1 + detail);
    QStringList words;
    QString aside;
    double best = 0;
    for (const NameParts::Claim& claim : parts.claims) {
        if (claim.isAside) {
            aside = aside.isEmpty() && (detail > 0 || claim.score >= weakestAside) ? claim.text : aside;
        } else if (words.size() < 2 + detail &&
                   (detail > 0 ||
                    (claim.score >= weakest * best && (!claim.isMeasure || words.empty() || parts.landmarksAreIds)))) {
            words << (words.empty() && !claim.isQuoted ? withFirstLetter(claim.text, &QString::toUpper) : claim.text);
            best = std::max(best, claim.score);
        }
    }
    const bool useful =
        !parts.landmarks.empty() && (!parts.landmarksAreIds || detail > 1 || (words.empty() && aside.isEmpty()));
    if (useful && (words.empty() || (style.landmarksFirst && !parts.landmarksAreIds))) {
        words = {landmarkText(parts, style, 2 + detail, room)};
    } else if (useful && (style.landmarksAlways || detail > 1)) {
        words << withFirstLetter(landmarkText(parts, style, std::max<qsizetype>(1, detail - 1), room),
                                 &QString::toLower);
    }
    const QString name = words.join(QStringLiteral(", "));
    return name.isEmpty() || aside.isEmpty() ? name + aside : QStringLiteral("%1 (%2)").arg(name, aside);
}

} // namespace

std::vector<QString> automaticNames(const Project& project, const Atlas& atlas, const Regions& regions) {
    constexpr qsizetype mostDetail = 3;
    const bool ofItems = atlas.side() == Side::Items;
    const NameStyle style{project.can(Ability::Pairs) && !ofItems, ofItems,
                          project.can(Ability::Chains) ? QStringLiteral(" · ") : QStringLiteral(", ")};
    const NamePartFinder finder(project, atlas);
    std::vector<NameParts> parts;
    std::vector<QString> names;
    for (Index region = 0; region < regions.size(); ++region) {
        parts.push_back(finder.of(atlas.cells().rowsIn(regions.cellsOf(region))));
        names.push_back(composeName(parts.back(), style, 0));
    }
    for (qsizetype detail = 1; detail <= mostDetail + 1; ++detail) {
        const std::vector<QString> before = names;
        for (Index region = 0; region < regions.size(); ++region) {
            if (!before[region].isEmpty() && std::ranges::count(before, before[region]) > 1) {
                names[region] = detail <= mostDetail
                                    ? composeName(parts[region], style, detail)
                                    : QStringLiteral("%1 #%2").arg(composeName(parts[region], style, 0),
                                                                   QString::number(region + 1));
            }
        }
    }
    return regions.size() == 1 ? std::vector{project.kind().noun(project.data(), atlas.side()).title} : names;
}

} // namespace hazemap
