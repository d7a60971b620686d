#pragma once

#include <stop_token>

namespace hazemap {

struct Progress {
    int done = 0;
    int total = 0; ///< May be revised while training, for example by a choice made on validation data.

    bool finished() const { return done >= total; }
    double fraction() const { return total > 0 ? static_cast<double>(done) / total : 0; }
};

/// A model in training. Its results depend on its input and seed alone, never on the number of threads.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// One epoch or iteration. On a stop request it returns false within a block of rows, and the trainer still
    /// reports the model of its last finished step.
    virtual bool step(const std::stop_token& stop) = 0;
    virtual Progress progress() const = 0;
};

} // namespace hazemap
