#include "core/import/columns/roles.h"
#include "core/import/columns/sniff.h"
#include "core/import/plan.h"

namespace hazemap::input {
namespace {

QString describeSyntax(const Sheet& sheet) {
    if (sheet.dialect.syntax == Syntax::JsonLines) {
        return QStringLiteral("JSON");
    }
    const std::string& delimiter = sheet.dialect.delimiter;
    const QString separated = delimiter == ","    ? Import::tr("comma-separated")
                              : delimiter == ";"  ? Import::tr("semicolon-separated")
                              : delimiter == "\t" ? Import::tr("tab-separated")
                              : delimiter == " "  ? Import::tr("space-separated")
                                                  : Import::tr("separated by “%1”").arg(fromUtf8(delimiter));
    return sheet.hasHeader || sheet.width() == 0 ? separated : Import::tr("%1, no header").arg(separated);
}

QString describeRoles(const Plan& plan) {
    QStringList parts;
    const auto add = [&](const QString& pattern, Index column) {
        if (column != noIndex) {
            parts += pattern.arg(plan.sheet.title(column));
        }
    };
    add(Import::tr("user: %1"), plan.roles.user);
    add(Import::tr("session: %1"), plan.roles.session);
    add(Import::tr("item: %1"), plan.roles.item);
    add(Import::tr("rating: %1"), plan.roles.rating);
    add(Import::tr("time: %1"), plan.roles.time);
    add(Import::tr("id: %1"), plan.roles.id);
    add(Import::tr("text: %1"), plan.roles.text);
    return parts.join(QStringLiteral(", "));
}

} // namespace

QString describe(const Plan& plan) {
    QString details = describeSyntax(plan.sheet);
    if (const QString roles = describeRoles(plan); !roles.isEmpty()) {
        details += QStringLiteral("; ") + roles;
    }
    switch (plan.format) {
    case Format::LongRatings:
        return Import::tr("ratings (%1)").arg(details);
    case Format::WideRatings:
        return Import::tr("a user-by-item matrix (%1)").arg(details);
    case Format::MatrixMarket:
        return Import::tr("ratings in Matrix Market format");
    case Format::Netflix:
        return Import::tr("ratings in the Netflix Prize layout");
    case Format::EventLog:
        return plan.sheet.dialect.syntax == Syntax::AccessLog ? Import::tr("a web server's access log")
                                                              : Import::tr("an event log (%1)").arg(details);
    case Format::SequenceLines:
    case Format::SequenceRows:
        return Import::tr("a sequence on each line (%1)").arg(details);
    case Format::NumericTable:
        return Import::tr("a table of numbers (%1)").arg(details);
    case Format::TextRows:
        return plan.layout == Layout::Lines ? Import::tr("a document on each line")
                                            : Import::tr("a column of texts (%1)").arg(details);
    case Format::TextFiles:
        break;
    }
    return Import::tr("text files");
}

ReadOptions recipeOf(const Reading& reading, const Plan& plan) {
    ReadOptions recipe = reading.options;
    const Sheet& sheet = plan.sheet;
    const Roles& roles = plan.roles;
    recipe.kind = plan.kind;
    recipe.layout = plan.layout;
    const bool selfDescribing = plan.format == Format::Netflix || plan.format == Format::MatrixMarket ||
                                plan.format == Format::TextFiles || sheet.dialect.syntax == Syntax::AccessLog ||
                                (plan.format == Format::TextRows && plan.layout == Layout::Lines);
    if (selfDescribing || sheet.files.empty()) {
        return recipe;
    }
    if (sheet.dialect.syntax == Syntax::Delimited) {
        recipe.delimiter = optionFromDelimiter(sheet.dialect.delimiter);
    }
    if (sheet.width() == 0) {
        recipe.header = sheet.firstLine > 1 ? true : recipe.header;
        return recipe;
    }
    if (sheet.dialect.syntax == Syntax::Delimited) {
        recipe.header = sheet.hasHeader;
    }
    if (sheet.cells.decimal() == ',') {
        recipe.decimal = QStringLiteral(",");
    }
    if (plan.time.order == DateOrder::MonthFirst) {
        recipe.dateOrder = plan.time.order;
    }
    for (const auto& [role, option] : roleOptions) {
        if (roles.*role != noIndex) {
            recipe.*option = columnOption(sheet, roles.*role);
        }
    }
    if (!roles.values.empty()) {
        recipe.valueColumns = columnsOption(sheet, roles.values);
    }
    return recipe;
}

} // namespace hazemap::input
