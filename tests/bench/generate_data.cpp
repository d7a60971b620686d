// Writes large synthetic inputs. The same arguments give the same bytes.

#include "core/data/matrix.h"
#include "core/data/random_bits.h"
#include "tests/support/planted_sequences.h"

#include <oneapi/tbb/parallel_for.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <numeric>

using namespace hazemap;
namespace fs = std::filesystem;

namespace {

constexpr const char* usage = R"(Usage: generate_data netflix FOLDER RATINGS [SEED]
       generate_data ratings FILE RATINGS [SEED]
       generate_data events FILE EVENTS PAGES [SEED]
`netflix` writes the Netflix Prize's layout, and `ratings` the same ratings as CSV in random order. There are 17,770
movies; the Prize's 100480507 ratings give its 480,189 users. Counts are met roughly, and PAGES is rounded to a square.
)";

class TextFile {
public:
    explicit TextFile(const fs::path& path) {
        file_.exceptions(std::ios::failbit | std::ios::badbit);
        file_.open(path, std::ios::binary);
    }
    void line(const auto&... parts) {
        line_.clear();
        (append(parts), ..., append("\n"));
        file_ << line_;
    }
    void close() { file_.close(); }

private:
    void append(std::string_view text) { line_ += text; }
    void append(std::integral auto number) { line_ += std::to_string(number); }

    std::ofstream file_;
    std::string line_;
};

struct Vote {
    Index user;
    Index movie;
    int stars;
};

/// A user rates a movie with the chance `activity · popularity`, both log-normal. Stars follow planted factors.
class Audience {
public:
    static constexpr Index movies = 17'770;

    Audience(double ratings, std::uint64_t seed)
        : seed_(seed), random_(seed), activity_(skewed(std::max(1L, std::lround(ratings / perUser)), 1.25, 0.15)),
          popularity_(skewed(movies, 2.3, 0.15)), tastes_(factors(activity_.size())), traits_(factors(movies)),
          ids_(activity_.size() * 11 / 2) {
        std::ranges::sort(activity_, std::greater());
        std::iota(ids_.begin(), ids_.end(), 1);
        std::ranges::shuffle(ids_, random_);
        scalePopularityTo(ratings);
    }

    /// Chances fall from user to user, so one can leap to the next candidate and then correct for the fall.
    std::vector<Vote> votesFor(Index movie) const {
        std::mt19937_64 random(randomBits(seed_, movie));
        std::uniform_real_distribution<double> uniform;
        std::normal_distribution<float> noise(0, 0.75F);
        std::vector<Vote> votes;
        double bound = chance(0, movie);
        for (std::size_t user = 0;; ++user) {
            user += static_cast<std::size_t>(std::log1p(-uniform(random)) / std::log1p(-bound));
            if (user >= activity_.size()) {
                break;
            }
            if (uniform(random) * bound < chance(user, movie)) {
                const float stars = std::clamp(std::round(liking(user, movie) + noise(random)), 1.0F, 5.0F);
                votes.push_back({ids_[user], movie + 1, static_cast<int>(stars)});
            }
            bound = chance(user, movie);
        }
        std::ranges::shuffle(votes, random);
        return votes;
    }

private:
    static constexpr double perUser = 100'480'507.0 / 480'189;
    static constexpr double highestChance = 0.9;
    static constexpr std::size_t components = 30;

    std::vector<double> skewed(std::size_t count, double spread, double least) {
        std::lognormal_distribution<double> draw(0, spread);
        std::vector<double> values(count);
        std::ranges::generate(values, [&] { return least + draw(random_); });
        return values;
    }

    /// A bias, and then ever weaker components.
    Matrix<float> factors(std::size_t rows) {
        std::normal_distribution<float> normal;
        Matrix<float> values(rows, 1 + components);
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t k = 0; k <= components; ++k) {
                values(row, k) = normal(random_) * (k == 0 ? 0.4F : 0.55F / std::pow(static_cast<float>(k), 0.25F));
            }
        }
        return values;
    }

    void scalePopularityTo(double ratings) {
        std::vector<double> tail(activity_.size() + 1);
        std::partial_sum(activity_.rbegin(), activity_.rend(), tail.rbegin() + 1);
        for (int round = 0; round < 30; ++round) {
            double expected = 0;
            for (const double popularity : popularity_) {
                const auto capped =
                    std::ranges::lower_bound(activity_, highestChance / popularity, std::greater()) - activity_.begin();
                expected += highestChance * static_cast<double>(capped) + popularity * tail[capped];
            }
            for (double& popularity : popularity_) {
                popularity *= ratings / expected;
            }
        }
    }

    double chance(std::size_t user, Index movie) const {
        return std::min(highestChance, activity_[user] * popularity_[movie]);
    }

    float liking(std::size_t user, Index movie) const {
        const auto taste = tastes_.row(user);
        const auto trait = traits_.row(movie);
        return std::inner_product(taste.begin() + 1, taste.end(), trait.begin() + 1, 3.6F + taste[0] + trait[0]);
    }

    std::uint64_t seed_;
    std::mt19937_64 random_;
    std::vector<double> activity_; ///< Descending.
    std::vector<double> popularity_;
    Matrix<float> tastes_;
    Matrix<float> traits_;
    std::vector<Index> ids_; ///< With gaps, as the Prize's have.
};

