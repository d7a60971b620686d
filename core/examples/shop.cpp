#include "core/data/matrix.h"
#include "core/examples/dice.h"
#include "core/examples/generators.h"

namespace hazemap {
namespace {

constexpr std::size_t visitCount = 30'000;
constexpr std::size_t longestVisit = 150;
constexpr double shopOpening = 1'709'510'400; // Monday 2024-03-04
constexpr double secondsPerDay = 86'400;
constexpr double days = 42;

enum Page : Index {
    Home,
    Search,
    Category,
    Product,
    Reviews,
    Deals,
    Coupons,
    Wishlist,
    Cart,
    Checkout,
    Confirmation,
    Account,
    Tracking,
    Returns,
    Help,
    Blog,
    Edge ///< Before the first page and after the last.
};

constexpr std::string_view pageNames = "home, search, category, product, reviews, deals, coupons, wishlist, cart, "
                                       "checkout, confirmation, account, tracking, returns, help, blog";

struct Link {
    Page to;
    double weight;
};

/// A way to visit the shop. From a page without links, people leave or go back to the home page.
struct Habit {
    double share;
    double mobile;
    std::string_view channels;
    std::vector<std::pair<Page, std::vector<Link>>> links;
};

enum HabitName : Index {
    Bouncer,
    Searcher,
    Browser,
    BargainHunter,
    Buyer,
    ParcelWatcher,
    SupportSeeker,
    Reader,
    Robot
};

std::vector<Habit> habits() {
    const std::pair<Page, std::vector<Link>> paid{Confirmation, {{Edge, 9}, {Account, 1}}};
    return {
        {15,
         0.78,
         "ads, ads, social, search engine",
         {{Edge, {{Home, 7}, {Product, 3}}}, {Home, {{Edge, 9}, {Category, 1}}}, {Product, {{Edge, 9}, {Home, 1}}}}},
        {16,
         0.45,
         "search engine, search engine, search engine, direct",
         {{Edge, {{Search, 5}, {Home, 4}}},
          {Home, {{Search, 9}, {Edge, 1}}},
          {Search, {{Search, 4}, {Product, 5}, {Edge, 1}}},
          {Product, {{Search, 6}, {Reviews, 1}, {Cart, 0.4}, {Edge, 1.5}}},
          {Reviews, {{Search, 7}, {Edge, 2}}},
          {Cart, {{Checkout, 4}, {Search, 3}, {Edge, 3}}},
          {Checkout, {{Confirmation, 6}, {Edge, 4}}},
          paid}},
        {15,
         0.6,
         "social, social, direct, search engine",
         {{Edge, {{Category, 6}, {Home, 4}}},
          {Home, {{Category, 9}, {Edge, 1}}},
          {Category, {{Category, 3}, {Product, 6}, {Edge, 1}}},
          {Product, {{Category, 3}, {Reviews, 3}, {Wishlist, 2}, {Product, 1}, {Edge, 1}}},
          {Reviews, {{Product, 4}, {Reviews, 3}, {Wishlist, 1}, {Edge, 1}}},
          {Wishlist, {{Category, 4}, {Product, 3}, {Edge, 2}}}}},
        {14,
         0.55,
         "email, email, email, ads",
         {{Edge, {{Deals, 7}, {Coupons, 2}, {Home, 1}}},
          {Home, {{Deals, 9}, {Edge, 1}}},
          {Deals, {{Deals, 3}, {Product, 4}, {Coupons, 2}, {Edge, 1}}},
          {Product, {{Deals, 6}, {Cart, 2}, {Edge, 1}}},
          {Coupons, {{Deals, 4}, {Coupons, 2}, {Cart, 2}, {Edge, 2}}},
          {Cart, {{Coupons, 5}, {Checkout, 2}, {Edge, 2}}},
          {Checkout, {{Coupons, 3}, {Confirmation, 3}, {Edge, 3}}},
          paid}},
        {13,
         0.3,
         "direct, direct, email, search engine",
         {{Edge, {{Product, 4}, {Wishlist, 2}, {Home, 2}, {Cart, 2}}},
          {Home, {{Product, 6}, {Wishlist, 3}}},
          {Wishlist, {{Cart, 7}, {Product, 3}}},
          {Product, {{Cart, 8}, {Product, 1}, {Edge, 0.5}}},
          {Cart, {{Checkout, 7}, {Product, 2}, {Edge, 0.6}}},
          {Checkout, {{Confirmation, 8}, {Cart, 1}, {Edge, 1}}},
          paid}},
        {6,
         0.7,
         "email, email, direct",
         {{Edge, {{Account, 5}, {Tracking, 5}}},
          {Account, {{Tracking, 8}, {Account, 1}, {Edge, 1}}},
          {Tracking, {{Tracking, 4}, {Account, 2}, {Help, 0.4}, {Edge, 4}}},
          {Help, {{Tracking, 5}, {Edge, 5}}}}},
        {8,
         0.35,
         "direct, direct, search engine",
         {{Edge, {{Help, 6}, {Home, 2}, {Returns, 2}}},
          {Home, {{Help, 9}, {Edge, 1}}},
          {Help, {{Help, 4}, {Returns, 4}, {Edge, 2}}},
          {Returns, {{Help, 4}, {Account, 2}, {Returns, 2}, {Edge, 2}}},
          {Account, {{Returns, 7}, {Edge, 2}}}}},
        {9,
         0.66,
         "social, search engine, search engine",
         {{Edge, {{Blog, 9}, {Home, 1}}},
          {Home, {{Blog, 8}, {Edge, 2}}},
          {Blog, {{Blog, 6}, {Product, 1}, {Edge, 2.5}}},
          {Product, {{Blog, 5}, {Reviews, 1}, {Edge, 3}}}}},
        {0.8,
         0,
         "direct",
         {{Edge, {{Category, 1}}}, {Category, {{Product, 1}}}, {Product, {{Product, 30}, {Category, 2}, {Edge, 0.6}}}}},
    };
}

/// Pages by next pages, with `Edge` as the last of each.
Matrix<double> chainOf(const Habit& habit) {
    constexpr double strayWeight = 0.015;
    Matrix<double> chain(Edge + 1, Edge + 1);
    for (Index page = 0; page < Edge; ++page) {
        chain(page, Home) = chain(page, Edge) = 1;
    }
    for (const auto& [from, links] : habit.links) {
        std::ranges::fill(chain.row(from), strayWeight);
        chain(from, Checkout) = chain(from, Confirmation) = chain(from, Edge) = 0;
        for (const Link& link : links) {
            chain(from, link.to) = link.weight;
        }
    }
    return chain;
}

class Shop {
public:
    Shop() {
        for (const std::string_view name : listed(pageNames)) {
            log_.symbols.add(name);
        }
        for (const Habit& habit : habits_) {
            chains_.push_back(chainOf(habit));
            shares_.push_back(habit.share);
        }
    }

