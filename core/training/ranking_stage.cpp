#include "core/data/indices.h"
#include "core/explore/recommend.h"
#include "core/model/ranking_scores.h"
#include "core/ranking/ranker_trainer.h"
#include "core/training/stages.h"

namespace hazemap {

namespace {

/// The scored pairs of a holdout as users by items, without those that the data has no row or column for.
SparseRows hiddenPairs(const SparseRows& byUser, std::vector<Rating> scored) {
    std::erase_if(scored, [](const Rating& pair) { return pair.user == noIndex || pair.item == noIndex; });
    const auto place = [](const Rating& pair) { return std::pair(pair.user, pair.item); };
    std::ranges::stable_sort(scored, {}, place);
    scored.erase(std::ranges::unique(scored, {}, place).begin(), scored.end());
    SparseRows hidden{.columnCount = byUser.columnCount};
    auto next = scored.begin();
    for (Index user = 0; user < byUser.rowCount(); ++user) {
        for (; next != scored.end() && next->user == user; ++next) {
            hidden.add(next->item, next->value);
        }
        hidden.endRow();
    }
    return hidden;
}

/// First scores a ranker on what is held out. The one that serves then learns from everything.
class RankingStage final : public StageRunner {
public:
    explicit RankingStage(const StageInput& input) : input_(input), stars_(starScaleOf(input.data)) {
        progress_.total = !input.options.ranker ? 0 : (input.soFar.holdout->scored.empty() ? 1 : 2);
        if (input.earlier != nullptr && input.earlier->part<RankingModel>()) {
            keep<RankingTrial, RankingModel>(*input.earlier, made_);
            progress_.done = progress_.total;
        }
    }

    bool step(const std::stop_token& stop) override {
        const bool stepped = progress_.done + 1 < progress_.total ? score(stop) : learnFromAll(stop);
        progress_.done += stepped ? 1 : 0;
        return stepped;
    }

    Progress progress() const override { return progress_; }

    void report(Model& model, History& /*history*/, bool /*exact*/) const override {
        model.parts.insert(model.parts.end(), made_.begin(), made_.end());
    }

private:
    SparseRows amountsOf(SparseRows pairs) const {
        return stars_ ? stars_->amountsOf(std::move(pairs)) : std::move(pairs);
    }

    bool score(const std::stop_token& stop) {
        constexpr std::size_t mostScored = 20'000;
        const Holdout& holdout = *input_.soFar.holdout;
        const SparseRows& byUser = pairsOf(input_.data)->byUser;
        const auto shown = std::make_shared<const SparseRows>(amountsOf(splitAmounts(byUser, holdout.ratings).shown));
        const auto ranker = trainRanker(shown, {.refit = false, .seed = input_.options.seed}, stop);
        if (!ranker) {
            return false;
        }
        RankingTrial trial{amountsOf(hiddenPairs(byUser, holdout.scored))};
        const std::vector<Index> users = usersToScore(trial.hidden);
        for (std::size_t at = 0; at < users.size(); at += 1 + users.size() / mostScored) {
            trial.users.push_back(users[at]);
        }
        trial.ours = packedLists(Ranker(ranker).top(*shown, trial.users, scoredPlaces, stop));
        trial.popular = packedLists(popularLists(*shown, trial.users, scoredPlaces));
        if (stop.stop_requested()) {
            return false;
        }
        blend_ = ranker->blend;
        if (!trial.users.empty()) {
            made_.emplace_back(std::make_shared<const RankingTrial>(std::move(trial)));
        }
        return true;
    }

    bool learnFromAll(const std::stop_token& stop) {
        const auto ranker = trainRanker(std::make_shared<const SparseRows>(amountsOf(pairsOf(input_.data)->byUser)),
                                        {.blend = blend_, .seed = input_.options.seed}, stop);
        if (ranker) {
            made_.emplace_back(ranker);
        }
        return ranker != nullptr;
    }

    StageInput input_;
    std::optional<StarScale> stars_;
    std::optional<RankerBlend> blend_;
    Progress progress_;
    std::vector<ModelPart> made_;
};

} // namespace

StagePlan rankingStage(const Dataset& data, const Options& options) {
    return {Stage::Ranking, {}, options.ranker ? rankingMemory(data) : StageMemory(), startStage<RankingStage>};
}

} // namespace hazemap
