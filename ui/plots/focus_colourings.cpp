#include "ui/plots/focus_colourings.h"

#include "core/data/indices.h"
#include "core/explore/som_atlas.h"
#include "core/factors/fold_in.h"
#include "core/factors/predict.h"
#include "ui/plots/colourings.h"
#include "ui/plots/focus_rows.h"
#include "ui/plots/plot_text.h"

namespace hazemap {
namespace {

Colouring cloud(std::vector<float> posterior) {
    Scale scale = Scale::covering(posterior, Scale::Shape::Root, Scale::Unit::Percent).fromZero();
    // Knowing nothing must look like a faint haze, and not like certainty everywhere.
    scale.high = std::max(scale.high, std::min(25.0 / static_cast<double>(posterior.size()), 1.0));
    return {.title = PlotText::tr("Posterior probability"),
            .howToRead =
                PlotText::tr("The cloud shows where this one may belong; the more is known, the tighter it is."),
            .values = std::move(posterior),
            .scale = scale,
            .ramp = Ramp::Glow};
}

std::optional<GtmProfile> gtmProfile(const Scene& scene, const Focus& focus) {
    const Gtm& model = scene.project().gtm();
    if (focus.trial) {
        return profileOfTyped(model, trialSymbols(scene, *focus.trial));
    }
    if (focus.subject) {
        return scene.chains().profile(subjectRows(scene, *focus.subject));
    }
    return std::nullopt;
}

Colouring trialOnSom(const Scene& scene, MapId map, const Trial& trial) {
    const Atlas& atlas = scene.atlas(map);
    const SparseRows pairs = trialPairs(scene, trial);
    if (map.side == Side::Users) {
        const Dataset user = Ratings{
            .users = {StringList::numbered(1)}, .items = {rowsOf(scene.data(), Side::Items).ids}, .byUser = pairs};
        return cloud(atlas.neurons()->posteriorOfNew(user));
    }
    if (!scene.project().can(Ability::Stars)) {
        const std::vector<float> scores = scene.recommender().scores(pairs, 0);
        return meanColouring(atlas, {scores.begin(), scores.end()}, PlotText::tr("Score"), {});
    }
    const Factors& factors = scene.project().factors();
    const FactorRow user = foldIn(factors, pairs.columns, pairs.values);
    std::vector<double> ratings(factors.items.size());
    for (Index item = 0; item < ratings.size(); ++item) {
        ratings[item] = predict(factors, user, factors.items[item]).mean;
    }
    return meanColouring(atlas, std::move(ratings), PlotText::tr("Predicted rating"), {});
}

Colouring linkedTo(const Scene& scene, MapId map, std::span<const Index> rows, std::span<const Index> others) {
    const bool ofUsers = map.side == Side::Items;
    const std::vector<float> more = scene.project().taste(opposite(map.side), rows, others);
    Colouring colouring = meanColouring(
        scene.atlas(map), {more.begin(), more.end()},
        ofUsers ? PlotText::tr("Taste of the chosen users") : PlotText::tr("Taste for the chosen items"),
        ofUsers ? PlotText::tr("Red marks what the chosen users like more than others do, blue what they like less.")
                : PlotText::tr("Red marks the users with a taste for the chosen items, blue those without."));
    if (!scene.project().can(Ability::Stars)) {
        colouring.scale = Scale::coveringMost(colouring.values);
    } // a few hits would take the whole ramp
    colouring.ramp = Ramp::Diverging;
    colouring.scale = colouring.scale.centredOnZero();
    colouring.strength.clear();
    return colouring;
}

Colouring populationChange(const QString& name, const Comparison& comparison) {
    Colouring colouring{
        .title = PlotText::tr("Change in share: %1").arg(name),
        .howToRead = PlotText::tr("Red places grew and blue ones shrank; changes that chance explains are faded."),
        .ramp = Ramp::Diverging};
    const auto cells = static_cast<Index>(comparison.subject.hits().size());
    const std::vector<Difference> differences = comparison.differences(firstIndices(cells), cells);
    for (const Difference& change : std::span(differences).first(cells)) {
        colouring.values.push_back(static_cast<float>(change.subject.share.value - change.baseline.share.value));
        colouring.strength.push_back(static_cast<float>(change.certainty));
    }
    colouring.scale = Scale::covering(colouring.values, Scale::Shape::Linear, Scale::Unit::Percent).centredOnZero();
    return colouring;
}

} // namespace

std::optional<Colouring> focusColouring(const Scene& scene, MapId map, const Focus& focus, bool linked) {
    if (scene.project().can(Ability::Chains)) {
        if (auto profile = gtmProfile(scene, focus)) {
            return cloud(std::move(profile->points));
        }
    } else if (focus.trial) {
        return trialOnSom(scene, map, *focus.trial);
    } else if (focus.subject && focus.subject->side == map.side) {
        return cloud(scene.atlas(map).posterior(subjectRows(scene, *focus.subject)));
    } else if (focus.subject && linked) {
        return linkedTo(scene, map, subjectRows(scene, *focus.subject), {});
    } else if (linked && focus.selection && focus.selection->map.side != map.side) {
        if (const std::vector<Index> rows = selectedRows(scene, *focus.selection); !rows.empty()) {
            return linkedTo(scene, map, rows, baselineRows(scene, focus).value_or(std::vector<Index>()));
        }
    }
    if (focus.population && focus.population->maps.contains(map)) {
        return populationChange(focus.population->name, focus.population->maps.at(map));
    }
    return std::nullopt;
}

bool focusTakesOver(const Project& project, const Focus& focus, bool linked) {
    const auto isCompared = [&focus](MapId map) { return focus.population->maps.contains(map); };
    return focus.trial || (focus.subject && (linked || !project.can(Ability::Pairs))) ||
           (focus.population && std::ranges::all_of(project.maps(), isCompared));
}

std::optional<Colouring> aspectCloud(const Scene& scene, const Focus& focus) {
    auto profile = gtmProfile(scene, focus);
    return profile ? std::optional(cloud(std::move(profile->aspects))) : std::nullopt;
}

} // namespace hazemap
