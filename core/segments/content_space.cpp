#include "core/segments/content_space.h"

#include "core/data/indices.h"
#include "core/data/random_bits.h"
#include "core/linear/block_products.h"
#include "core/linear/truncated_svd.h"
#include "core/segments/feature_rows.h"
#include "core/segments/sampling.h"
#include "core/segments/taper.h"

#include <cmath>
#include <numeric>
#include <random>

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

namespace hazemap {
namespace {

constexpr std::size_t mostContentAxes = 25;
constexpr std::size_t mostFeatures = 20'000;
constexpr double mostFittedRows = 200'000;
constexpr double mostFittedEvents = 2e6;
constexpr float halfKnownWords = 20;

Matrix<float> paddedAxes(const Matrix<float>& axes) {
    Matrix<float> padded(axes.rows(), blockWidthFor(axes.cols()));
    for (std::size_t feature = 0; feature < padded.rows(); ++feature) {
        std::ranges::copy(axes.row(feature), padded.row(feature).begin());
    }
    return padded;
}

/// Sets the means and the weights of the rows of `placed` from `first` on.
void projectFeatures(const SparseRows& features, const Matrix<float>& padded, Positions& placed, std::size_t first) {
    Matrix<float> sums(features.rowCount(), padded.cols());
    multiplyBlock(features, padded.values(), sums.cols(), sums.values());
    for (std::size_t at = 0; at < sums.rows(); ++at) {
        placed.weights[first + at] = makeUnit(sums.row(at)) ? 1 : 0;
        std::ranges::copy(sums.row(at).first(placed.axes()), placed.means.row(first + at).begin());
    }
}

/// Places rows of one data set.
class ContentPlacer {
public:
    ContentPlacer(const ContentSpace& space, const ContentRows& rows)
        : space_(space), rows_(rows), columnOfFeature_(space.features.findAll(rows.features.names)),
          padded_(paddedAxes(space.featureAxes)) {}

