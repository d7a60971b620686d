#pragma once

#include "core/import/plan.h"

namespace hazemap::input {

/// An attribute with a row for each cell. It is numeric if nearly all cells are numbers and the name is not that of a
/// code. Otherwise it has categories, of which a cell may list several: "Crime|Drama".
Attribute makeAttribute(const std::string& name, const StringList& cells, const CellFormat& format,
                        bool isCategory = false);

/// Adds an attribute, replacing one of the same name. One that is constant, or differs on nearly every row, is dropped.
void addAttribute(Entities& rows, Attribute attribute);

/// Row r of the result sums up the rows `groups[r]`: their mean, or all their categories.
Attribute gathered(const Attribute& attribute, const Groups& groups);

// In the next three, row r of the result is row `positions[r]`, or empty where that is noIndex.
StringList picked(const StringList& texts, std::span<const Index> positions);
Attribute picked(const Attribute& attribute, std::span<const Index> positions);
Entities picked(const Entities& rows, std::span<const Index> positions);

void append(StringList& to, const StringList& more);

/// The cells that describe rows: an id, a label and attributes, each where there is a column for it.
class RowCells {
public:
    RowCells(const Sheet& sheet, Index id, Index label, std::vector<Index> attributes);
    explicit RowCells(const Plan& plan)
        : RowCells(plan.sheet, plan.roles.id, plan.roles.label, plan.roles.attributes) {}

    void add(const Record& record);
    /// Counts a row that is left out, so that later ones keep their number in the file.
    void skip() { ++seen_; }
    void append(const RowCells& later);
    std::size_t bytes() const;

    Entities toEntities() &&;

private:
    const Sheet* sheet_;
    Index id_;
    Index label_;
    std::vector<Index> attributes_;
    Index seen_ = 0;
    std::vector<Index> numbers_;
    StringList ids_;
    StringList labels_;
    std::vector<StringList> cells_;
};

} // namespace hazemap::input
