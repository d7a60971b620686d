#include "core/model/new_rows.h"
#include "core/output/text.h"
#include "core/som/noise_check.h"
#include "core/training/stages.h"

#include <tbb/parallel_for.h>

namespace hazemap {

namespace {

/// The earlier project's segment of each row: by id where the rows have ids that mean something, else by placing them.
std::vector<Index> earlierSegments(const Predecessor& old, const Dataset& data, Side side) {
    if (old.model->part<ContentSpace>()) {
        return contentSegmentsOf(*old.model, data).segments;
    }
    const StringList& ids = rowsOf(data, side).ids;
    std::vector<Index> segments = rowsOf(*old.data, side).ids.findAll(ids);
    if (numbersOf(data) != nullptr &&
        (ids == StringList::numbered(ids.size()) || std::ranges::count(segments, noIndex) == std::ssize(segments))) {
        return somRowsOf(*old.data, *old.model, {side, Method::Guided}, &data).membership.segments;
    }
    for (Index& row : segments) {
        row = row == noIndex ? noIndex : old.model->part<Segmentation>()->of(side).membership.segments[row];
    }
    return segments;
}

bool needsSegments(const Dataset& data, const Options& options) {
    if (pathsOf(data) != nullptr || textsOf(data) != nullptr) {
        return options.model == Method::Guided;
    }
    // Without stars, the space is all that any method has to map.
    const bool anyMethod = pairsOf(data) != nullptr && !hasStars(data);
    return canBeMapped(data) &&
           (anyMethod ? !options.maps.methods.empty() : std::ranges::count(options.maps.methods, Method::Guided) > 0);
}

/// Fits a space, and divides each side's rows in it, all in one step.
class SegmentStage final : public StageRunner {
public:
    explicit SegmentStage(const StageInput& input)
        : input_(input), data_(input.data), due_(needsSegments(data_, input.options)) {
        if (due_ && input.earlier != nullptr && input.earlier->part<Segmentation>()) {
            keep<RatingSpace, ContentSpace, TableSpace, Segmentation>(*input.earlier, made_);
            due_ = false;
        }
    }

    bool step(const std::stop_token& stop) override {
        Model model = input_.soFar;
        Segmentation found{std::vector<SideSegments>(sidesOf(data_).size())};
        if (pairsOf(data_) != nullptr) {
            dividePairs(model, found, stop);
        } else if (numbersOf(data_) != nullptr) {
            divideTable(model, found, stop);
        } else {
            divideContent(model, found, stop);
        }
        due_ = stop.stop_requested();
        if (!due_) {
            model.add(std::move(found));
            keep<RatingSpace, ContentSpace, TableSpace, Segmentation>(model, made_);
        }
        return !due_;
    }

    Progress progress() const override { return {due_ ? 0 : 1, 1}; }

    void report(Model& model, History& /*history*/, bool /*exact*/) const override {
        model.parts.insert(model.parts.end(), made_.begin(), made_.end());
    }

private:
    void dividePairs(Model& model, Segmentation& found, const std::stop_token& stop) const {
        RatingFit fit = fitRatingSpace({pairsOf(data_)->byUser, model.holdout->ratings}, model.part<Factors>().get(),
                                       {input_.options.basis, input_.options.seed, stop});
        found.resemblesNoise =
            fit.space.resemblesNoise && !(model.part<FactorSummary>() && model.part<FactorSummary>()->beatsBiases);
        model.add(std::move(fit.space));
        tbb::parallel_for(std::size_t{0}, found.sides.size(), [&](std::size_t index) {
            const auto side = static_cast<Side>(index);
            const Positions rows = positionsOf(data_, model, side);
            found.sides[index] = divide(side, rows, side == Side::Users ? fit.users : fit.items, {}, stop);
            found.sides[index].membership = found.sides[index].segments.assign(rows);
        });
    }

    void divideTable(Model& model, Segmentation& found, const std::stop_token& stop) const {
        const Samples samples = somRowsOf(data_, model, {}).samples;
        // Unsure values are noise by their own account, so such a table cannot be judged against noise.
        found.resemblesNoise = !samples.hasVariances() && resemblesNoise(samples);
        model.add(fitTableSpace(samples, stop));
        const Positions rows = model.part<TableSpace>()->place(samples);
        Positions training = rows;
        for (const Index row : model.holdout->rows) {
            training.weights[row] = 0;
        }
        found.sides[0] = divide(Side::Users, training, {}, {}, stop);
        found.sides[0].membership = found.sides[0].segments.assign(rows);
    }

    void divideContent(Model& model, Segmentation& found, const std::stop_token& stop) const {
        const ContentView content(data_);
        ContentOptions options{std::vector<bool>(content.rows().size()), input_.options.seed, stop};
        for (const Index row : model.holdout->rows) {
            options.heldOut[row] = true;
        }
        ContentFit fit = fitContentSpace(content.rows(), options);
        found.resemblesNoise = fit.space.resemblesNoise;
        found.sides[0] = divide(Side::Users, fit.distinct, fit.resamples, fit.rows, stop);
        found.sides[0].membership = fit.space.assign(content.rows(), found.sides[0].segments);
        model.add(std::move(fit.space));
    }

    /// All but the membership. `standFor` has the data's row for each of `rows`, unless they are all of them.
    SideSegments divide(Side side, const Positions& rows, const Resamples& resamples, std::span<const Index> standFor,
                        const std::stop_token& stop) const {
        const Index cells = pairsOf(data_) != nullptr || numbersOf(data_) != nullptr
                                ? input_.options.somOptions(Method::Guided, side, rows.size()).lattice.size()
                                : input_.options.gtmOptions().pointLattice().size();
        const SegmentOptions options{std::min(input_.options.segments, cells), input_.options.seed, stop};
        const auto old = input_.predecessor.model ? input_.predecessor.model->part<Segmentation>() : nullptr;
        if (!old || old->of(side).segments.size() > cells) {
            const Segments fresh = findSegments(rows, resamples, options);
            return {fresh.size() <= cells ? fresh : findSegments(rows, resamples, {cells, options.seed, stop})};
        }
        SideSegments next{.earlier = earlierSegments(input_.predecessor, data_, side),
                          .earlierShares = std::vector<float>(old->of(side).segments.size())};
        if (std::ranges::count(next.earlier, noIndex) == std::ssize(next.earlier)) {
            throw UserError(CoreText::tr("The new data shares no ids with the project that it is to continue."));
        }
        std::vector<Index> starts = standFor.empty() ? next.earlier : std::vector<Index>();
        std::ranges::transform(standFor, std::back_inserter(starts), [&next](Index row) { return next.earlier[row]; });
        next.segments = continueSegments(rows, resamples, old->of(side).segments, starts, options);
        const std::vector<Index>& were = old->of(side).membership.segments;
        for (Index segment = 0; segment < next.earlierShares.size(); ++segment) {
            next.earlierShares[segment] =
                static_cast<float>(std::ranges::count(were, segment)) / static_cast<float>(were.size());
        }
        return next;
    }

    StageInput input_;
    const Dataset& data_;
    bool due_;
    std::vector<ModelPart> made_;
};

} // namespace

StagePlan segmentStage(const Dataset& data, const Options& options) {
    return {Stage::Segments,
            {SettingGroup::Factors, SettingGroup::Segments, SettingGroup::Maps, SettingGroup::Gtm},
            needsSegments(data, options) ? segmentMemory(data) : StageMemory(),
            startStage<SegmentStage>};
}

} // namespace hazemap
