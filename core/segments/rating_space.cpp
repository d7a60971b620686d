#include "core/segments/rating_space.h"

#include "core/data/indices.h"
#include "core/data/random_bits.h"
#include "core/segments/choices.h"
#include "core/segments/sampling.h"
#include "core/segments/taper.h"

#include <cmath>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace hazemap {
namespace {

constexpr std::size_t mostChoiceAxes = 24;
constexpr std::size_t fewestOpinionAxes = 8;
constexpr double mostFittedRatings = 4e6;
/// So many ratings halve a row's variance.
constexpr float halfKnownRatings = 20;
/// A view with less of the whole would only cost time.
constexpr float leastViewShare = 0.1F;
/// Shuffled data stays under this.
constexpr float leastReliability = 0.1F;

/// Rows before their views are centred and joined.
struct Projected {
    Matrix<float> choices;
    std::vector<float> counts;
};

/// Squared, or the many rows with a rating or two would together outweigh those that are known.
float weightOfCount(float count) {
    const float known = count / (count + halfKnownRatings);
    return known * known;
}

void addScaled(std::span<const float> values, float factor, std::span<float> sum) {
    for (std::size_t axis = 0; axis < sum.size(); ++axis) {
        sum[axis] += factor * values[axis];
    }
}

Projected projectUsers(const Matrix<float>& itemAxes, const ChoiceData& data) {
    Projected users{{data.byUser.rowCount(), itemAxes.cols()}, std::vector<float>(data.byUser.rowCount())};
    tbb::parallel_for(std::size_t{0}, users.counts.size(), [&](std::size_t user) {
        const std::span<float> sum = users.choices.row(user);
        float count = 0;
        forEachKept(data, data.byUser.offsets[user], data.byUser.offsets[user + 1], [&](Offset entry) {
            if (const Index item = data.byUser.columns[entry]; item < itemAxes.rows()) {
                addScaled(itemAxes.row(item), 1, sum);
                ++count;
            }
        });
        users.counts[user] = count;
    });
    return users;
}

/// Each thread takes a range of the items, and each item sums its users in order, so the ranges change no result.
Projected projectItems(const RatingSpace& space, const ChoiceData& data, const Projected& users) {
    const SparseRows& byUser = data.byUser;
    Projected items{{byUser.columnCount, space.strengths.size()}, std::vector<float>(byUser.columnCount)};
    const auto ranges = 2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    tbb::parallel_for(std::size_t{0}, ranges, [&](std::size_t range) {
        for (std::size_t user = 0; user < byUser.rowCount(); ++user) {
            const auto startOf = [&, chosen = byUser.columnsOf(user)](std::size_t index) {
                const auto first = std::ranges::lower_bound(chosen, index * byUser.columnCount / ranges);
                return byUser.offsets[user] + static_cast<Offset>(first - chosen.begin());
            };
            const float damping = 1 / (users.counts[user] + extraUserDegree);
            forEachKept(data, startOf(range), startOf(range + 1), [&](Offset entry) {
                addScaled(users.choices.row(user), damping, items.choices.row(byUser.columns[entry]));
                ++items.counts[byUser.columns[entry]];
            });
        }
    });
    for (std::size_t item = 0; item < byUser.columnCount; ++item) {
        std::ranges::transform(items.choices.row(item), space.strengths, items.choices.row(item).begin(),
                               [](float sum, float strength) { return strength > 0 ? sum / strength : 0; });
    }
    return items;
}

/// The first `axes` columns' mean of `term(value)`, over rows that weigh by their counts.
std::vector<float> weightedMean(const Matrix<float>& rows, std::size_t axes, std::span<const float> counts,
                                const auto& term) {
    std::vector<double> sums(axes);
    double total = 1e-30;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        const double weight = weightOfCount(counts[row]);
        total += weight;
        for (std::size_t axis = 0; axis < axes; ++axis) {
            sums[axis] += weight * term(rows(row, axis));
        }
    }
    std::vector<float> mean(axes);
    std::ranges::transform(sums, mean.begin(), [total](double sum) { return static_cast<float>(sum / total); });
    return mean;
}

std::vector<float> meanDirection(Projected& rows) {
    for (std::size_t row = 0; row < rows.counts.size(); ++row) {
        makeUnit(rows.choices.row(row));
    }
    return weightedMean(rows.choices, rows.choices.cols(), rows.counts, std::identity());
}

