#include "core/import/remarks.h"

#include <QLocale>

namespace hazemap::input {

QString examplesOf(const Dataset& data) {
    QStringList parts;
    const auto add = [&parts](const QString& pattern, const StringList& ids, const StringList& labels = {}) {
        if (!ids.empty()) {
            parts += pattern.arg(QLocale().toString(qulonglong{ids.size()}),
                                 excerpt(labels.empty() || labels[0].empty() ? ids[0] : labels[0]));
        }
    };
    if (const Ratings* pairs = pairsOf(data)) {
        add(Import::tr("%1 users such as %2"), pairs->users.ids);
        add(Import::tr("%1 items such as %2"), pairs->items.ids, pairs->items.labels);
    } else if (const auto* sequences = std::get_if<Sequences>(&data)) {
        add(Import::tr("%1 users such as %2"), sequences->visitors);
        add(sequences->ordered ? Import::tr("%1 sequences such as %2") : Import::tr("%1 baskets such as %2"),
            sequences->rows.ids);
        add(Import::tr("%1 items such as %2"), sequences->symbols);
    } else if (const auto* documents = std::get_if<Documents>(&data)) {
        add(Import::tr("%1 documents such as %2"), documents->texts);
    } else if (const auto* table = std::get_if<Table>(&data)) {
        add(Import::tr("%1 rows such as %2"), table->rows.ids, table->rows.labels);
        add(Import::tr("%1 columns such as %2"), table->columns);
    }
    return parts.join(QStringLiteral(" · "));
}

void noteIdleOptions(Reading& reading, const Plan& plan) {
    const ReadOptions& options = reading.options;
    const ReadOptions usual;
    const Roles& roles = plan.roles;
    const auto given = [](const QString& column) { return !column.isEmpty() && column != u"none"; };
    const bool areEvents = plan.kind == DataKind::Sequences;
    const bool unfiltered = areEvents && !plan.requests;
    // Options for another kind of data are reported with the settings.
    const std::array idle{
        std::pair{"user-column",
                  given(options.userColumn) && roles.user == noIndex && roles.id == noIndex && areEvents},
        std::pair{"item-column", given(options.itemColumn) && roles.item == noIndex && plan.layout},
        std::pair{"session-column",
                  given(options.sessionColumn) && roles.session == noIndex && roles.id == noIndex && plan.layout},
        std::pair{"time-column", given(options.timeColumn) && roles.time == noIndex && plan.layout},
        std::pair{"amount-column", given(options.amountColumn) && roles.amount == noIndex && plan.layout},
        std::pair{"type-column", given(options.typeColumn) && roles.type == noIndex && plan.layout},
        std::pair{"id-column", given(options.idColumn) && roles.id == noIndex},
        std::pair{"columns", !options.valueColumns.isEmpty() && roles.values.empty() && plan.layout},
        std::pair{"gap", options.gapSeconds && options.gapSeconds != usual.gapSeconds && areEvents &&
                             (roles.session != noIndex || roles.time == noIndex || !plan.time.isDuration)},
        std::pair{"filters", unfiltered && !(options.dropAssets && options.dropFailed && options.dropRobots &&
                                             options.dropRedirects && options.stripQueries)},
        std::pair{"delimiter",
                  !options.delimiter.isEmpty() && (!plan.sheet.source || plan.sheet.source->delimiter().empty())},
        std::pair{"sheet", !options.sheet.isEmpty() && plan.sheets.isEmpty()},
        std::pair{"query", !options.query.isEmpty() && !plan.isDatabase}};
    for (const auto& [key, isIdle] : idle) {
        if (isIdle && reading.purpose == Purpose::Training) {
            reading.note(Import::tr("--%1 has no effect on this file.").arg(QLatin1String(key)));
        }
    }
}

} // namespace hazemap::input
