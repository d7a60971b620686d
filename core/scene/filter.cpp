#include "core/scene/filter.h"
#include "core/data/indices.h"
#include "core/data/subset.h"
#include "core/explore/flow.h"
#include "core/output/text.h"

namespace hazemap {

namespace {

Project derivedProject(const Project& project, Dataset data, const QString& name) {
    const Imported& whole = *project.input;
    Project part{std::make_shared<const Imported>(Imported{whole.name + QStringLiteral(" › ") + name,
                                                           whole.path,
                                                           whole.synthetic,
                                                           std::move(data),
                                                           whole.recipe,
                                                           {whole.summary.format},
                                                           whole.files}),
                 project.settings};
    part.settings.unset("test");
    if (part.can(Ability::Events) && !EventMatcher(part.visits(), part.options().visitCut().goal).isKnown()) {
        part.settings.unset("goal");
    }
    return part;
}

} // namespace

KeptRows keptRows(std::span<const Chip> filter, Side side, std::size_t rowCount) {
    KeptRows kept{firstIndices(rowCount)};
    for (const Chip& chip : filter) {
        if (chip.side == side && !kept.rows.empty()) {
            std::vector<Index> left;
            chip.excludes ? void(std::ranges::set_difference(kept.rows, *chip.rows, std::back_inserter(left)))
                          : void(std::ranges::set_intersection(kept.rows, *chip.rows, std::back_inserter(left)));
            kept = {std::move(left), {}};
            kept.emptiedBy = kept.rows.empty() ? chip.label : QString();
        }
    }
    return kept;
}

QString filterText(std::span<const Chip> filter) {
    QStringList labels;
    std::ranges::transform(filter, std::back_inserter(labels), &Chip::label);
    return labels.join(QStringLiteral(" & "));
}

Project filteredProject(const Project& project) {
    const std::vector<Chip>& filter = project.work.filter;
    if (std::ranges::count(filter, Side::Items, &Chip::side) > 0) {
        throw UserError(CoreText::tr("A map of their own can be made of some users, but not of some items."));
    }
    const KeptRows kept = keptRows(filter, Side::Users, rowsOf(project.data()).size());
    if (kept.rows.empty()) {
        throw UserError(emptiedText(kept));
    }
    return derivedProject(project, subsetOf(project.data(), kept.rows), filterText(filter));
}

Project visitorProject(const Project& project) {
    if (project.visits().visitors.empty()) {
        throw UserError(CoreText::tr("The data does not say whose visits these are."));
    }
    const Project visits = project.work.filter.empty() ? project : filteredProject(project);
    return derivedProject(visits, visitorsOf(visits.visits()), CoreText::tr("Visitors"));
}

QString emptiedText(const KeptRows& kept) {
    return CoreText::tr("Nothing is left after “%1”.").arg(kept.emptiedBy);
}

} // namespace hazemap