/// Each row's bias, then its first components.
Matrix<float> opinionsOf(std::span<const float> biases, const Matrix<float>& components, std::size_t axes) {
    Matrix<float> opinions(axes > 0 ? biases.size() : 0, axes);
    for (std::size_t row = 0; row < opinions.rows(); ++row) {
        opinions(row, 0) = biases[row];
        std::ranges::copy(components.row(row).first(std::min(axes - 1, components.cols())), &opinions(row, 0) + 1);
    }
    return opinions;
}

/// With these scales, two rows lie as far apart as the ratings that they predict.
void describeOpinions(const FactorSide& factors, std::span<const float> counts, std::size_t axes, RatingSpaceSide& own,
                      RatingSpaceSide& other) {
    const Matrix<float> means = opinionsOf(factors.biases, factors.means, axes);
    own.opinionMean = weightedMean(means, axes, counts, std::identity());
    other.opinionScales = weightedMean(means, axes, counts, [](float value) { return value * value; });
    std::ranges::transform(other.opinionScales, other.opinionScales.begin(), [](float v) { return std::sqrt(v); });
    other.opinionScales[0] = 1;
}

Positions joinViews(const RatingSpace& space, const RatingSpaceSide& side, const Projected& rows,
                    const Matrix<float>& factors) {
    Positions placed(rows.counts.size(), space.axes());
    const auto setShare = [](std::span<float> view, float share) {
        makeUnit(view);
        std::ranges::transform(view, view.begin(), [length = std::sqrt(share)](float v) { return v * length; });
    };
    tbb::parallel_for(std::size_t{0}, placed.size(), [&](std::size_t row) {
        const auto choices = placed.means.row(row).first(side.choiceMean.size());
        const auto opinions = placed.means.row(row).last(side.opinionMean.size());
        placed.variances[row] = varianceOfDirection(rows.counts[row], halfKnownRatings, placed.axes());
        placed.weights[row] = weightOfCount(rows.counts[row]);
        std::ranges::copy(rows.choices.row(row), choices.begin());
        if (makeUnit(choices)) {
            addScaled(side.choiceMean, -1, choices);
            setShare(choices, 1 - space.opinionShare);
        }
        if (rows.counts[row] > 0 && row < factors.rows()) {
            for (std::size_t axis = 0; axis < opinions.size(); ++axis) {
                opinions[axis] = (factors(row, axis) - side.opinionMean[axis]) * side.opinionScales[axis];
            }
            setShare(opinions, space.opinionShare);
        }
    });
    return placed;
}

float opinionShareOf(const RatingSpace& space, RatingBasis basis) {
    if (basis != RatingBasis::Auto) {
        return basis == RatingBasis::Both ? 0.5F : static_cast<float>(basis == RatingBasis::Opinions);
    }
    const auto odds = [](float reliability) { return reliability / std::max(1 - reliability, 0.01F) + 1e-6F; };
    const float share =
        odds(space.opinionReliability) / (odds(space.opinionReliability) + odds(space.choiceReliability));
    return std::min(share, 1 - share) < leastViewShare ? std::round(share) : share;
}

void fitChoiceAxes(const SparseRows& sample, SvdOptions options, RatingSpace& space) {
    const std::size_t axes = space.opinionShare < 1 ? mostChoiceAxes : 0;
    space.itemAxes = {sample.columnCount, axes};
    if (axes == 0) {
        return;
    }
    options.rank = axes + 2;
    const DegreeScales scales(sample);
    const Svd svd = truncatedSvd(sample, {scales.users, scales.items, {}, true}, options);
    // The first axis is only popularity.
    space.strengths.assign(svd.values.begin() + 1, svd.values.end() - 1);
    const std::vector<float> tapered = taperedStrengths(std::span(svd.values).subspan(1));
    for (std::size_t item = 0; item < sample.columnCount; ++item) {
        for (std::size_t axis = 0; axis < axes; ++axis) {
            space.itemAxes(item, axis) = scales.items[item] * svd.right(item, axis + 1) * tapered[axis];
        }
    }
}

/// Sets all that `space` holds of choices, and returns the users and the items of the sample.
std::pair<Projected, Projected> fitChoices(const SparseRows& sample, const SvdOptions& options, RatingSpace& space) {
    fitChoiceAxes(sample, options, space);
    Projected users = projectUsers(space.itemAxes, {sample});
    Projected items = projectItems(space, {sample}, users);
    space.users.choiceMean = meanDirection(users);
    space.items.choiceMean = meanDirection(items);
    return {std::move(users), std::move(items)};
}

