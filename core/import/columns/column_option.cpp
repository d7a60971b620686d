#include "core/import/columns/column_option.h"

#include "core/import/messages.h"

namespace hazemap::input {

Index findColumn(const Sheet& sheet, const QString& option) {
    const QString wanted = option.trimmed();
    if (const uint number = wanted.toUInt(); number >= 1 && number <= sheet.width()) {
        return number - 1;
    }
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (Index column = 0; column < sheet.width() && !wanted.isEmpty(); ++column) {
            if (wanted.compare(fromUtf8(sheet.names[column]), sensitivity) == 0) {
                return column;
            }
        }
    }
    return noIndex;
}

Index needColumn(const Sheet& sheet, const QString& option) {
    const Index found = findColumn(sheet, option);
    if (found != noIndex) {
        return found;
    }
    constexpr std::size_t mostListed = 12;
    QStringList names;
    for (Index column = 0; column < std::min(sheet.width(), mostListed); ++column) {
        names += sheet.names[column].empty() ? QString::number(column + 1) : excerpt(sheet.names[column]);
    }
    if (sheet.width() > mostListed) {
        names += QStringLiteral("…");
    }
    throw UserError(inFile(
        sheet.source->name(),
        Import::tr("there is no column “%1”. The columns are: %2.").arg(option, names.join(QStringLiteral(", ")))));
}

std::vector<Index> needColumns(const Sheet& sheet, const QString& option) {
    std::vector<bool> chosen(sheet.width());
    for (const QString& part : option.split(u',', Qt::SkipEmptyParts)) {
        const bool isRange = part.contains(u':') && findColumn(sheet, part) == noIndex;
        const QString from = isRange ? part.section(u':', 0, 0) : part;
        const QString to = isRange ? part.section(u':', 1) : part;
        const Index first = from.isEmpty() ? 0 : needColumn(sheet, from);
        const std::size_t last = to.isEmpty() ? sheet.width() - 1 : needColumn(sheet, to);
        if (first > last) {
            throw UserError(inFile(sheet.source->name(), Import::tr("the columns “%1” run backwards.").arg(part)));
        }
        std::fill_n(chosen.begin() + first, last - first + 1, true);
    }
    std::vector<Index> columns;
    for (Index column = 0; column < chosen.size(); ++column) {
        if (chosen[column]) {
            columns.push_back(column);
        }
    }
    return columns;
}

QString columnOption(const Sheet& sheet, Index column) {
    const QString name = fromUtf8(sheet.names[column]);
    const bool plain =
        !name.contains(u',') && !name.contains(u':') && name != u"none" && !allDigits(sheet.names[column]);
    return plain && findColumn(sheet, name) == column ? name : QString::number(column + 1);
}

QString columnsOption(const Sheet& sheet, std::span<const Index> columns) {
    QStringList parts;
    for (std::size_t first = 0, last = 0; first < columns.size(); first = ++last) {
        while (last + 1 < columns.size() && columns[last + 1] == columns[last] + 1) {
            ++last;
        }
        const QString start = columnOption(sheet, columns[first]);
        parts += last == first ? start : start + u':' + columnOption(sheet, columns[last]);
    }
    return parts.join(u',');
}

} // namespace hazemap::input
