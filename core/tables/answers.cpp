#include "core/tables/answers.h"

#include "core/explore/gtm_atlas.h"
#include "core/explore/recommend.h"
#include "core/explore/taste.h"
#include "core/factors/fold_in.h"
#include "core/gtm/generation.h"
#include "core/model/new_rows.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"
#include "core/scene/quality.h"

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
        affinity(project.factors(), side, contrast.inside, contrast.outside.value_or(std::span<const Index>()));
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

void writeConversion(CsvWriter& csv, const Scene& scene) {
    const QString& goal = scene.project().work.goal;
    if (std::ranges::count(scene.conversions(), 1) == 0) {
        throw UserError(CoreText::tr("No visit reaches the goal page “%1”.").arg(goal));
    }
    const NamedRegions& named = *scene.regions(scene.project().chooseMap());
    csv.row("region", "name", "size", "conversion");
    for (Index region = 0; region < named.regions.size(); ++region) {
        const std::vector<Index> rows = scene.chains().cells().rowsIn(named.regions.cellsOf(region));
        csv.row(region + 1, named.names[region], rows.size(), scene.conversionOf(rows));
    }
}

void writeChange(CsvWriter& csv, const Scene& scene, MapId map, std::span<const float> newHits) {
    const NamedRegions& named = *scene.regions(map);
    const std::vector<ShareChange> changes = regionChanges(named.regions, newHits);
    csv.row("region", "name", "share", "new_share", "certainty");
    for (Index region = 0; region < changes.size(); ++region) {
        csv.row(region + 1, named.names[region], changes[region].before, changes[region].after,
                changes[region].certainty);
    }
}

void writeQuestions(CsvWriter& csv, const Project& project, const Dataset& newUsers, std::size_t top) {
    const Factors& factors = project.factors();
    const auto& known = *pairsOf(project.data());
    const SparseRows rated = matchItems(project.data(), newUsers);
    const FactorSide users = foldIn(factors, rated);
    csv.row("user", "rank", "item", "label");
    for (Index user = 0; user < users.size(); ++user) {
        int rank = 0;
        for (const Index item :
             nextQuestions(factors, users[user], rated.columnsOf(user), top == 0 ? known.items.size() : top)) {
            csv.row(rowsOf(newUsers).ids[user], ++rank, known.items.ids[item], known.items.label(item));
        }
    }
}

} // namespace hazemap