void writeNetflix(const fs::path& folder, const Audience& audience) {
    fs::create_directories(folder);
    tbb::parallel_for(Index{0}, Audience::movies, [&](Index movie) {
        TextFile file(folder / ("mv_" + std::to_string(10'000'001 + movie).substr(1) + ".txt"));
        file.line(movie + 1, ":");
        for (const Vote vote : audience.votesFor(movie)) {
            const std::uint64_t day = randomBits(movie, vote.user);
            file.line(vote.user, ",", vote.stars, ",200", day % 6, "-0", 1 + day / 6 % 9, "-", 10 + day / 54 % 19);
        }
        file.close();
    });
    TextFile titles(folder / "movie_titles.txt");
    for (Index movie = 1; movie <= Audience::movies; ++movie) {
        titles.line(movie, ",", 1950 + movie % 56, ",Synthetic movie ", movie);
    }
    titles.close();
}

void writeRatings(const fs::path& path, const Audience& audience, std::uint64_t seed) {
    std::vector<Vote> votes;
    for (Index movie = 0; movie < Audience::movies; ++movie) {
        std::ranges::copy(audience.votesFor(movie), std::back_inserter(votes));
    }
    std::ranges::shuffle(votes, std::mt19937_64(seed));
    TextFile file(path);
    file.line("user,item,rating");
    for (const Vote vote : votes) {
        file.line(vote.user, ",", vote.movie, ",", vote.stars);
    }
    file.close();
}

/// A log in time order, with a thousand visits going on at once and three visits per visitor.
void writeEvents(const fs::path& path, std::size_t count, double pages, std::uint64_t seed) {
    const auto side = static_cast<Index>(std::max(1.0, std::round(std::sqrt(pages))));
    const test::SequenceRecipe recipe{
        .rows = count / 10, .side = side, .meanLength = 10, .reach = 2.0 / side, .seed = static_cast<unsigned>(seed)};
    const Groups visits = test::plantSequences(recipe).data.events;
    struct Visit {
        std::size_t visitor;
        std::span<const Index> ahead;
    };
    std::vector<Visit> open;
    std::mt19937_64 random(seed);
    TextFile file(path);
    file.line("visitor,page,time");
    for (std::size_t event = 0, started = 0; event < visits.entries.size(); ++event) {
        while (open.size() < 1000 && started < visits.size()) {
            open.push_back({random() % (visits.size() / 3 + 1), visits[started++]});
        }
        std::swap(open[random() % open.size()], open.back());
        Visit& visit = open.back();
        file.line("v", visit.visitor, ",/page/", visit.ahead.front(), ",", 1'700'000'000 + event / 20);
        visit.ahead = visit.ahead.subspan(1);
        if (visit.ahead.empty()) {
            open.pop_back();
        }
    }
    file.close();
}

/// False for wrong usage.
bool generate(const std::vector<std::string>& words) {
    const std::size_t needed = !words.empty() && words[0] == "events" ? 4 : 3;
    if (words.size() < needed || words.size() > needed + 1 || !(std::stod(words[2]) >= 1)) {
        return false;
    }
    const double count = std::stod(words[2]);
    const std::uint64_t seed = words.size() > needed ? std::stoull(words.back()) : 1;
    if (words[0] == "netflix") {
        writeNetflix(words[1], Audience(count, seed));
    } else if (words[0] == "ratings") {
        writeRatings(words[1], Audience(count, seed), seed);
    } else if (words[0] == "events") {
        writeEvents(words[1], static_cast<std::size_t>(count), std::stod(words[3]), seed);
    } else {
        return false;
    }
    return true;
}

} // namespace

int main(int count, char** words) {
    try {
        if (generate({words + 1, words + count})) {
            return 0;
        }
    } catch (const std::exception& error) {
        std::cerr << "generate_data: " << error.what() << '\n';
    }
    std::cerr << usage;
    return 1;
}
