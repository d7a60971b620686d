#include "core/import/layouts/layouts.h"

namespace hazemap::input {

LayoutReader readerFor(DataKind kind, std::optional<Layout> layout) {
    using enum ColumnRole;
    const auto perRow = [](ColumnRole content) { return std::vector{Id, content, Attribute, Category, Ignored}; };
    switch (kind) {
    case DataKind::Ratings:
        if (layout == Layout::Long) {
            return {Import::tr("ratings (%1)"),
                    readLongRatings,
                    {},
                    {User, Item, Rating, Time, Attribute, Category, Ignored}};
        }
        return {Import::tr("a user-by-item matrix (%1)"), readWideRatings, {}, perRow(Value)};
    case DataKind::Choices:
        return {Import::tr("plays or purchases (%1)"),
                readLongChoices,
                {},
                {User, Session, Item, Amount, Type, Time, Attribute, Category, Ignored}};
    case DataKind::Sequences:
        if (layout == Layout::Long) {
            return {Import::tr("an event log (%1)"),
                    {},
                    readEventLog,
                    {User, Session, Item, Amount, Type, Time, Attribute, Category, Ignored}};
        }
        return {Import::tr("a sequence on each line (%1)"),
                {},
                readSequenceRows,
                perRow(layout == Layout::Lines ? Item : Value)};
    case DataKind::Documents:
        return {Import::tr("a column of texts (%1)"), {}, readTextRows, perRow(Text)};
    case DataKind::Table:
        break;
    }
    return {Import::tr("a table of numbers (%1)"), {}, readNumericTable, perRow(Value)};
}

} // namespace hazemap::input
