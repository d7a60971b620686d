#pragma once

#include "core/explore/atlas.h"
#include "core/explore/sequence_cells.h"
#include "core/explore/visit_cut.h"
#include "core/gtm/inference.h"
#include "core/gtm/placement.h"

namespace hazemap {

/// The latent points of a model of sequences or documents.
class GtmAtlas final : public Atlas {
public:
    /// Gives the segments of rows that have been cut; nothing unless the map is guided.
    using Assigner = std::function<Membership(const Dataset& other)>;

    /// `cut` is that of training.
    GtmAtlas(MappedRows rows, std::shared_ptr<const Gtm> model, std::shared_ptr<const GtmPlacement> placement,
             VisitCut cut, Assigner assign);

    const Gtm& model() const { return *model_; }
    const GtmPlacement& placement() const { return *placement_; }
    const VisitCut& cut() const { return cut_; }
    /// The mean posterior of one or more rows, over the points and the aspects.
    GtmProfile profile(std::span<const Index> someRows) const;
    const std::vector<CellSummary>& summaries(GtmLevel level) const;
    /// Per row; see `surpriseOfRows`.
    const std::vector<float>& surprise() const;
    /// At most `count` of `someRows`, the most surprising first.
    std::vector<Index> mostSurprising(std::vector<Index> someRows, std::size_t count) const;

    /// For each cell of another lattice over the same latent space, such as the aspects', the points nearest to it.
    Groups pointsUnder(const Lattice& tiles) const;

    std::span<const Index> territories() const override { return model_->guide.segmentOfPoint; }
    std::vector<float> neighbourDistances() const override;
    std::vector<float> posterior(std::span<const Index> someRows) const override;
    RowPlaces placesOf(std::span<const Index> someRows) const override;
    RowPlaces place(const Dataset& other) const override;
    const GtmAtlas* chains() const override { return this; }

private:
    Matrix<float> features() const override;
    /// The rows as the model saw them.
    const Dataset& seen() const;

    std::shared_ptr<const Gtm> model_;
    std::shared_ptr<const GtmPlacement> placement_;
    VisitCut cut_;
    Assigner assign_;
    Lazy<std::shared_ptr<const Dataset>> seen_;
    Lazy<std::vector<CellSummary>> aspectSummaries_;
    Lazy<std::vector<CellSummary>> pointSummaries_;
    Lazy<std::vector<float>> surprise_;
};

} // namespace hazemap
