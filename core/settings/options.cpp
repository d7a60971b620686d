#include "core/settings/options.h"

#include <map>

namespace hazemap {

Options Options::defaults(Abilities abilities, Preset preset) {
    const bool documents = abilities.testFlag(Ability::Words);
    const bool hasVariances = abilities.testFlag(Ability::Variances);
    Options options{.preset = preset};
    if (abilities.testFlag(Ability::Columns)) {
        options.holdout.fraction = 0;
    }
    if (preset == Preset::Paper) {
        options.factors = FactorOptions::paper();
        options.ranker = !abilities.testFlag(Ability::Stars);
        options.model = Method::Gtm;
        options.maps = {.methods = hasVariances ? std::vector{Method::Psom, Method::Som} : std::vector{Method::Som},
                        .size = GridSize{paperLattice.rows, paperLattice.cols},
                        .som = SomOptions::paper(SomMethod::Som, paperLattice)};
        options.gtm = GtmOptions::paper(documents);
    } else {
        options.maps = {.methods = {Method::Guided}, .som = SomOptions::defaults(SomMethod::Som, {.grid = Grid::Hex})};
        options.gtm = documents ? GtmOptions::forDocuments() : GtmOptions::forSequences();
    }
    return options;
}

SomOptions Options::somOptions(Method method, Side side, std::size_t rows) const {
    const bool published = method == Method::Som || method == Method::Psom;
    const Lattice& shape = maps.som.lattice;
    const std::optional<GridSize>& size = side == Side::Users ? maps.userSize : maps.itemSize;
    SomOptions options = published ? maps.som : maps.unpublished;
    options.method = method == Method::Som ? SomMethod::Som : (published ? SomMethod::Psom : SomMethod::Weighted);
    options.lattice = size ? Lattice{size->rows, size->cols, shape.grid, shape.topology}
                           : defaultLattice(rows, shape.grid, shape.topology);
    options.seed = seed;
    return options;
}

GtmOptions Options::gtmOptions() const {
    static const std::map<Method, GtmKind> baselines{{Method::Mixture, GtmKind::Mixture},
                                                     {Method::Constrained, GtmKind::Constrained},
                                                     {Method::Simplicial, GtmKind::Simplicial},
                                                     {Method::Global, GtmKind::Global}};
    GtmOptions options = gtm;
    options.kind = baselines.contains(model) ? baselines.at(model) : GtmKind::Gtm;
    options.seed = seed;
    return options;
}

} // namespace hazemap