/// The factors of some rows as a resample would have them: moved by the share of their variance that it leaves out.
Matrix<float> resampledFactors(const FactorSide& side, std::span<const Index> rows, std::size_t axes,
                               std::uint64_t seed) {
    constexpr auto uniformRange = static_cast<float>(3 * (1 / Resamples::keptShare - 1));
    const Matrix<float> means = opinionsOf(side.biases, side.means, axes);
    const Matrix<float> variances = opinionsOf(side.biasVariances, side.variances, axes);
    Matrix<float> moved(rows.size(), axes);
    for (std::size_t at = 0; at < moved.values().size(); ++at) {
        const Index row = rows[at / axes];
        moved.values()[at] =
            means(row, at % axes) + std::sqrt(uniformRange * variances(row, at % axes)) * randomSigned(seed, at);
    }
    return moved;
}

void fitResample(const SparseRows& sample, const Factors& factors, RatingSpaceOptions options, std::size_t index,
                 RatingFit& fit) {
    options.seed = randomBits(options.seed, index);
    RatingSpace space{.users = fit.space.users, .items = fit.space.items, .opinionShare = fit.space.opinionShare};
    const auto [users, items] =
        fitChoices(resampledEntries(sample, ~options.seed),
                   {.rounds = resampleRounds, .seed = options.seed, .stop = options.stop}, space);
    const std::size_t axes = space.users.opinionMean.size();
    fit.users.positions[index] =
        joinViews(space, space.users, users, resampledFactors(factors.users, fit.users.rows, axes, options.seed + 1));
    fit.items.positions[index] =
        joinViews(space, space.items, items, resampledFactors(factors.items, fit.items.rows, axes, options.seed + 2));
}

} // namespace

RatingFit fitRatingSpace(const ChoiceData& data, const Factors* factors, const RatingSpaceOptions& options) {
    const auto entries = static_cast<double>(data.byUser.entryCount());
    const std::vector<Index> fitted = sampleRows(data.byUser.rowCount(), mostFittedRatings / entries, options.seed);
    const SparseRows sample = keptRows(data, fitted);
    const Reliabilities repeats = splitHalfReliabilities(sample, factors != nullptr, options.stop);
    RatingFit fit{{.choiceReliability = repeats.choices,
                   .opinionReliability = repeats.opinions,
                   .resemblesNoise = std::max(repeats.choices, repeats.opinions) < leastReliability},
                  {fitted, std::vector<Positions>(Resamples::count), true},
                  {firstIndices(sample.columnCount), std::vector<Positions>(Resamples::count), true}};
    RatingSpace& space = fit.space;
    space.opinionShare = factors != nullptr ? opinionShareOf(space, options.basis) : 0;
    const auto [users, items] =
        fitChoices(sample, {.rounds = spaceRounds, .seed = options.seed, .stop = options.stop}, space);
    if (factors != nullptr && space.opinionShare > 0) {
        const auto earned = static_cast<std::size_t>(space.opinionShare * mostChoiceAxes);
        const std::size_t axes = 1 + std::min(factors->components(), std::max(fewestOpinionAxes, earned));
        std::vector<float> userCounts(data.byUser.rowCount());
        for (std::size_t at = 0; at < fitted.size(); ++at) {
            userCounts[fitted[at]] = users.counts[at];
        }
        describeOpinions(factors->users, userCounts, axes, space.users, space.items);
        describeOpinions(factors->items, items.counts, axes, space.items, space.users);
    }
    const Factors none;
    tbb::parallel_for(std::size_t{0}, Resamples::count, [&](std::size_t index) {
        fitResample(sample, factors != nullptr ? *factors : none, options, index, fit);
    });
    return fit;
}

Positions RatingSpace::placeUsers(const ChoiceData& data, const FactorSide& factors) const {
    return joinViews(*this, users, projectUsers(itemAxes, data),
                     opinionsOf(factors.biases, factors.means, users.opinionMean.size()));
}

Positions RatingSpace::placeItems(const ChoiceData& data, const FactorSide& factors) const {
    return joinViews(*this, items, projectItems(*this, data, projectUsers(itemAxes, data)),
                     opinionsOf(factors.biases, factors.means, items.opinionMean.size()));
}

bool RatingSpace::consistent() const {
    const auto fits = [this](const RatingSpaceSide& side) {
        return side.choiceMean.size() == strengths.size() && side.opinionMean.size() == users.opinionMean.size() &&
               side.opinionScales.size() == side.opinionMean.size();
    };
    return axes() > 0 && itemAxes.cols() == strengths.size() && fits(users) && fits(items) && opinionShare >= 0 &&
           opinionShare <= 1;
}

} // namespace hazemap
