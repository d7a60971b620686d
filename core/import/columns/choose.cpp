#include "core/import/columns/choose.h"

#include "core/import/columns/candidates.h"
#include "core/import/columns/role_finder.h"
#include "core/import/columns/rules.h"

namespace hazemap::input {
namespace {

constexpr std::array doubtedRoles{Role::User, Role::Item, Role::Rating};

class Chooser : RoleFinder {
public:
    Chooser(const Reading& reading, Plan& plan)
        : RoleFinder(reading, plan), file_(reading, plan), candidates_(listCandidates(file_)) {}

    void choose() {
        if (candidates_.empty()) {
            throw reading_.error(Import::tr("ratings have the long or the wide layout."));
        }
        for (Candidate& candidate : candidates_) {
            candidate.score = scoreOf(file_, candidate);
        }
        std::ranges::stable_sort(candidates_, std::greater(), &Candidate::score);
        const Candidate& best = candidates_[0];
        const auto rivals =
            std::span(candidates_.begin(), std::ranges::find_if(candidates_, [&](const Candidate& other) {
                          return other.score + clearLead <= best.score;
                      }));
        checkKind(rivals);
        adopt(best);
        for (const Role role : doubtedRoles) {
            checkRole(rivals, role);
        }
    }

private:
    bool isBlind(const Candidate& candidate, Role role) const { return isBlindGuess(file_, candidate, role); }

    void checkKind(std::span<const Candidate> rivals) const {
        const Candidate& best = rivals[0];
        const auto differs = [&](const Candidate& other) {
            return kindOfShape(other.shape) != kindOfShape(best.shape);
        };
        if (options_.kind || std::ranges::none_of(candidates_, differs)) {
            return;
        }
        if (best.score < leastScore || (isBlind(best, Role::User) && isBlind(best, Role::Item))) {
            throw askKind(Import::tr("the columns do not show what kind of data this is."), candidates_);
        }
        // A reading that would need more answers is no rival.
        const auto isRival = [&](const Candidate& other) {
            return differs(other) &&
                   std::ranges::none_of(doubtedRoles, [&](Role role) { return isBlind(other, role); });
        };
        if (std::ranges::any_of(rivals, isRival)) {
            throw askKind(Import::tr("the columns fit more than one kind of data. Which one is it?"), rivals);
        }
    }

    AmbiguousInput askKind(const QString& question, std::span<const Candidate> among) const {
        static constexpr std::array keys{"ratings", "sequences", "documents", "table", "choices"};
        QStringList kinds;
        for (const Candidate& candidate : among) {
            kinds += QLatin1String(keys[static_cast<std::size_t>(kindOfShape(candidate.shape))]);
        }
        kinds.removeDuplicates();
        return reading_.question(question, "kind", kinds);
    }

    void adopt(const Candidate& best) {
        plan_.kind = kindOfShape(best.shape);
        plan_.layout = layoutOfShape(best.shape);
        if (best.isLong()) {
            roles_ = {.user = best[Role::User],
                      .session = best[Role::Session],
                      .item = best[Role::Item],
                      .rating = best[Role::Rating],
                      .amount = best.shape == Shape::Events ? roles_.amount : best[Role::Amount],
                      .type = best.shape == Shape::Ratings ? noIndex : roles_.type,
                      .time = best[Role::Time]};
        }
    }

    void checkRole(std::span<const Candidate> rivals, Role role) {
        const Candidate& best = rivals[0];
        const bool blind = isBlind(best, role);
        std::vector<Index> columns =
            blind ? filtered(
                        file_.suited(role),
                        [&](Index column) { return column == best[role] || !best.uses(column) || role == Role::User; })
                  : std::vector<Index>();
        for (const Candidate& other : rivals) {
            // An id and its name give the same map.
            const bool same = other[role] != best[role] && file_.rows > 20 &&
                              file_.determines(best[role], other[role]) && file_.determines(other[role], best[role]);
            if (!blind && best.isLong() && other.shape == best.shape && other.has(role) && best.has(role) && !same &&
                std::ranges::count(columns, other[role]) == 0) {
                columns.push_back(other[role]);
            }
        }
        if (!blind && (columns.size() < 2 || (role == Role::User && best.has(Role::Session)))) {
            return;
        }
        std::ranges::sort(columns);
        (role == Role::User ? roles_.user : role == Role::Item ? roles_.item : roles_.rating) = noIndex;
        roles_.attributes = attributeColumns();
        throw role == Role::User ? ask(Import::tr("which column holds the users?"), "user-column", columns)
        : role == Role::Rating   ? ask(Import::tr("which column holds the ratings?"), "rating-column", columns)
        : blind || best.shape != Shape::Events
            ? ask(Import::tr("which column holds the items?"), "item-column", columns)
            : ask(Import::tr("several columns could hold the pages or events. Which one should be mapped?"),
                  "item-column", columns);
    }

    Evidence file_;
    std::vector<Candidate> candidates_;
};

} // namespace

void chooseReading(const Reading& reading, Plan& plan) {
    Chooser(reading, plan).choose();
}

} // namespace hazemap::input
