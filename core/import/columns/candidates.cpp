#include "core/import/columns/candidates.h"

#include "core/import/columns/roles.h"

namespace hazemap::input {
namespace {

std::optional<DataKind> kindFromOptions(const ReadOptions& options) {
    const auto given = [](const QString& column) { return !column.isEmpty() && column != u"none"; };
    if (options.kind) {
        return options.kind;
    }
    if (given(options.textColumn)) {
        return DataKind::Documents;
    }
    if (given(options.sessionColumn) || options.layout == Layout::Lines ||
        (options.ratingColumn == u"none" && !given(options.amountColumn))) {
        return given(options.ratingColumn) ? DataKind::Ratings : DataKind::Sequences;
    }
    return options.variances.isEmpty() ? std::nullopt : std::optional(DataKind::Table);
}

bool isAllowed(const Evidence& file, Shape shape) {
    const ReadOptions& options = file.reading.options;
    const DataKind kind = kindOfShape(shape);
    const std::optional<Layout> layout = layoutOfShape(shape);
    const std::optional<DataKind> wanted = kindFromOptions(options);
    if (!layout && wanted) {
        return kind == wanted;
    }
    // Whole rows of ratings or events can be viewed as choices.
    const bool isViewed = wanted == DataKind::Choices && layout != Layout::Long && shape != Shape::Choices;
    if (!wanted && file.given(Role::Rating).value_or(noIndex) != noIndex) {
        return shape == Shape::Ratings || (shape == Shape::Choices && file.isConstant(*file.given(Role::Rating)));
    }
    const bool takesValues = layout == Layout::Wide || shape == Shape::Table;
    return (!wanted || kind == wanted || isViewed) && (!options.layout || options.layout == layout) &&
           (takesValues || file.plan.roles.values.empty() || options.layout);
}

std::vector<Role> rolesOf(Shape shape) {
    using enum Role;
    return shape == Shape::Ratings   ? std::vector{User, Item, Rating, Time}
           : shape == Shape::Choices ? std::vector{Session, User, Item, Amount, Time}
           : shape == Shape::Events  ? std::vector{Session, User, Item, Time}
                                     : std::vector{User};
}

/// The few best named columns, and then none.
std::vector<Index> shortlist(const Evidence& file, const Candidate& candidate, Role role) {
    constexpr std::size_t mostPerRole = 5;
    if (const auto column = file.given(role); column && candidate.isLong()) {
        return {*column};
    }
    const auto isGiven = [&file](Index column) {
        return std::ranges::any_of(everyRole, [&](Role other) { return file.given(other) == column; }) ||
               column == file.plan.roles.type;
    };
    std::vector<Index> columns = filtered(file.suited(role), [&](Index column) {
        if (!candidate.isLong()) {
            return file.isKnown(column, role) ? candidate.shape == Shape::Matrix || candidate.shape == Shape::Steps ||
                                                    candidate.shape == Shape::States
                                              : file.isNamed(column, role) && file.cells(column).isUnique();
        }
        const bool needsName = role == Role::User && candidate.has(Role::Session);
        return !candidate.uses(column) && !isGiven(column) && (!needsName || file.isNamed(column, role));
    });
    columns.resize(std::min(columns.size(), role == Role::Session || role == Role::Amount ? 2 : mostPerRole));
    columns.push_back(noIndex);
    return columns;
}

void addCandidates(const Evidence& file, Candidate candidate, std::span<const Role> open, std::vector<Candidate>& all) {
    if (open.empty()) {
        all.push_back(candidate);
        return;
    }
    for (const Index column : shortlist(file, candidate, open[0])) {
        candidate[open[0]] = column;
        addCandidates(file, candidate, open.subspan(1), all);
    }
}

} // namespace

DataKind kindOfShape(Shape shape) {
    using enum DataKind;
    return std::array{
        Ratings, Choices, Sequences, Ratings, Sequences, Sequences, Documents, Table}[static_cast<std::size_t>(shape)];
}

std::optional<Layout> layoutOfShape(Shape shape) {
    if (shape >= Shape::Documents) {
        return std::nullopt;
    }
    return shape <= Shape::Events ? Layout::Long : shape == Shape::Steps ? Layout::Lines : Layout::Wide;
}

std::vector<Candidate> listCandidates(const Evidence& file) {
    using enum Shape;
    std::vector<Candidate> all;
    // Between equal scores, the first is taken.
    for (const Shape shape : {Ratings, Choices, Events, Table, Matrix, States, Steps, Documents}) {
        const bool isPlausible = (shape != States || !file.states.empty() || !file.plan.roles.values.empty()) &&
                                 (shape != Steps || file.steps != noIndex) &&
                                 (shape != Documents || file.text != noIndex);
        const bool isAskedFor =
            kindFromOptions(file.reading.options) == kindOfShape(shape) || file.reading.options.layout;
        if (isAllowed(file, shape) && (isPlausible || isAskedFor)) {
            addCandidates(file, {shape}, rolesOf(shape), all);
        }
    }
    return all;
}

} // namespace hazemap::input
