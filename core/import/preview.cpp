#include "core/import/preview.h"

#include "core/import/columns/roles.h"

namespace hazemap {
namespace {

using namespace input;

constexpr std::size_t mostRowsShown = 100;
constexpr std::size_t mostColumnsShown = 300;
constexpr std::size_t longestCellShown = 200;

/// In the order of `roleOptions`.
constexpr std::array singleRoles{ColumnRole::User,   ColumnRole::Session, ColumnRole::Item,
                                 ColumnRole::Rating, ColumnRole::Time,    ColumnRole::Text,
                                 ColumnRole::Id,     ColumnRole::Amount,  ColumnRole::Type};

ColumnRole roleOf(const Roles& roles, Index column) {
    for (std::size_t index = 0; index < singleRoles.size(); ++index) {
        if (roles.*roleOptions[index].role == column) {
            return singleRoles[index];
        }
    }
    return column == roles.clock || column == roles.rank || std::ranges::count(roles.timeParts, column) > 0
               ? ColumnRole::Time
           : column == roles.label                                ? ColumnRole::Label
           : std::ranges::binary_search(roles.values, column)     ? ColumnRole::Value
           : std::ranges::binary_search(roles.attributes, column) ? ColumnRole::Attribute
                                                                  : ColumnRole::Ignored;
}

std::vector<ColumnRole> choicesFor(const Plan& plan) {
    using enum ColumnRole;
    if (plan.profiles.empty()) {
        return {};
    }
    return plan.reader ? plan.reader->choices
                       : std::vector{User, Session, Item, Rating, Amount, Time, Text, Id, Value, Ignored};
}

std::vector<Preview::Row> firstRows(const Sheet& sheet) {
    std::vector<Preview::Row> rows;
    const Sample sample = sheet.source ? sheet.source->firstRecords(sheet.firstLine + mostRowsShown) : sheet.sample;
    for (const Record& record : sample.records) {
        if (record.line >= sheet.firstLine && !sheet.isComment(record) && rows.size() < mostRowsShown) {
            Preview::Row& row =
                rows.emplace_back(Preview::Row{record.line, {}, !record.malformed && sheet.fits(record)});
            for (std::size_t column = 0; column < std::min(record.fields.size(), mostColumnsShown); ++column) {
                row.cells += fromUtf8(record[column].substr(0, longestCellShown)).simplified();
            }
        }
    }
    return rows;
}

/// A question may have stopped the plan before the format of its times was known.
bool mayBeRank(const Plan& plan) {
    const Profile& times = plan.profiles[plan.roles.time];
    return times.isNumeric() && !plan.time.numeric && times.highest < 1e7;
}

Preview previewOf(const Reading& reading, const Plan& plan) {
    const Sheet& sheet = plan.sheet;
    Preview preview{.columnsInFile = sheet.width(), .choices = choicesFor(plan), .guessed = recipeOf(reading, plan)};
    for (Index column = 0; column < std::min(sheet.width(), mostColumnsShown); ++column) {
        preview.columns.push_back({sheet.title(column), columnOption(sheet, column),
                                   sheet.isCategory(column) ? ColumnRole::Category : roleOf(plan.roles, column)});
    }
    preview.rows = firstRows(sheet);
    preview.sheets = plan.sheets;
    const bool timed = plan.roles.time != noIndex;
    preview.isDatabase = plan.isDatabase;
    preview.hasRequests = plan.requests.has_value();
    preview.isDelimited = !preview.guessed.delimiter.isEmpty();
    preview.hasAddresses =
        plan.kind == DataKind::Sequences && std::ranges::any_of(sheet.sample.records, [&plan](const Record& record) {
            return contains(record[plan.roles.item == noIndex ? 0 : plan.roles.item], "/");
        });
    preview.hasDates = (plan.reader && plan.reader->findsDates) || (timed && plan.time.isCalendar && !mayBeRank(plan));
    preview.cutsAtGaps = plan.kind == DataKind::Sequences && plan.layout == Layout::Long && timed &&
                         plan.time.isDuration && plan.roles.session == noIndex;
    return preview;
}

/// The columns with a role once `column` has joined or left them. Those beyond the preview follow its last one.
QString columnsWith(const Preview& preview, ColumnRole wanted, std::size_t column, ColumnRole role) {
    Sheet shown{.names = std::vector<std::string>(std::max(preview.columnsInFile, preview.columns.size()))};
    std::vector<Index> columns;
    for (Index index = 0; index < shown.width(); ++index) {
        const Preview::Column& other = preview.columns[std::min<std::size_t>(index, preview.columns.size() - 1)];
        if (index < preview.columns.size() && other.option == other.title) {
            shown.names[index] = other.option.toStdString();
        }
        if ((index == column ? role : other.role) == wanted) {
            columns.push_back(index);
        }
    }
    return columnsOption(shown, columns);
}

} // namespace

Preview previewData(const QString& path, const ReadOptions& options, const std::stop_token& stop) {
    try {
        Reading reading(path, options, Purpose::Training, {stop});
        Plan plan;
        try {
            makePlan(reading, plan);
        } catch (const UserError&) {
            if (!plan.sheet.source && plan.sheets.isEmpty() && !plan.isDatabase) {
                throw;
            }
        }
        return previewOf(reading, plan);
    } catch (const UserError&) {
        return {.guessed = options};
    }
}

ReadOptions withRole(ReadOptions options, const Preview& preview, std::size_t column, ColumnRole role) {
    const Preview::Column& changed = preview.columns[column];
    for (std::size_t index = 0; index < singleRoles.size(); ++index) {
        QString& option = options.*roleOptions[index].option;
        if (role == singleRoles[index]) {
            option = changed.option;
        } else if (changed.role == singleRoles[index]) {
            // A column that takes another role cannot be guessed for this one again, so a new guess is welcome.
            option = role == ColumnRole::Attribute || role == ColumnRole::Category || role == ColumnRole::Ignored
                         ? QStringLiteral("none")
                         : QString();
        }
    }
    if (role == ColumnRole::Value || changed.role == ColumnRole::Value) {
        options.valueColumns = columnsWith(preview, ColumnRole::Value, column, role);
    }
    for (const auto& [listed, option] : {std::pair(ColumnRole::Ignored, &options.ignoredColumns),
                                         std::pair(ColumnRole::Category, &options.categoryColumns)}) {
        QStringList columns = option->split(u',', Qt::SkipEmptyParts);
        columns.removeAll(changed.option);
        *option = (role == listed ? columns << changed.option : columns).join(u',');
    }
    options.kind = preview.guessed.kind;
    options.layout = preview.guessed.layout;
    return options;
}

ReadOptions withSidesSwapped(ReadOptions options, const Preview& preview) {
    options.kind = preview.guessed.kind;
    options.userColumn = preview.guessed.itemColumn;
    options.itemColumn = preview.guessed.userColumn;
    std::swap(options.userLabels, options.itemLabels);
    return options;
}

} // namespace hazemap
