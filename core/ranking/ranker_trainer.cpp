#include "core/ranking/ranker_trainer.h"

#include "core/data/indices.h"
#include "core/data/random_bits.h"
#include "core/linear/block_products.h"
#include "core/linear/truncated_svd.h"
#include "core/ranking/amounts.h"
#include "core/ranking/blend_fit.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace hazemap {
namespace {

using namespace ranking;

constexpr std::size_t mostTuningUsers = 3000;

/// A larger catalogue needs more axes. With its spare columns, the SVD works on blocks of up to 128 or 256.
std::size_t axisCountFor(std::size_t users, std::size_t items) {
    constexpr std::size_t largeCatalogue = 5000;
    return std::clamp<std::size_t>(std::min(users, items), 1, items < largeCatalogue ? 122 : 250);
}

/// Ascending entries to tune on: a fifth of the liked items of some users, each of whom keeps at least one.
std::vector<Offset> entriesToHide(const SparseRows& amounts, std::uint64_t seed) {
    constexpr std::uint64_t oneIn = 5;
    constexpr std::size_t enoughUsers = 1000;
    constexpr std::size_t enoughEntries = 30'000;
    std::vector<Index> users = firstIndices(amounts.rowCount());
    std::vector<Offset> hidden;
    std::size_t taken = 0;
    for (std::size_t i = 0;
         i < users.size() && taken < mostTuningUsers && (taken < enoughUsers || hidden.size() < enoughEntries); ++i) {
        std::swap(users[i], users[i + randomBits(~seed, i) % (users.size() - i)]);
        const std::size_t before = hidden.size();
        for (Offset entry = amounts.offsets[users[i]]; entry < amounts.offsets[users[i] + 1]; ++entry) {
            if (amounts.values[entry] > 0 && randomBits(seed, entry) % oneIn == 0 &&
                hidden.size() - before + 1 < amounts.sizeOf(users[i])) {
                hidden.push_back(entry);
            }
        }
        taken += hidden.size() > before ? 1 : 0;
    }
    std::ranges::sort(hidden);
    return hidden;
}

TuningSlice sliceOf(const SparseRows& amounts, std::span<const Offset> hidden) {
    TuningSlice slice{{.columnCount = amounts.columnCount}, {.columnCount = amounts.columnCount}};
    for (auto next = hidden.begin(); next != hidden.end();) {
        const auto end = std::ranges::upper_bound(amounts.offsets, *next);
        for (Offset entry = *std::prev(end); entry < *end; ++entry) {
            const bool hide = next != hidden.end() && *next == entry;
            next += hide ? 1 : 0;
            (hide ? slice.hidden : slice.shown).add(amounts.columns[entry], amounts.values[entry]);
        }
        slice.shown.endRow();
        slice.hidden.endRow();
    }
    return slice;
}

/// Also fills in the model's popularity.
DampedChoices dampedChoices(const SparseRows& amounts, std::span<const Offset> hidden, RankingModel& model) {
    SparseRows choices{.columnCount = amounts.columnCount};
    choices.columns.reserve(amounts.entryCount());
    choices.values.reserve(amounts.entryCount());
    std::vector<double> popularity(amounts.columnCount);
    std::vector<float> activity(amounts.rowCount());
    auto next = hidden.begin();
    for (std::size_t user = 0; user < amounts.rowCount(); ++user) {
        for (Offset entry = amounts.offsets[user]; entry < amounts.offsets[user + 1]; ++entry) {
            if (next != hidden.end() && *next == entry) {
                ++next;
            } else if (const float confidence = confidenceOf(amounts.values[entry], model.typicalAmount);
                       confidence > 0) {
                choices.add(amounts.columns[entry], confidence);
                popularity[amounts.columns[entry]] += confidence;
                activity[user] += confidence;
            }
        }
        choices.endRow();
    }
    model.popularity.assign(popularity.begin(), popularity.end());
    const ItemScales scales(model.popularity);
    tbb::parallel_for(std::size_t{0}, choices.rowCount(), [&](std::size_t user) {
        const float damping = dampingOf(activity[user]);
        for (Offset entry = choices.offsets[user]; entry < choices.offsets[user + 1]; ++entry) {
            choices.values[entry] *= damping * scales.input[choices.columns[entry]];
        }
    });
    SparseRows byItem = choices.transposed();
    return {std::move(choices), std::move(byItem)};
}

/// A model that has its axes, and what finding its links needs.
struct AxesFit {
    RankingModel model;
    DampedChoices choices;
    std::vector<float> squares;
    float ridge = 1;
};

AxesFit fitAxes(const SparseRows& amounts, std::span<const Offset> hidden, std::uint64_t seed,
                const std::stop_token& stop) {
    constexpr int rounds = 4;
    // λ is the σ² of this axis, so that it follows the data's scale. The blend corrects each band from there.
    constexpr std::size_t halvedAxis = 12;
    constexpr float leastRidgeShare = 1e-3F;
    AxesFit fit{.model = {.typicalAmount = typicalAmount(amounts.values)}};
    fit.choices = dampedChoices(amounts, hidden, fit.model);
    const auto productWith = [&stop](const SparseRows& sparse) {
        return [&](auto in, std::size_t width, auto out) {
            if (!stop.stop_requested()) {
                multiplyBlock(sparse, in, width, out);
            }
        };
    };
    const std::size_t rank = axisCountFor(amounts.rowCount(), amounts.columnCount);
    Svd svd = truncatedSvd(LinearOperator{amounts.rowCount(), amounts.columnCount, productWith(fit.choices.byUser),
                                          productWith(fit.choices.byItem)},
                           {.rank = rank, .rounds = rounds, .seed = seed, .stop = stop});
    fit.model.axes = std::move(svd.right);
    for (const float value : svd.values) {
        fit.squares.push_back(value * value);
    }
    if (fit.squares[0] > 0) {
        fit.ridge = std::max(fit.squares[std::min(halvedAxis, rank / 4)], leastRidgeShare * fit.squares[0]);
    }
    for (const float square : fit.squares) {
        fit.model.strengths.push_back(square / (square + fit.ridge));
    }
    return fit;
}

enum class RankerStep { Axes, Links, Blend };

} // namespace

