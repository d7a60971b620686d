#include "core/import/columns/roles.h"
#include "core/import/plan.h"

namespace hazemap::input {
namespace {

QString optionFromDelimiter(std::string_view delimiter) {
    return delimiter == "\t" ? QStringLiteral("tab") : delimiter == " " ? QStringLiteral("space") : fromUtf8(delimiter);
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
    add(Import::tr("amount: %1"), plan.roles.amount);
    add(Import::tr("type: %1"), plan.roles.type);
    add(Import::tr("time: %1"), plan.roles.time);
    add(Import::tr("id: %1"), plan.roles.id);
    add(Import::tr("text: %1"), plan.roles.text);
    return parts.join(QStringLiteral(", "));
}

} // namespace

QString describe(const Plan& plan) {
    const Sheet& sheet = plan.sheet;
    if (plan.reader->isFixed) {
        return plan.reader->title;
    }
    QString details = sheet.source->format();
    if (!sheet.source->delimiter().empty() && !sheet.hasHeader && sheet.width() > 0) {
        details = Import::tr("%1, no header").arg(details);
    }
    if (!plan.known.vendor.empty() && plan.layout == Layout::Long && details != fromUtf8(plan.known.vendor)) {
        details = fromUtf8(plan.known.vendor) + QStringLiteral(", ") + details;
    }
    const QString roles = describeRoles(plan);
    return plan.reader->title.arg(roles.isEmpty() ? details : details + QStringLiteral("; ") + roles);
}

ReadOptions recipeOf(const Reading& reading, const Plan& plan) {
    ReadOptions recipe = reading.options;
    const Sheet& sheet = plan.sheet;
    const Roles& roles = plan.roles;
    recipe.kind = plan.kind;
    recipe.layout = plan.layout;
    recipe.sheet = plan.chosenSheet;
    if (!sheet.source || (plan.reader && plan.reader->isFixed)) {
        return recipe;
    }
    if (!sheet.source->delimiter().empty()) {
        recipe.delimiter = optionFromDelimiter(sheet.source->delimiter());
    }
    if (sheet.width() == 0) {
        recipe.header = sheet.firstLine > 1 ? true : recipe.header;
        return recipe;
    }
    if (!sheet.source->delimiter().empty() || (!plan.sheets.isEmpty() && !plan.isDatabase)) {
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
