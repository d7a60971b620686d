#include "ui/cards/card.h"

#include "core/output/text.h"
#include "ui/figures/text.h"

#include <cmath>

namespace hazemap {
namespace {

template <typename KeyOf>
std::vector<Index> sortedBy(const std::vector<Index>& rows, const KeyOf& keyOf, bool descending) {
    std::vector<std::pair<decltype(keyOf(0)), Index>> keyed;
    keyed.reserve(rows.size());
    for (const Index row : rows) {
        keyed.emplace_back(keyOf(row), row);
    }
    std::ranges::stable_sort(keyed, [descending](const auto& a, const auto& b) {
        return descending ? b.first < a.first : a.first < b.first;
    });
    std::vector<Index> sorted(rows.size());
    std::ranges::transform(keyed, sorted.begin(), [](const auto& entry) { return entry.second; });
    return sorted;
}

} // namespace

Column textColumn(const QString& name, std::function<QString(Index)> text, bool wide) {
    return {.name = name, .text = std::move(text), .wide = wide};
}

Column numberColumn(const QString& name, const std::function<double(Index)>& number) {
    const auto text = [number](Index row) {
        // Ratings and their like get two decimals each, so that they line up.
        const double value = number(row);
        const bool modest = value != std::round(value) && std::abs(value) >= 0.1 && std::abs(value) < 10;
        return modest ? decimalText(value, 2) : numberText(value);
    };
    return {.name = name, .text = text, .number = number};
}

Column exactColumn(const QString& name, const std::function<double(Index)>& number) {
    constexpr int digits = 9;
    return {.name = name, .text = [number](Index row) { return numberText(number(row), digits); }, .number = number};
}

Column percentColumn(const QString& name, const std::function<double(Index)>& share) {
    return {.name = name, .text = [share](Index row) { return percentText(share(row)); }, .number = share};
}

Column stepsColumn(const QString& name, const std::function<Steps(Index)>& steps) {
    return {.name = name, .text = [steps](Index row) { return stepsText(steps(row)); }, .steps = steps, .wide = true};
}

std::vector<Index> sortedRows(const std::vector<Index>& rows, const Column& column, Qt::SortOrder order) {
    const bool descending = order == Qt::DescendingOrder;
    if (column.number) {
        const auto numberOf = [&](Index row) {
            const double number = column.number(row);
            return std::isnan(number) ? HUGE_VAL : (descending ? -number : number);
        };
        return sortedBy(rows, numberOf, false);
    }
    const auto textOf = [&](Index row) {
        const QString text = column.text(row);
        bool isNumber = false;
        const qulonglong number = text.toULongLong(&isNumber);
        return isNumber ? std::pair(number, QString()) : std::pair(~0ULL, text.toCaseFolded());
    };
    return sortedBy(rows, textOf, descending);
}

} // namespace hazemap