struct RankerTrainer::State {
    std::shared_ptr<const SparseRows> amounts;
    RankerOptions options;
    std::vector<RankerStep> steps{RankerStep::Axes, RankerStep::Links};
    std::size_t done = 0;
    std::vector<Offset> hidden; ///< Empty once the blend is known.
    AxesFit fit;
    ItemLinks links;
    std::shared_ptr<const RankingModel> model;
};

RankerTrainer::RankerTrainer(std::shared_ptr<const SparseRows> amounts, RankerOptions options)
    : state_(std::make_unique<State>(State{std::move(amounts), std::move(options)})) {
    State& s = *state_;
    if (!s.options.blend) {
        s.hidden = entriesToHide(*s.amounts, s.options.seed);
        s.steps.push_back(RankerStep::Blend);
        // A slice this small would not change the model.
        constexpr std::size_t negligibleOneIn = 200;
        if (s.options.refit && s.hidden.size() * negligibleOneIn > s.amounts->entryCount()) {
            s.steps.insert(s.steps.end(), {RankerStep::Axes, RankerStep::Links});
        }
    }
}

RankerTrainer::~RankerTrainer() = default;

bool RankerTrainer::step(const std::stop_token& stop) {
    State& s = *state_;
    if (progress().finished() || stop.stop_requested()) {
        return progress().finished();
    }
    switch (s.steps[s.done]) {
    case RankerStep::Axes:
        s.fit = {};
        s.fit = fitAxes(*s.amounts, s.hidden, s.options.seed, stop);
        if (stop.stop_requested()) {
            return false;
        }
        break;
    case RankerStep::Links:
        s.links = linkItems(s.fit.choices, s.fit.model.axes, s.fit.squares, s.fit.ridge, stop);
        if (stop.stop_requested()) {
            return false;
        }
        s.fit.choices = {};
        s.model = withBlend(std::move(s.fit.model), s.links, s.options.blend.value_or(RankerBlend::untuned()));
        break;
    case RankerStep::Blend: {
        auto tuned = tuneBlend(s.model, s.links, sliceOf(*s.amounts, s.hidden), stop);
        if (stop.stop_requested()) {
            return false;
        }
        s.model = std::move(tuned);
        s.options.blend = s.model->blend;
        s.hidden.clear();
        break;
    }
    }
    if (s.options.blend) {
        s.links = {};
    }
    ++s.done;
    return true;
}

Progress RankerTrainer::progress() const {
    return {static_cast<int>(state_->done), static_cast<int>(state_->steps.size())};
}

std::shared_ptr<const RankingModel> RankerTrainer::model() const {
    return state_->model;
}

std::shared_ptr<const RankingModel> trainRanker(std::shared_ptr<const SparseRows> amounts, RankerOptions options,
                                                const std::stop_token& stop) {
    RankerTrainer trainer(std::move(amounts), std::move(options));
    while (!trainer.progress().finished()) {
        if (!trainer.step(stop)) {
            return nullptr;
        }
    }
    return trainer.model();
}

std::uint64_t rankerPeakMemory(std::uint64_t users, std::uint64_t items, std::uint64_t pairs) {
    constexpr std::uint64_t entryBytes = sizeof(Index) + sizeof(float);
    constexpr std::uint64_t smallThings = 8 << 20;
    const std::uint64_t rowBytes = blockWidthFor(axisCountFor(users, items)) * sizeof(float);
    const std::uint64_t links = std::min(mostLinksPerItem * items, mostLinksPerUser * pairs) * entryBytes;
    const std::uint64_t model = items * rowBytes + links;
    const std::uint64_t choices = 2 * pairs * entryBytes + 3 * (users + items) * sizeof(Offset);
    // The SVD holds three blocks of each side. Links are held as found, twice split, and blended.
    const std::uint64_t fitting = choices + std::max(3 * (users + items) * rowBytes, model + 4 * links);
    const auto threads = static_cast<std::uint64_t>(tbb::this_task_arena::max_concurrency());
    const std::uint64_t tuning = 2 * model + 2 * links +
                                 std::min<std::uint64_t>(users, mostTuningUsers) * candidatesPerUser * 128 +
                                 threads * items * 128;
    return smallThings + model + std::max(fitting, tuning);
}

} // namespace hazemap
