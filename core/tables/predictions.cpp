#include "core/tables/predictions.h"

#include "core/model/new_rows.h"
#include "core/tables/blocks.h"

#include <numeric>

namespace hazemap {
namespace {

const char* knownPart(const Rating& pair) {
    if (pair.user != noIndex) {
        return pair.item != noIndex ? "both" : "user";
    }
    return pair.item != noIndex ? "item" : "neither";
}

} // namespace

void writePredictions(CsvWriter& csv, const Project& project, const RatingPairs& pairs, std::optional<Method> fromMap) {
    const Factors& factors = project.factors();
    const std::unique_ptr<const StandIns> standIns(
        fromMap ? new StandIns(project.trained->standIns(project.chooseMap(Side::Users, fromMap).method)) : nullptr);
    const NeuronPair neurons = standIns ? standIns->neurons() : NeuronPair();
    const std::vector<Rating> matched = matchPairs(project.data(), pairs);
    csv.row("user", "item", "mean", "sd", "low", "high", "known");
    for (std::size_t line = 0; line < matched.size(); ++line) {
        const Prediction rating = predict(factors, matched[line].user, matched[line].item, neurons);
        csv.row(pairs.users[line], pairs.items[line], rating.mean, rating.sd, rating.low, rating.high,
                knownPart(matched[line]));
    }
}

void writeForecasts(CsvWriter& csv, const Project& project, const Dataset& prefixes, std::size_t top) {
    const Gtm& model = project.gtm();
    const StringList& ids = rowsOf(prefixes).ids;
    const Index block = rowsPerBlock(linesPerRow(top, model.chain->outcomeCount()));
    csv.row("id", "symbol", "probability");
    for (Index row = 0; row < ids.size();) {
        std::vector<Index> rows(std::min<std::size_t>(block, ids.size() - row));
        std::iota(rows.begin(), rows.end(), row);
        for (const Forecast& forecast : project.gtmFit().forecast(prefixes, rows, top)) {
            for (const Chance& chance : forecast) {
                csv.row(ids[row], model.vocabulary().label(chance.outcome), chance.probability);
            }
            ++row;
        }
    }
}

} // namespace hazemap