    Positions place(std::span<const Index> rows) const {
        constexpr std::size_t rowsPerBlock = 2048;
        Positions placed(rows.size(), space_.featureAxes.cols());
        tbb::parallel_for(std::size_t{0}, rows.size(), rowsPerBlock, [&](std::size_t first) {
            FeatureRows source(rows_, columnOfFeature_, padded_.rows());
            SparseRows features;
            for (std::size_t at = first; at < std::min(rows.size(), first + rowsPerBlock); ++at) {
                const float count = source.append(rows[at], features);
                placed.variances[at] = varianceOfDirection(count, space_.halfKnown, placed.axes());
            }
            projectFeatures(features, padded_, placed, first);
        });
        return placed;
    }

private:
    const ContentSpace& space_;
    const ContentRows& rows_;
    std::vector<Index> columnOfFeature_;
    Matrix<float> padded_;
};

/// The features that the space keeps.
struct FeatureChoice {
    std::vector<Index> columnOfFeature;
    StringList names;
    std::vector<float> scales;
    bool areWords = false;
};

FeatureChoice chooseFeatures(const ContentRows& rows, std::span<const Index> fitted) {
    std::vector<Index> rowsWith(rows.features.names.size());
    std::vector<Index> lastRow(rowsWith.size(), noIndex);
    for (const Index row : fitted) {
        for (Offset entry = rows.offsets[row]; entry < rows.offsets[row + 1]; ++entry) {
            for (const Index feature : rows.features.ofSymbol[rows.symbols[entry]]) {
                rowsWith[feature] += lastRow[feature] == row ? 0 : 1;
                lastRow[feature] = row;
            }
        }
    }
    std::vector<Index> order = firstIndices(rowsWith.size());
    std::ranges::stable_sort(order, std::greater(), [&](Index feature) { return rowsWith[feature]; });
    FeatureChoice choice{.columnOfFeature = std::vector(order.size(), noIndex), .areWords = rows.areDocuments()};
    // A feature of one row says nothing of which rows are alike, unless there are hardly any others.
    const auto isWanted = [&](Index feature) {
        return rowsWith[feature] > (choice.scales.size() < mostContentAxes ? 0 : 1);
    };
    for (const Index feature : std::span(order).first(std::min(order.size(), mostFeatures))) {
        if (isWanted(feature)) {
            choice.columnOfFeature[feature] = static_cast<Index>(choice.names.size());
            choice.names.add(rows.features.names[feature]);
            const float rarity = static_cast<float>(fitted.size() + 1) / static_cast<float>(rowsWith[feature]);
            choice.scales.push_back(rows.areDocuments() ? std::log(rarity) : 1);
        }
    }
    return choice;
}

/// The squares of the strongest singular values after the first, which only says what is common.
std::vector<double> patternStrengths(const ContentRows& rows, const FeatureChoice& choice,
                                     const std::stop_token& stop) {
    const DistinctRows distinct =
        distinctRows(rows, firstIndices(rows.size()), choice.columnOfFeature, choice.names.size());
    const Svd svd =
        truncatedSvd(distinct.features, {{}, choice.scales, distinct.copies}, {.rank = 6, .rounds = 3, .stop = stop});
    std::vector<double> squares;
    std::transform(svd.values.begin() + 1, svd.values.end(), std::back_inserter(squares),
                   [](double value) { return value * value; });
    return squares;
}

bool resemblesShuffled(const ContentRows& rows, std::span<const Index> fitted, const FeatureChoice& choice,
                       const std::stop_token& stop) {
    constexpr std::size_t mostEvents = 50'000;
    constexpr std::size_t longestRow = 200;
    std::mt19937 random(1);
    std::vector<Index> order(fitted.begin(), fitted.end());
    std::ranges::shuffle(order, random);
    Groups real;
    for (std::size_t at = 0; at < order.size() && real.entries.size() < mostEvents; ++at) {
        const Offset first = rows.offsets[order[at]];
        real.add(rows.symbols.subspan(first, std::min<std::size_t>(rows.offsets[order[at] + 1] - first, longestRow)));
    }
    Groups shuffled = real;
    std::ranges::shuffle(shuffled.entries, random);
    std::vector<double> own;
    std::vector<double> chance;
    tbb::parallel_invoke([&] { own = patternStrengths({real, rows.features}, choice, stop); },
                         [&] { chance = patternStrengths({shuffled, rows.features}, choice, stop); });
    // Two shuffles differ by about one over the root of the number of rows.
    const double margin = 0.02 + 2 / std::sqrt(static_cast<double>(real.size() + 1));
    own.resize(chance.size());
    const double usual = std::reduce(chance.begin(), chance.end());
    // In short rows, stronger and weaker patterns can cancel in the sum, so each is compared too.
    const double apart = std::inner_product(own.begin(), own.end(), chance.begin(), 0.0, std::plus(),
                                            [](double one, double other) { return std::abs(one - other); });
    return std::abs(std::reduce(own.begin(), own.end()) - usual) <= margin * usual && apart <= 2 * margin * usual;
}

Matrix<float> fitFeatureAxes(const SparseRows& features, std::span<const float> copies, const FeatureChoice& choice,
                             SvdOptions options) {
    const std::vector<float>& scales = choice.scales;
    const std::size_t axes = std::clamp<std::size_t>(scales.size(), 1, mostContentAxes);
    options.rank = axes + 1;
    const Svd svd = truncatedSvd(features, {{}, scales, copies}, options);
    std::vector<float> strengths = taperedStrengths(svd.values);
    if (choice.areWords) {
        // The strongest axes of texts hold the language that all share. Stressing them would run topics together.
        std::ranges::transform(strengths, svd.values, strengths.begin(), [](float strength, float value) {
            return strength > 0 ? std::sqrt(strength / value) : 0;
        });
    }
    Matrix<float> featureAxes(scales.size(), axes);
    for (std::size_t feature = 0; feature < scales.size(); ++feature) {
        std::ranges::transform(strengths, svd.right.row(feature), featureAxes.row(feature).begin(),
                               [&](float strength, float value) { return value * strength * scales[feature]; });
    }
    return featureAxes;
}

Resamples resampleContent(const DistinctRows& distinct, const FeatureChoice& choice, const ContentOptions& options) {
    Resamples resamples{firstIndices(distinct.rows.size()), std::vector<Positions>(Resamples::count)};
    tbb::parallel_for(std::size_t{0}, Resamples::count, [&](std::size_t index) {
        const std::uint64_t seed = randomBits(options.seed, index);
        const std::vector<float> copies = resampledWeights(distinct.copies, ~seed);
        const Matrix<float> axes = fitFeatureAxes(distinct.features, copies, choice,
                                                  {.rounds = resampleRounds, .seed = seed, .stop = options.stop});
        Positions& placed = resamples.positions[index] = Positions(copies.size(), axes.cols());
        projectFeatures(distinct.features, paddedAxes(axes), placed, 0);
        std::ranges::transform(placed.weights, copies, placed.weights.begin(), std::multiplies());
    });
    return resamples;
}

} // namespace

ContentFit fitContentSpace(const ContentRows& rows, const ContentOptions& options) {
    const double share = std::min(mostFittedRows / static_cast<double>(rows.size()),
                                  mostFittedEvents / static_cast<double>(rows.symbols.size()));
    std::vector<Index> fitted = sampleRows(rows.size(), share, options.seed);
    std::erase_if(fitted, [&](Index row) { return !options.heldOut.empty() && options.heldOut[row]; });
    const FeatureChoice choice = chooseFeatures(rows, fitted);
    const DistinctRows distinct = distinctRows(rows, fitted, choice.columnOfFeature, choice.names.size());
    ContentFit fit{.space = {.features = choice.names, .halfKnown = rows.areDocuments() ? halfKnownWords : 1},
                   .rows = distinct.rows};
    tbb::parallel_invoke(
        [&] {
            fit.space.featureAxes = fitFeatureAxes(distinct.features, distinct.copies, choice,
                                                   {.rounds = spaceRounds, .seed = options.seed, .stop = options.stop});
        },
        [&] { fit.resamples = resampleContent(distinct, choice, options); },
        [&] { fit.space.resemblesNoise = resemblesShuffled(rows, fitted, choice, options.stop); });
    fit.distinct = ContentPlacer(fit.space, rows).place(fit.rows);
    std::ranges::transform(fit.distinct.weights, distinct.copies, fit.distinct.weights.begin(), std::multiplies());
    return fit;
}

Positions ContentSpace::place(const ContentRows& rows) const {
    return ContentPlacer(*this, rows).place(firstIndices(rows.size()));
}

Membership ContentSpace::assign(const ContentRows& rows, const Segments& segments) const {
    const ContentPlacer placer(*this, rows);
    return segments.assign(rows.size(), [&](std::span<const Index> some) { return placer.place(some); });
}

bool ContentSpace::consistent() const {
    return features.consistent() && featureAxes.rows() == features.size() && featureAxes.cols() > 0 && halfKnown > 0;
}

} // namespace hazemap
