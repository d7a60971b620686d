#include "ui/plots/colour_choices.h"

#include "core/scene/nouns.h"
#include "ui/plots/plot_text.h"

namespace hazemap {
namespace {

void offerAttributes(std::vector<ColourOffer>& offers, const Dataset& data, Side side) {
    constexpr std::size_t mostLevels = 40;
    const std::vector<Attribute>& attributes = rowsOf(data, side).attributes;
    for (Index index = 0; index < attributes.size(); ++index) {
        const Attribute& attribute = attributes[index];
        const QString name = fromUtf8(attribute.name);
        if (attribute.isNumeric() || attribute.levels.size() > mostLevels) {
            offers.push_back({{Colour::Attribute, side, index}, name});
            continue;
        }
        offers.push_back({{Colour::Attribute, side, index}, PlotText::tr("Distinctive %1").arg(name), name});
        for (Index level = 0; level < attribute.levels.size(); ++level) {
            offers.push_back({{Colour::Attribute, side, index, level}, fromUtf8(attribute.levels[level]), name});
        }
    }
}

} // namespace

std::vector<ColourOffer> colourOffers(const Project& project) {
    std::vector<ColourOffer> offers;
    for (const auto& [colour, name] : project.kind().colours) {
        if ((colour != Colour::Uncertainty || project.can(Ability::Variances)) &&
            (colour != Colour::Conversion || project.settings.isSet("goal"))) {
            offers.push_back({{colour}, name});
        }
    }
    const QString group = project.can(Ability::Columns) ? PlotText::tr("Column") : PlotText::tr("Component");
    for (Index component = 0; component < componentCount(project); ++component) {
        offers.push_back({{.kind = Colour::Component, .index = component}, componentName(project, component), group});
    }
    for (const Side side : project.sides()) {
        offerAttributes(offers, project.data(), side);
    }
    return offers;
}

Colour usualColour(const Project& project) {
    return project.kind().colours.front().what;
}

ColourOffer colourInForce(const Project& project, const ViewOptions& view) {
    const std::vector<ColourOffer> offers = colourOffers(project);
    const auto chosen = std::ranges::find(offers, view.colour, &ColourOffer::choice);
    return chosen != offers.end()
               ? *chosen
               : *std::ranges::find(offers, ColourChoice{usualColour(project)}, &ColourOffer::choice);
}

Index componentCount(const Project& project) {
    const SomMap* som = project.maps().empty() ? nullptr : project.map(project.chooseMap()).som();
    return som != nullptr ? static_cast<Index>(som->codebook.cols()) : 0;
}

QString componentName(const Project& project, Index component) {
    if (const auto* table = numbersOf(project.data())) {
        return fromUtf8(table->columns[project.part<ColumnScaling>()->columns[component]]);
    }
    return PlotText::tr("Component %1").arg(component + 1);
}

} // namespace hazemap
