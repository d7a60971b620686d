#pragma once

#include "core/data/holdout.h"
#include "tests/support/real_data.h"

#include <fstream>

namespace hazemap::test {

/// The lines of a MovieLens 100k file, such as "u.data"; none when the data is not there.
inline std::vector<Rating> movieLensLines(const std::string& name) {
    std::vector<Rating> lines;
    std::ifstream file(realData("ml-100k/" + name));
    Rating line;
    for (long time = 0; file >> line.user >> line.item >> line.value >> time;) {
        lines.push_back({line.user - 1, line.item - 1, line.value});
    }
    return lines;
}

struct MovieLensSplit {
    SparseRows byUser{.columnCount = 1682};
    std::vector<Rating> test;

    /// `isTest` takes the number of a line, from 0.
    MovieLensSplit(const std::vector<Rating>& lines, const auto& isTest) {
        std::vector<Rating> training;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            (isTest(line) ? test : training).push_back(lines[line]);
        }
        std::ranges::sort(training, {}, [](const Rating& rating) { return std::pair(rating.user, rating.item); });
        auto next = training.begin();
        for (Index user = 0; user < 943; ++user) {
            for (; next != training.end() && next->user == user; ++next) {
                byUser.add(next->item, next->value);
            }
            byUser.endRow();
        }
    }

    /// One of the five standard folds, from 0, of the lines of "u.data".
    static MovieLensSplit fold(const std::vector<Rating>& lines, std::size_t fold) {
        return {lines, [fold](std::size_t line) { return line / 20'000 == fold; }};
    }
    static MovieLensSplit every(const std::vector<Rating>& lines, std::size_t step) {
        return {lines, [step](std::size_t line) { return line % step == 0; }};
    }
};

} // namespace hazemap::test
