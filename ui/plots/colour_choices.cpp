#include "ui/plots/colour_choices.h"

#include "core/scene/nouns.h"
#include "ui/plots/plot_text.h"

namespace hazemap {
namespace {

using Kind = ColourChoice::Kind;

void offerAttributes(std::vector<ColourOffer>& offers, const Dataset& data, Side side) {
    constexpr std::size_t mostLevels = 40;
    const std::vector<Attribute>& attributes = rowsOf(data, side).attributes;
    for (Index index = 0; index < attributes.size(); ++index) {
        const Attribute& attribute = attributes[index];
        const QString name = fromUtf8(attribute.name);
        if (attribute.isNumeric() || attribute.levels.size() > mostLevels) {
            offers.push_back({{Kind::Attribute, side, index}, name});
            continue;
        }
        offers.push_back({{Kind::Attribute, side, index}, PlotText::tr("Distinctive %1").arg(name), name});
        for (Index level = 0; level < attribute.levels.size(); ++level) {
            offers.push_back({{Kind::Attribute, side, index, level}, fromUtf8(attribute.levels[level]), name});
        }
    }
}

void offerSomColours(std::vector<ColourOffer>& offers, const Project& project) {
    offers.insert(offers.end(), {{{Kind::UMatrix}, PlotText::tr("U-matrix")},
                                 {{Kind::Expanded}, PlotText::tr("Expanded U-matrix")},
                                 {{Kind::Regions}, PlotText::tr("Regions")},
                                 {{Kind::Hits}, PlotText::tr("Hits")},
                                 {{Kind::Empty}, PlotText::tr("Empty neurons")}});
    const auto* table = std::get_if<Table>(&project.data());
    if (table == nullptr || !table->variances.empty()) {
        offers.push_back({{Kind::Uncertainty}, PlotText::tr("Uncertainty")});
    }
    if (table == nullptr) {
        offers.push_back({{Kind::MeanRating}, PlotText::tr("Mean rating")});
        offers.push_back({{Kind::Activity}, PlotText::tr("Number of ratings")});
    }
    const std::vector<MapId> maps = project.maps();
    for (Index component = 0; !maps.empty() && component < project.som(maps.front()).codebook.cols(); ++component) {
        offers.push_back({{.kind = Kind::Component, .index = component},
                          componentName(project, component),
                          table == nullptr ? PlotText::tr("Component") : PlotText::tr("Column")});
    }
}

void offerGtmColours(std::vector<ColourOffer>& offers, const Project& project) {
    const bool sequences = project.kind() == DataKind::Sequences;
    if (sequences) {
        offers.push_back({{Kind::Symbol}, PlotText::tr("Distinctive page")});
    }
    offers.insert(offers.end(), {{{Kind::Regions}, PlotText::tr("Regions")},
                                 {{Kind::UMatrix}, PlotText::tr("Neighbour distance")},
                                 {{Kind::Hits}, PlotText::tr("Members")},
                                 {{Kind::Activity}, PlotText::tr("Length")}});
    if (sequences) {
        offers.push_back({{Kind::ExitRate}, PlotText::tr("Exit rate")});
    }
    if (sequences && !project.work.goal.isEmpty()) {
        offers.push_back({{Kind::Conversion}, PlotText::tr("Conversion")});
    }
}

} // namespace

std::vector<ColourOffer> colourOffers(const Project& project) {
    std::vector<ColourOffer> offers;
    if (project.kind() == DataKind::Ratings || project.kind() == DataKind::Table) {
        offerSomColours(offers, project);
    } else {
        offerGtmColours(offers, project);
    }
    offerAttributes(offers, project.data(), Side::Users);
    if (project.kind() == DataKind::Ratings) {
        offerAttributes(offers, project.data(), Side::Items);
    }
    return offers;
}

Kind usualColour(const Project& project) {
    switch (project.kind()) {
    case DataKind::Sequences:
        return Kind::Symbol;
    case DataKind::Documents:
        return Kind::Regions;
    default:
        return Kind::UMatrix;
    }
}

ColourOffer colourInForce(const Project& project, const ViewOptions& view) {
    const std::vector<ColourOffer> offers = colourOffers(project);
    const auto chosen = std::ranges::find(offers, view.colour, &ColourOffer::choice);
    return chosen != offers.end()
               ? *chosen
               : *std::ranges::find(offers, ColourChoice{usualColour(project)}, &ColourOffer::choice);
}

QString componentName(const Project& project, Index component) {
    if (const auto* table = std::get_if<Table>(&project.data())) {
        return fromUtf8(table->columns[project.trained->scaling->columns[component]]);
    }
    return PlotText::tr("Component %1").arg(component + 1);
}

} // namespace hazemap
