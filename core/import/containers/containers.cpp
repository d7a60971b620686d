#include "core/import/containers/containers.h"

namespace hazemap::input {

std::string startOfOnlyFile(Reading& reading, std::size_t count) {
    FileSet& files = reading.fileSet();
    std::string start(count, ' ');
    const auto data = std::ranges::count_if(files.files(), std::not_fn(&SourceFile::describesOthers));
    start.resize(files.files().size() == 1 || data == 1 ? files.open(files.mainFile())->read(start) : 0);
    return start;
}

qsizetype chooseSheet(const Reading& reading, Plan& plan, const std::function<bool(qsizetype)>& isLikely) {
    const QString& given = reading.options.sheet;
    QStringList likely;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (qsizetype sheet = 0; sheet < plan.sheets.size() && likely.isEmpty(); ++sheet) {
            if (plan.sheets[sheet].compare(given.isEmpty() ? reading.hints.sheet : given, sensitivity) == 0) {
                likely += plan.sheets[sheet];
            }
        }
    }
    if (likely.isEmpty() && !given.isEmpty()) {
        throw reading.question(Import::tr("there is no sheet or table “%1”.").arg(given), "sheet", plan.sheets);
    }
    for (qsizetype sheet = likely.isEmpty() ? 0 : plan.sheets.size(); sheet < plan.sheets.size(); ++sheet) {
        if (isLikely(sheet)) {
            likely += plan.sheets[sheet];
        }
    }
    if (likely.isEmpty()) {
        throw reading.error(Import::tr("it has no rows of data."));
    }
    if (likely.size() > 1) {
        throw reading.question(Import::tr("which sheet or table holds the data?"), "sheet", likely);
    }
    plan.chosenSheet = likely[0];
    return plan.sheets.indexOf(likely[0]);
}

} // namespace hazemap::input
