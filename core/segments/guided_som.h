#pragma once

#include "core/som/som_trainer.h"

namespace hazemap {

/// A SOM laid out around segments: each has one patch of cells, its territory, which holds all of its rows.
struct GuidedMap {
    SomMap map; ///< Over the samples' own components, so the U-matrix and the errors know nothing of the segments.
    std::vector<Index> segmentOfCell;

    // As those of SomMap, but each row stays in the territory of its segment.
    std::vector<Index> place(const Samples& samples, std::span<const Index> segmentOfRow) const;
    std::vector<Point> meanPositions(const Samples& samples, std::span<const Index> segmentOfRow) const;
    std::vector<float> posterior(const Samples& samples, std::size_t row, Index segment) const;

    bool consistent() const;
};

struct SomGuide {
    std::vector<Index> segmentOfRow;
    /// Where each row starts, at any scale: `Segments::planePositions`. NaN for nowhere.
    std::vector<Point> start;
};

/// Trains a batch SOM on the samples with the one-hot code of each row's segment appended: a weighted one if they have
/// variances. Many rows are trained on a sample, and all are placed at the end.
class GuidedSomTrainer final : public Trainer {
public:
    /// As for SomTrainer. The method, training and start of `options` are not read. Every segment with an observed
    /// row gets a territory, unless the cells are fewer: then the rows of those left over lie at their nearest neuron.
    /// the caller avoids that.
    GuidedSomTrainer(std::shared_ptr<const Samples> samples, SomGuide guide, SomOptions options);

    bool step(const std::stop_token& stop) override;
    Progress progress() const override { return trainer_->progress(); }

    /// Of the last finished step.
    const SomMeasures& measures() const { return measures_; }
    /// Cheap. Rows beyond the sample have no cell yet, and a few may lie outside their territory.
    GuidedMap liveMap() const;
    GuidedMap exactMap() const;

private:
    std::shared_ptr<const Samples> samples_;
    std::vector<Index> segmentOfRow_;
    std::vector<Index> trainedRows_;
    std::unique_ptr<SomTrainer> trainer_;
    SomMeasures measures_;
};

} // namespace hazemap
