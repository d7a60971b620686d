#include "core/scene/list_scores.h"
#include "core/output/text.h"

namespace hazemap {

std::vector<ListScores> scoreListsPerRegion(const Scene& scene, MapId map, const RatingPairs* theirs) {
    const auto trial = scene.project().part<RankingTrial>();
    if (!trial || map.side != Side::Users) {
        throw UserError(
            CoreText::tr("Lists are scored on the users of a project that was trained with a ranker and a holdout."));
    }
    const Regions& regions = scene.regions(map)->regions;
    const std::vector<Index> regionOfUser = regions.regionsOf(scene.atlas(map).cells().cellOfRow);
    std::vector<Index> everyone = regionOfUser;
    std::ranges::replace_if(everyone, [](Index region) { return region != noIndex; }, 0);
    const auto scoresOf = [&](const Matrix<Index>& lists) {
        std::vector<RankingScores> scores = scoreTrial(*trial, lists, regionOfUser, regions.size());
        scores.insert(scores.begin(), scoreTrial(*trial, lists, everyone).front());
        return scores;
    };
    std::vector<ListScores> all{{"hazemap", CoreText::tr("Ours"), scoresOf(trial->ours)},
                                {"popular", CoreText::tr("Popular"), scoresOf(trial->popular)}};
    if (theirs != nullptr) {
        all.push_back({"yours", CoreText::tr("Yours"), scoresOf(foreignLists(scene.data(), *trial, *theirs))});
    }
    return all;
}

RatingPairs importLists(const QString& path, const ReadControl& control) {
    const ReadOptions columns{
        .kind = DataKind::Ratings, .userColumn = "user", .itemColumn = "item", .ratingColumn = "rank"};
    return importPairs(path, columns, columns, control);
}

} // namespace hazemap