    Sequences run() && {
        while (log_.events.size() < visitCount) {
            addVisitor();
        }
        log_.rows.attributes = {devices_, channels_};
        return std::move(log_);
    }

private:
    void addVisitor() {
        const Index usual = dice_.weighted(shares_);
        const bool onPhone = dice_.chance(habits_[usual].mobile);
        const char* device = !onPhone ? "desktop" : dice_.chance(0.15) ? "tablet" : "phone";
        const std::string name = std::string("v").append(std::to_string(10'001 + log_.visitors.size()));
        Index habit = usual;
        double day = days * dice_.uniform();
        for (int visit = 1; day < days && log_.events.size() < visitCount; ++visit) {
            log_.rows.ids.add(name + '#' + std::to_string(visit));
            log_.visitorOf.push_back(static_cast<Index>(log_.visitors.size()));
            log_.startTimes.push_back(shopOpening + std::round(day * secondsPerDay));
            addLevels(devices_, {device});
            addLevels(channels_, {dice_.oneOf(listed(habits_[habit].channels))});
            const bool bought = addPages(chains_[habit], onPhone);
            if (!dice_.chance(usual == Bouncer ? 0.3 : 0.75)) {
                break;
            }
            habit = nextHabit(usual, bought);
            day += 0.1 - 3 * std::log(dice_.uniform());
        }
        log_.visitors.add(name);
    }

    /// Returns whether the visit ended in an order.
    bool addPages(const Matrix<double>& chain, bool onPhone) {
        std::vector<Index> pages;
        for (Index page = dice_.weighted(chain.row(Edge)); page != Edge && pages.size() < longestVisit;
             page = dice_.weighted(chain.row(page))) {
            pages.push_back(page);
        }
        // The checkout is slow on small screens, and loses buyers there.
        if (onPhone && dice_.chance(0.35)) {
            pages.erase(std::ranges::find(pages, Confirmation), pages.end());
        }
        double seconds = 0;
        for (const Index page : pages) {
            log_.eventSeconds.push_back(static_cast<std::uint32_t>(seconds));
            seconds += std::exp(dice_.normal(page == Checkout ? (onPhone ? 5.0 : 4.3) : 3.0, 0.7));
        }
        log_.events.add(pages);
        return std::ranges::count(pages, Confirmation) > 0;
    }

    Index nextHabit(Index usual, bool bought) {
        if (usual == Robot) {
            return Robot;
        }
        if (bought && dice_.chance(0.6)) {
            return dice_.chance(0.8) ? ParcelWatcher : SupportSeeker;
        }
        return dice_.chance(0.75) ? usual : dice_.weighted(std::span(shares_).first(Robot));
    }

    Dice dice_{2005};
    const std::vector<Habit> habits_ = habits();
    std::vector<Matrix<double>> chains_;
    std::vector<double> shares_;
    Attribute devices_{.name = "Device"};
    Attribute channels_{.name = "Channel"};
    Sequences log_;
};

} // namespace

Dataset inventShopVisits() {
    return Shop().run();
}

} // namespace hazemap
