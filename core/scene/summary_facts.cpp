#include "core/scene/summary.h"

#include "core/model/ranking_scores.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"

#include <QLocale>

#include <cmath>

namespace hazemap {
namespace {

QString fixed(double value, int decimals = 4) {
    return QLocale().toString(value, 'f', decimals);
}

void addCounts(std::vector<Fact>& facts, const QJsonObject& json) {
    const std::initializer_list<std::pair<const char*, QString>> names{
        {"users", CoreText::tr("Users")},
        {"items", CoreText::tr("Items")},
        {"ratings", CoreText::tr("Ratings")},
        {"choices", CoreText::tr("Choices")},
        {"sequences", CoreText::tr("Sequences")},
        {"visitors", CoreText::tr("Visitors")},
        {"events", CoreText::tr("Events")},
        {"symbols", CoreText::tr("Symbols")},
        {"longest", CoreText::tr("Longest")},
        {"documents", CoreText::tr("Documents")},
        {"words", CoreText::tr("Distinct words")},
        {"rows", CoreText::tr("Rows")},
        {"columns", CoreText::tr("Columns")},
        {"missing", CoreText::tr("Gaps")},
        {"duplicates", CoreText::tr("Replaced ratings")}};
    for (const auto& [key, name] : names) {
        if (const qint64 count = json[QLatin1String(key)].toInteger(); count > 0) {
            facts.push_back({name, QLocale().toString(count)});
        }
    }
    if (json.contains(u"mean")) {
        facts.push_back({CoreText::tr("Scale"), CoreText::tr("%L1 to %L2, mean %3")
                                                    .arg(json[u"min"].toDouble())
                                                    .arg(json[u"max"].toDouble())
                                                    .arg(fixed(json[u"mean"].toDouble(), 2))});
    }
}

void addAttributes(std::vector<Fact>& facts, const QString& name, const Entities& rows) {
    QStringList names;
    for (const Attribute& attribute : rows.attributes) {
        names << QString::fromStdString(attribute.name);
    }
    if (!names.empty()) {
        facts.push_back({name, names.join(", ")});
    }
}

void addFactors(std::vector<Fact>& facts, const FactorSummary& scores) {
    facts.push_back({CoreText::tr("Components"), QLocale().toString(scores.components)});
    facts.push_back({CoreText::tr("Training RMSE"), fixed(scores.trainRmse)});
    if (!std::isnan(scores.testRmse)) {
        facts.push_back({CoreText::tr("Test RMSE"),
                         CoreText::tr("%1 (biases alone: %2)").arg(fixed(scores.testRmse), fixed(scores.biasRmse))});
        facts.push_back({CoreText::tr("90% intervals cover"), percentText(scores.coverage)});
    }
}

void addSegments(std::vector<Fact>& facts, const QString& rows, const SideSegments& side) {
    facts.push_back(
        {CoreText::tr("Segments: %1").arg(rows),
         CoreText::tr("%L1, agreement %2").arg(side.segments.size()).arg(fixed(side.segments.agreement, 2))});
    if (!side.earlier.empty()) {
        const SegmentMoves moves = movesBetween(side.earlier, side.membership.segments, side.segments.size());
        facts.push_back({CoreText::tr("Moved: %1").arg(rows), CoreText::tr("%L1; segments that no longer hold: %L2")
                                                                  .arg(moves.moved.size())
                                                                  .arg(moves.dissolved.size())});
    }
}

QString describe(const SomMap& map) {
    return CoreText::tr("%1x%2, quantization error %3, topographic error %4, empty neurons %L5")
        .arg(map.lattice.rows)
        .arg(map.lattice.cols)
        .arg(fixed(map.quantizationError), percentText(map.topographicError))
        .arg(map.emptyNeurons);
}

void addSom(std::vector<Fact>& facts, const TrainedMap& map, bool hasTwoSides) {
    const QString method = choiceOf(map.id.method).label;
    const bool ofUsers = map.id.side == Side::Users;
    const QString ofSide = ofUsers ? CoreText::tr("%1, users") : CoreText::tr("%1, items");
    facts.push_back({hasTwoSides ? ofSide.arg(method) : method, describe(*map.som())});
    if (!std::isnan(map.testError) && ofUsers != hasTwoSides) {
        const QString name = hasTwoSides ? CoreText::tr("%1, test RMSE") : CoreText::tr("%1, test error");
        facts.push_back({name.arg(method), fixed(map.testError)});
    }
}

void addGtm(std::vector<Fact>& facts, const TrainedMap& map) {
    const Gtm& model = *map.gtm()->model;
    const GtmScores& scores = map.gtm()->scores;
    facts.push_back(
        {choiceOf(map.id.method).label,
         CoreText::tr("aspects %L1, points %L2").arg(model.aspectLattice.size()).arg(model.pointLattice.size())});
    const auto addScore = [&facts](const QString& name, double score, double global) {
        if (!std::isnan(score)) {
            facts.push_back({name, CoreText::tr("%1 (one global model: %2)").arg(fixed(score, 3), fixed(global, 3))});
        }
    };
    addScore(CoreText::tr("Test log likelihood"), scores.logLikelihood, scores.globalLogLikelihood);
    addScore(CoreText::tr("Test perplexity"), scores.perplexity, scores.globalPerplexity);
}

} // namespace

std::vector<Fact> countFacts(const Imported& input) {
    std::vector<Fact> facts;
    addCounts(facts, inputJson(input));
    return facts;
}

std::vector<Fact> inputFacts(const Imported& input) {
    std::vector<Fact> facts{{CoreText::tr("Data"), input.name}, {CoreText::tr("Read as"), input.summary.format}};
    addCounts(facts, inputJson(input));
    if (const auto* ratings = pairsOf(input.data)) {
        addAttributes(facts, CoreText::tr("User attributes"), ratings->users);
        addAttributes(facts, CoreText::tr("Item attributes"), ratings->items);
    } else {
        addAttributes(facts, CoreText::tr("Attributes"), rowsOf(input.data));
    }
    if (const ReadSummary& summary = input.summary; !input.synthetic) {
        facts.push_back({CoreText::tr("Records"), CoreText::tr("%L1 read, %L2 kept, %L3 skipped")
                                                      .arg(summary.rowsRead)
                                                      .arg(summary.rowsKept())
                                                      .arg(summary.rowsSkipped())});
    }
    return facts;
}

std::vector<Fact> trainingFacts(const Project& project) {
    const Model& trained = *project.trained;
    std::vector<Fact> facts;
    if (const auto scores = trained.part<FactorSummary>()) {
        addFactors(facts, *scores);
    }
    if (const auto found = trained.part<Segmentation>()) {
        for (const Side side : project.sides()) {
            addSegments(facts, rowsTitle(project.data(), side), found->of(side));
        }
    }
    if (const auto trial = trained.part<RankingTrial>()) {
        facts.push_back({CoreText::tr("NDCG@10"), CoreText::tr("%1 (popularity: %2)")
                                                      .arg(fixed(scoreTrial(*trial, trial->ours)[0].ndcg, 3),
                                                           fixed(scoreTrial(*trial, trial->popular)[0].ndcg, 3))});
    }
    for (const TrainedMap& map : trained.maps) {
        map.som() != nullptr ? addSom(facts, map, project.can(Ability::Pairs)) : addGtm(facts, map);
    }
    facts.push_back({CoreText::tr("Seconds"), fixed(trained.totalSeconds(), 2)});
    return facts;
}

QStringList readingWarnings(const ReadSummary& summary) {
    QStringList warnings;
    for (const SkippedRows& rows : summary.skipped) {
        QStringList lines;
        for (const Offset line : rows.firstLines) {
            lines << QString::number(line);
        }
        const QString count = QLocale().toString(static_cast<qulonglong>(rows.count));
        warnings
            << (lines.empty()
                    ? CoreText::tr("Rows skipped: %1, %2.").arg(count, rows.reason)
                    : CoreText::tr("Rows skipped: %1, %2. First lines: %3.").arg(count, rows.reason, lines.join(", ")));
    }
    return warnings << QStringList(summary.notes.begin(), summary.notes.end());
}

} // namespace hazemap
