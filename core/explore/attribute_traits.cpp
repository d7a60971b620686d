#include "core/explore/attribute_traits.h"

#include "core/data/indices.h"

#include <cmath>

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_reduce.h>

namespace hazemap {
namespace {

constexpr float unknown = std::numeric_limits<float>::quiet_NaN();

/// A contrast with its second set spelled out.
class Sides {
public:
    Sides(const Contrast& contrast, std::size_t rowCount)
        : contrast_(contrast), others_(contrast.outside ? std::vector<Index>() : otherRows(rowCount, contrast.inside)) {
    }

    std::span<const Index> inside() const { return contrast_.inside; }
    std::span<const Index> outside() const { return contrast_.outside.value_or(others_); }

private:
    Contrast contrast_;
    std::vector<Index> others_;
};

/// A row-major table of numbers, with NaN for the unknown.
struct Numbers {
    std::span<const double> values;
    std::size_t width = 1;

    /// Per column, a known value among `rows`. Sums about it keep their precision, even for dates.
    std::vector<double> origins(std::span<const Index> rows) const {
        std::vector<double> found(width);
        for (std::size_t col = 0; col < width; ++col) {
            const auto known = std::ranges::find_if(rows, [&](Index row) { return std::isfinite(at(row, col)); });
            found[col] = known == rows.end() ? 0 : at(*known, col);
        }
        return found;
    }

    /// Per column, the range beyond which a value is taken for a mistake. One of those would drown all the others.
    std::vector<std::pair<double, double>> plausibleRanges() const {
        constexpr std::size_t mostRead = 500;
        constexpr double reach = 20;
        const std::size_t rows = values.size() / width;
        std::vector<std::pair<double, double>> ranges(width, {-HUGE_VAL, HUGE_VAL});
        for (std::size_t col = 0; col < width; ++col) {
            std::vector<double> some;
            for (std::size_t row = 0; row < rows; row += 1 + rows / mostRead) {
                some.push_back(values[row * width + col]);
            }
            std::erase_if(some, [](double value) { return !std::isfinite(value); });
            std::ranges::sort(some);
            const std::size_t tail = some.size() / 50;
            if (const double spread = tail > 0 ? some[some.size() - 1 - tail] - some[tail] : 0; spread > 0) {
                ranges[col] = {some[tail] - reach * spread, some[some.size() - 1 - tail] + reach * spread};
            }
        }
        return ranges;
    }

    std::vector<ValueSums> moments(std::span<const Index> rows, std::span<const double> origin,
                                   std::span<const std::pair<double, double>> ranges) const {
        const auto addRows = [&](const tbb::blocked_range<std::size_t>& range, std::vector<ValueSums> sums) {
            for (const Index row : rows.subspan(range.begin(), range.size())) {
                for (std::size_t col = 0; col < width; ++col) {
                    if (at(row, col) > ranges[col].first && at(row, col) < ranges[col].second) {
                        sums[col].add(at(row, col) - origin[col]);
                    }
                }
            }
            return sums;
        };
        const auto join = [](std::vector<ValueSums> left, const std::vector<ValueSums>& right) {
            std::ranges::transform(left, right, left.begin(), std::plus());
            return left;
        };
        return tbb::parallel_deterministic_reduce(tbb::blocked_range<std::size_t>(0, rows.size(), 16384),
                                                  std::vector<ValueSums>(width), addRows, join);
    }

    double at(Index row, std::size_t col) const { return values[row * width + col]; }
};

/// A trait per column, still without its name.
std::vector<Trait> numberTraits(const Numbers& numbers, const Sides& sides) {
    const auto origins = numbers.origins(sides.inside());
    const auto ranges = numbers.plausibleRanges();
    const auto inside = numbers.moments(sides.inside(), origins, ranges);
    const auto outside = numbers.moments(sides.outside(), origins, ranges);
    std::vector<Trait> traits(numbers.width);
    for (Index col = 0; col < numbers.width; ++col) {
        traits[col] = {.kind = inside[col].mean() > outside[col].mean() ? Trait::Kind::High : Trait::Kind::Low,
                       .index = col,
                       .inside = origins[col] + inside[col].mean(),
                       .outside = origins[col] + outside[col].mean(),
                       .score = meanScore(inside[col], outside[col])};
    }
    return traits;
}

/// How many of some rows have each level. Counting again costs nothing per level, since there can be millions.
class LevelCounts {
public:
    LevelCounts(const Attribute& attribute, std::span<const Index> rows)
        : levelsOfRow_(attribute.levelsOfRow), hits_(attribute.levels.size()) {
        count(rows);
    }

