#include "core/examples/examples.h"

#include "core/examples/generators.h"
#include "core/output/text.h"

namespace hazemap {

std::vector<std::string_view> listed(std::string_view list) {
    std::vector<std::string_view> entries;
    while (!list.empty()) {
        entries.push_back(list.substr(0, list.find(", ")));
        list.remove_prefix(std::min(list.size(), entries.back().size() + 2));
    }
    return entries;
}

void addLevels(Attribute& attribute, const std::vector<std::string_view>& levels) {
    std::vector<Index> found;
    for (const std::string_view level : levels) {
        if (attribute.levels.find(level) == noIndex) {
            attribute.levels.add(level);
        }
        found.push_back(attribute.levels.find(level));
    }
    std::ranges::sort(found);
    attribute.levelsOfRow.add(found);
}

std::vector<Example> examples() {
    return {{"movies", CoreText::tr("Movie ratings"),
             CoreText::tr("2,000 viewers rate 900 invented movies. Synthetic."), "ratings"},
            {"shop", CoreText::tr("Web shop visits"),
             CoreText::tr("30,000 visits to the 16 pages of an invented shop. Synthetic."), "visits"},
            {"music", CoreText::tr("Music plays"),
             CoreText::tr("3,000 listeners play 630 invented artists. Synthetic."), "ratings"}};
}

Imported makeExample(const QString& name) {
    Imported input{.name = name, .synthetic = true};
    if (name == u"movies") {
        input.data = inventMovieRatings();
        input.summary.rowsRead = pairsOf(input.data)->byUser.entryCount();
        input.summary.format = CoreText::tr("synthetic ratings");
    } else if (name == u"music") {
        input.data = inventMusicPlays();
        input.summary.rowsRead = pairsOf(input.data)->byUser.entryCount();
        input.summary.format = CoreText::tr("synthetic plays");
    } else if (name == u"shop") {
        input.data = inventShopVisits();
        input.summary.rowsRead = pathsOf(input.data)->events.entries.size();
        input.summary.format = CoreText::tr("synthetic visits");
    } else {
        throw UsageError(CoreText::tr("There is no example \"%1\".").arg(name));
    }
    input.recipe.kind = kindOf(input.data);
    return input;
}

} // namespace hazemap
