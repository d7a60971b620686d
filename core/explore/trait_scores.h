#pragma once

#include "core/explore/trait.h"

#include <vector>

namespace hazemap {

// The scores of all traits: a divergence in nats per row, after giving up as much of the difference as chance would
// explain. One member is therefore no finding, and a score of 0 means that there is nothing to tell.

/// How many of some rows, or events, have a property.
struct Share {
    double hits = 0;
    double total = 0;

    double value() const { return total > 0 ? hits / total : 0; }
};

/// Sums of values. Subtract a typical value first where the mean dwarfs the spread.
struct ValueSums {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) {
        count += 1;
        sum += value;
        squares += value * value;
    }
    double mean() const { return count > 0 ? sum / count : 0; }
    double variance() const { return count > 0 ? std::max(0.0, squares / count - mean() * mean()) : 0; }

    friend ValueSums operator+(ValueSums a, ValueSums b) {
        return {a.count + b.count, a.sum + b.sum, a.squares + b.squares};
    }
    friend ValueSums operator-(ValueSums a, ValueSums b) {
        return {a.count - b.count, a.sum - b.sum, a.squares - b.squares};
    }
};

/// How telling it is that a property is commoner inside than outside; 0 if it is not.
double shareScore(Share inside, Share outside);

/// How telling it is that the two means differ, in either direction.
double meanScore(ValueSums inside, ValueSums outside);

/// Drops the traits that score 0, and keeps the `limit` best, best first. Equal scores keep their order.
void keepBest(std::vector<Trait>& traits, std::size_t limit);

} // namespace hazemap