    void count(std::span<const Index> rows) {
        for (const Index level : present_) {
            hits_[level] = 0;
        }
        present_.clear();
        known_ = 0;
        for (const Index row : rows) {
            known_ += levelsOfRow_[row].empty() ? 0 : 1;
            for (const Index level : levelsOfRow_[row]) {
                if (hits_[level]++ == 0) {
                    present_.push_back(level);
                }
            }
        }
    }

    std::span<const Index> present() const { return present_; }
    Share share(Index level) const { return {static_cast<double>(hits_[level]), static_cast<double>(known_)}; }

private:
    const Groups& levelsOfRow_;
    std::vector<Index> hits_;
    std::vector<Index> present_;
    std::size_t known_ = 0;
};

std::vector<Trait> levelTraits(const Attribute& attribute, const Sides& sides) {
    const LevelCounts inside(attribute, sides.inside());
    const LevelCounts outside(attribute, sides.outside());
    std::vector<Trait> traits;
    for (const Index level : inside.present()) {
        if (const double score = shareScore(inside.share(level), outside.share(level)); score > 0) {
            traits.push_back({Trait::Kind::Category, attribute.name, std::string(attribute.levels[level]), level,
                              inside.share(level).value(), outside.share(level).value(), score});
        }
    }
    return traits;
}

/// `valueOf` gives NaN for a row that does not count.
std::vector<float> averagePerCell(const Groups& members, auto valueOf) {
    std::vector<float> means(members.size());
    tbb::parallel_for(std::size_t{0}, members.size(), [&](std::size_t cell) {
        ValueSums moments;
        for (const Index row : members[cell]) {
            if (const double value = valueOf(row); std::isfinite(value)) {
                moments.add(value);
            }
        }
        means[cell] = moments.count > 0 ? static_cast<float>(moments.mean()) : unknown;
    });
    return means;
}

} // namespace

std::vector<Trait> attributeTraits(const Entities& rows, const Contrast& contrast, std::size_t limit) {
    if (rows.attributes.empty()) {
        return {};
    }
    const Sides sides(contrast, rows.size());
    std::vector<std::vector<Trait>> found(rows.attributes.size());
    tbb::parallel_for(std::size_t{0}, found.size(), [&](std::size_t index) {
        const Attribute& attribute = rows.attributes[index];
        if (attribute.isNumeric()) {
            found[index] = numberTraits({attribute.numbers}, sides);
            found[index].front().name = attribute.name;
            found[index].front().index = static_cast<Index>(index);
        } else {
            found[index] = levelTraits(attribute, sides);
        }
    });
    std::vector<Trait> traits;
    for (auto& some : found) {
        std::ranges::move(some, std::back_inserter(traits));
    }
    keepBest(traits, limit);
    return traits;
}

std::vector<Trait> columnTraits(const Matrix<double>& values, const StringList& columns, const Contrast& contrast,
                                std::size_t limit) {
    auto traits = numberTraits({values.values(), values.cols()}, Sides(contrast, values.rows()));
    for (Trait& trait : traits) {
        trait.name = columns[trait.index];
    }
    keepBest(traits, limit);
    return traits;
}

std::vector<float> meanPerCell(const Attribute& attribute, const Groups& members) {
    return averagePerCell(members, [&](Index row) { return attribute.numbers[row]; });
}

std::vector<float> sharePerCell(const Attribute& attribute, Index level, const Groups& members) {
    return averagePerCell(members, [&](Index row) {
        const auto levels = attribute.levelsOfRow[row];
        return levels.empty() ? unknown : static_cast<float>(std::ranges::find(levels, level) != levels.end());
    });
}

std::vector<Index> distinctiveLevelPerCell(const Attribute& attribute, const Groups& members) {
    const LevelCounts all(attribute, firstIndices(attribute.levelsOfRow.size()));
    std::vector<Index> levels(members.size(), noIndex);
    const tbb::blocked_range<std::size_t> cells(0, members.size(), members.size() / 16 + 1);
    tbb::parallel_for(cells, [&](const auto& range) {
        LevelCounts counts(attribute, {});
        // A cell too small for any finding still gets the level that it has most in excess.
        const auto merit = [&](Index level) {
            const Share here = counts.share(level);
            const Share overall = all.share(level);
            return std::pair(shareScore(here, {overall.hits - here.hits, overall.total - here.total}),
                             here.value() - overall.value());
        };
        for (std::size_t cell = range.begin(); cell < range.end(); ++cell) {
            counts.count(members[cell]);
            std::pair best(-1.0, 0.0);
            for (const Index level : counts.present()) {
                if (const auto candidate = merit(level); candidate > best) {
                    best = candidate;
                    levels[cell] = level;
                }
            }
        }
    });
    return levels;
}

} // namespace hazemap
