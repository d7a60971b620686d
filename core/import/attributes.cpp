#include "core/import/attributes.h"

#include "core/import/columns/vocabulary.h"
#include "core/import/dictionary.h"

#include <cmath>

namespace hazemap::input {
namespace {

constexpr double unknownNumber = std::numeric_limits<double>::quiet_NaN();

/// Empty when the cells are not numbers.
std::vector<double> numbersIn(const StringList& cells, const CellFormat& format) {
    std::vector<double> numbers(cells.size(), unknownNumber);
    std::size_t parsed = 0;
    std::size_t others = 0;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const std::string_view cell = cells[row];
        if (format.isGap(cell)) {
            continue;
        }
        const bool padded = cell.size() > 1 && cell[0] == '0' && isDigit(cell[1]);
        const auto number = padded ? std::nullopt : format.number(cell);
        numbers[row] = number.value_or(unknownNumber);
        ++(number ? parsed : others);
    }
    return parsed > 0 && others * 20 <= parsed ? numbers : std::vector<double>();
}

/// Among EU and APAC, or DE and FR, NA is a place and no gap. Among M and F, or YES and NO, it is a gap.
bool areAbbreviations(const StringList& cells, const CellFormat& format) {
    constexpr std::size_t longest = 5;
    bool any = false;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const std::string_view cell = cells[row];
        if (format.isGap(cell)) {
            continue;
        }
        if (cell.size() < 2 || cell.size() > longest || cell == "YES" || cell == "TRUE" || cell == "FALSE" ||
            std::ranges::any_of(cell, [](char byte) { return byte < 'A' || byte > 'Z'; })) {
            return false;
        }
        any = true;
    }
    return any;
}

bool tellsRowsApart(const Attribute& attribute) {
    if (attribute.isNumeric()) {
        const auto known = std::ranges::find_if(attribute.numbers, [](double value) { return !std::isnan(value); });
        return known != attribute.numbers.end() &&
               std::ranges::any_of(attribute.numbers, [known](double value) { return value != *known; });
    }
    constexpr std::size_t manyLevels = 1000;
    const std::size_t levels = attribute.levels.size();
    const std::size_t rows = attribute.levelsOfRow.size();
    const std::size_t entries = attribute.levelsOfRow.entries.size();
    return entries > 0 && (levels > 1 || entries < rows) && (levels < manyLevels || levels * 2 < entries);
}

} // namespace

Attribute makeAttribute(const std::string& name, const StringList& cells, const CellFormat& format, bool isCategory) {
    Attribute attribute{.name = name};
    if (!isCategory && !namesCode(name)) {
        attribute.numbers = numbersIn(cells, format);
    }
    if (attribute.isNumeric()) {
        return attribute;
    }
    const bool keepsNa = areAbbreviations(cells, format);
    Dictionary levels;
    std::vector<Index> ofRow;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        ofRow.clear();
        if (!format.isGap(cells[row]) || (keepsNa && cells[row] == "NA")) {
            forEachPart(cells[row], "|", [&](std::string_view level) { ofRow.push_back(levels.add(level)); });
        }
        std::ranges::sort(ofRow);
        ofRow.erase(std::unique(ofRow.begin(), ofRow.end()), ofRow.end());
        attribute.levelsOfRow.add(ofRow);
    }
    attribute.levels = std::move(levels).release();
    return attribute;
}

void addAttribute(Entities& rows, Attribute attribute) {
    if (tellsRowsApart(attribute)) {
        std::erase_if(rows.attributes, [&](const Attribute& other) { return other.name == attribute.name; });
        rows.attributes.push_back(std::move(attribute));
    }
}

Attribute gathered(const Attribute& attribute, const Groups& groups) {
    Attribute result{.name = attribute.name, .levels = attribute.levels};
    std::vector<Index> lastGroupOf(attribute.levels.size(), noIndex);
    std::vector<Index> levels;
    for (Index group = 0; group < groups.size(); ++group) {
        if (attribute.isNumeric()) {
            double mean = 0;
            double count = 0;
            for (const Index row : groups[group]) {
                if (const double value = attribute.numbers[row]; !std::isnan(value)) {
                    mean += (value - mean) / ++count;
                }
            }
            result.numbers.push_back(count > 0 ? mean : unknownNumber);
            continue;
        }
        levels.clear();
        for (const Index row : groups[group]) {
            for (const Index level : attribute.levelsOfRow[row]) {
                if (std::exchange(lastGroupOf[level], group) != group) {
                    levels.push_back(level);
                }
            }
        }
        result.levelsOfRow.add(levels);
    }
    return result;
}

StringList picked(const StringList& texts, std::span<const Index> positions) {
    StringList result;
    result.offsets.reserve(positions.size() + 1);
    for (const Index position : positions) {
        result.add(position == noIndex ? std::string_view() : texts[position]);
    }
    return result;
}

Attribute picked(const Attribute& attribute, std::span<const Index> positions) {
    Groups groups;
    for (const Index& position : positions) {
        groups.add({&position, position == noIndex ? 0U : 1U});
    }
    return gathered(attribute, groups);
}

Entities picked(const Entities& rows, std::span<const Index> positions) {
    Entities result{.ids = picked(rows.ids, positions)};
    if (!rows.labels.empty()) {
        result.labels = picked(rows.labels, positions);
    }
    for (const Attribute& attribute : rows.attributes) {
        addAttribute(result, picked(attribute, positions));
    }
    return result;
}

void append(StringList& to, const StringList& more) {
    const Offset start = to.bytes.size();
    to.bytes.insert(to.bytes.end(), more.bytes.begin(), more.bytes.end());
    for (const Offset end : std::span(more.offsets).subspan(1)) {
        to.offsets.push_back(start + end);
    }
}

RowCells::RowCells(const Sheet& sheet, Index id, Index label, std::vector<Index> attributes)
    : sheet_(&sheet), id_(id), label_(label), attributes_(std::move(attributes)), cells_(attributes_.size()) {}

void RowCells::add(const Record& record) {
    numbers_.push_back(++seen_);
    if (id_ != noIndex) {
        ids_.add(record[id_]);
    }
    if (label_ != noIndex) {
        labels_.add(record[label_]);
    }
    for (std::size_t index = 0; index < attributes_.size(); ++index) {
        cells_[index].add(record[attributes_[index]]);
    }
}

void RowCells::append(const RowCells& later) {
    for (const Index number : later.numbers_) {
        numbers_.push_back(seen_ + number);
    }
    seen_ += later.seen_;
    input::append(ids_, later.ids_);
    input::append(labels_, later.labels_);
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        input::append(cells_[index], later.cells_[index]);
    }
}

std::size_t RowCells::bytes() const {
    return numbers_.size() * 24 * (cells_.size() + 1) + ids_.bytes.size() + labels_.bytes.size();
}

Entities RowCells::toEntities() && {
    Entities rows{.labels = std::move(labels_)};
    for (std::size_t row = 0; row < numbers_.size(); ++row) {
        if (id_ == noIndex || ids_[row].empty()) {
            rows.ids.add(std::to_string(numbers_[row]));
        } else {
            rows.ids.add(ids_[row]);
        }
    }
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        addAttribute(rows, makeAttribute(sheet_->title(attributes_[index]).toStdString(), cells_[index], sheet_->cells,
                                         sheet_->isCategory(attributes_[index])));
    }
    return rows;
}

} // namespace hazemap::input
