#include "core/tables/answers.h"

#include "core/explore/gtm_atlas.h"
#include "core/explore/sequence_rows.h"
#include "core/explore/som_atlas.h"
#include "core/gtm/generation.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"
#include "core/scene/quality.h"
#include "core/scene/update.h"

namespace hazemap {

void writeQuality(CsvWriter& csv, const Project& project, Method method) {
    const Quality quality = qualityOf(project, method);
    csv.row("measure", "value", "meaning");
    csv.row("verdict", quality.doubtful ? "doubtful" : "ok", quality.verdict);
    for (const Quality::Line& line : quality.lines) {
        csv.row(line.name, line.value, line.meaning);
    }
}

void writeTraits(CsvWriter& csv, const Atlas& atlas, const Contrast& contrast) {
    constexpr std::size_t perKind = 20;
    csv.row("rank", "trait", "inside", "outside", "score");
    int rank = 0;
    for (const Trait& trait : atlas.traits(contrast, perKind)) {
        csv.row(++rank, traitText(trait), trait.inside, trait.outside, trait.score);
    }
}

void writeTaste(CsvWriter& csv, const Project& project, Side side, const Contrast& contrast) {
    const std::vector<float> more =
        project.taste(side, contrast.inside, contrast.outside.value_or(std::span<const Index>()));
    const Entities& others = rowsOf(project.data(), opposite(side));
    csv.row("id", "label", "more_by");
    for (Index row = 0; row < more.size(); ++row) {
        csv.row(others.ids[row], others.label(row), more[row]);
    }
}

void writeSurprise(CsvWriter& csv, const Scene& scene, std::span<const Index> rows) {
    const GtmAtlas& atlas = scene.chains();
    const std::vector<float>& surprise = atlas.surprise();
    csv.row("id", "label", "surprise");
    for (const Index row : atlas.mostSurprising({rows.begin(), rows.end()}, rows.size())) {
        csv.row(atlas.rows().ids[row], atlas.rows().label(row), surprise[row]);
    }
}

void writeGenerated(CsvWriter& csv, const Scene& scene, std::span<const Index> cells) {
    constexpr std::size_t count = 30;
    const Gtm& model = scene.project().gtm();
    const Index point = scene.chains().cells().busiest(cells);
    const auto write = [&](const char* kind, const std::vector<GeneratedSequence>& sequences) {
        int rank = 0;
        for (const GeneratedSequence& sequence : sequences) {
            QStringList steps;
            for (const Index symbol : sequence.symbols) {
                steps << fromUtf8(model.vocabulary().label(symbol));
            }
            if (!sequence.ended) {
                steps << QStringLiteral("…");
            }
            csv.row(kind, ++rank, std::exp(sequence.logProbability), steps.join(u';'));
        }
    };
    csv.row("kind", "rank", "probability", "sequence");
    write("typical", mostProbableSequences(model, point, count));
    write("sampled", sampleSequences(model, point, count, point));
}

void writePaths(CsvWriter& csv, const Scene& scene, std::span<const Index> rows) {
    constexpr std::size_t count = 30;
    const Sequences& visits = scene.project().visits();
    csv.row("rank", "count", "share", "path");
    int rank = 0;
    for (const CommonPath& path : commonestPaths(visits, rows, count)) {
        csv.row(++rank, path.count, path.count / static_cast<double>(rows.size()),
                pathText(visits, path.row, QStringLiteral(";")));
    }
}

void writeNeighbours(CsvWriter& csv, const Scene& scene, MapId map, Index row) {
    constexpr std::size_t count = 50;
    const SomAtlas* atlas = scene.atlas(map).neurons();
    if (atlas == nullptr) {
        throw UserError(CoreText::tr("This needs a project of ratings, choices or a table."));
    }
    csv.row("rank", "id", "label", "distance");
    int rank = 0;
    for (const auto& [other, distance] :
         scene.firstShown(map.side, atlas->nearestRows(row, scene.depthFor(map.side, count)), count)) {
        csv.row(++rank, atlas->rows().ids[other], atlas->rows().label(other), distance);
    }
}

void writeConversion(CsvWriter& csv, const Scene& scene) {
    checkedEvents(scene.project().visits(), {scene.project().options().goal});
    const NamedRegions& named = *scene.regions(scene.project().chooseMap());
    csv.row("region", "name", "size", "conversion");
    for (Index region = 0; region < named.regions.size(); ++region) {
        const Share share = sumOver(scene.conversionPerCell(), named.regions.cellsOf(region));
        csv.row(region + 1, named.names[region], std::llround(share.total), rateOf(share));
    }
    if (const Share atOnce = scene.conversionPerCell().back(); atOnce.total > 0) {
        csv.row("", CoreText::tr("Start at the goal"), std::llround(atOnce.total), rateOf(atOnce));
    }
}

void writeChange(CsvWriter& csv, const Scene& scene, MapId map, const Comparison& comparison) {
    const NamedRegions& named = *scene.regions(map);
    const std::vector<Difference> lines = comparison.differences(named.regions.regionOfCell, named.regions.size());
    csv.row("region", "name", "share", "new_share", "certainty", "conversion", "new_conversion", "share_margin",
            "new_share_margin", "conversion_margin", "new_conversion_margin", "from_mix", "from_rate");
    const double noGoal = comparison.subject.hasGoal() ? 0 : unmeasured;
    for (Index region = 0; region < named.regions.size(); ++region) {
        const auto& [a, b, certainty, fromMix, fromRate] = lines[region];
        csv.row(region + 1, named.names[region], b.share.value, a.share.value, certainty, b.conversion.value,
                a.conversion.value, b.share.margin, a.share.margin, b.conversion.margin, a.conversion.margin,
                fromMix + noGoal, fromRate + noGoal);
    }
}

void writeUpdate(CsvWriter& csv, const Scene& scene, MapId map) {
    const Update update = updateOf(scene, map);
    csv.row("region", "name", "old_share", "share", "stayed", "holds");
    for (Index segment = 0; segment < update.segments.size(); ++segment) {
        const Update::Segment& line = update.segments[segment];
        csv.row(segment + 1, line.name, line.oldShare, line.share, line.stayed, line.holds ? "yes" : "no");
    }
}

void writeMoved(CsvWriter& csv, const Scene& scene, MapId map) {
    const Atlas& atlas = scene.atlas(map);
    const Update update = updateOf(scene, map);
    csv.row("id", "label", "from", "to");
    for (const Index row : update.moved) {
        csv.row(atlas.rows().ids[row], atlas.rows().label(row), atlas.segments()->earlier[row] + 1,
                atlas.segments()->membership.segments[row] + 1);
    }
}

} // namespace hazemap
