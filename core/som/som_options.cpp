#include "core/som/som_options.h"

#include <cmath>

namespace hazemap {

SomOptions SomOptions::defaults(SomMethod method, Lattice lattice) {
    return {.method = method, .lattice = lattice};
}

SomOptions SomOptions::paper(SomMethod method, Lattice lattice) {
    SomOptions options = defaults(method, lattice);
    if (method != SomMethod::Weighted) {
        options.training = SomTraining::Online;
        options.epochs = 1500;
        options.decay = RadiusDecay::Linear;
        options.start = SomStart::Random;
    }
    return options;
}

double SomOptions::radius(int epoch) const {
    const bool linear = decay == RadiusDecay::Linear;
    const double gaussianEnd = linear ? 0.1 : 0.6;
    const double last = radiusEnd.value_or(neighbourhood == Neighbourhood::Bubble ? 1 : gaussianEnd);
    const double first = radiusStart.value_or(std::max(last, std::max(lattice.rows, lattice.cols) / 2.0));
    if (epoch + 1 >= epochs) {
        return last;
    }
    const double done = static_cast<double>(epoch) / (epochs - 1);
    return linear ? std::lerp(first, last, done) : first * std::pow(last / first, done);
}

double SomOptions::rate(int epoch) const {
    return learningRate * (1 - static_cast<double>(epoch) / epochs);
}

Lattice defaultLattice(std::size_t rows, Grid grid, Topology topology) {
    const auto count = static_cast<double>(rows);
    const double neurons = std::min(10 * std::sqrt(count), count / 3);
    auto side = static_cast<Index>(std::clamp(std::round(std::sqrt(neurons)), 2.0, 75.0));
    if (grid == Grid::Hex && topology == Topology::Torus) {
        side -= side % 2;
    }
    return {side, side, grid, topology};
}

} // namespace hazemap
