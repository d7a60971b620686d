#include "core/data/random_bits.h"
#include "core/kernels/instruction_sets.h"
#include "core/kernels/nearest_centres.h"

#include <QTest>

using namespace hazemap;
using kernels::pointsPerTile;

namespace {

/// Small whole numbers, whose sums are exact and often tie.
std::vector<float> wholeNumbers(std::size_t count, std::uint64_t seed) {
    std::vector<float> values(count);
    for (std::size_t at = 0; at < count; ++at) {
        values[at] = static_cast<float>(randomBits(seed, at) % 7) - 3;
    }
    return values;
}

void compareWithLoop(std::size_t axes, std::size_t count) {
    constexpr std::size_t points = 3 * pointsPerTile;
    const std::vector<float> tiles = wholeNumbers(points * axes, 1);
    const std::vector<float> centres = wholeNumbers(count * axes, 2);
    const std::vector<float> halfSquares = wholeNumbers(count, 3);
    std::vector<std::int32_t> nearest(points);
    std::vector<float> scores(points);
    kernels::nearestCentres(tiles, centres, halfSquares, nearest, scores);
    for (std::size_t point = 0; point < points; ++point) {
        std::vector<float> wanted = halfSquares;
        for (std::size_t at = 0; at < centres.size(); ++at) {
            const std::size_t line = point / pointsPerTile * axes + at % axes;
            wanted[at / axes] -= centres[at] * tiles[line * pointsPerTile + point % pointsPerTile];
        }
        QCOMPARE(nearest[point], std::ranges::min_element(wanted) - wanted.begin());
        QCOMPARE(scores[point], std::ranges::min(wanted));
    }
}

} // namespace

class NearestCentresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesALoopOnEveryInstructionSet() {
        kernels::forEachInstructionSet([](std::string_view) {
            for (const std::size_t axes : {1, 2, 7, 25}) {
                for (const std::size_t count : {1, 2, 3, 4, 5, 11, 40}) {
                    compareWithLoop(axes, count);
                }
            }
        });
    }
};

QTEST_APPLESS_MAIN(NearestCentresTest)
#include "nearest_centres_test.moc"
