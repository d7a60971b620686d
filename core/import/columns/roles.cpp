#include "core/import/columns/roles.h"

#include "core/import/columns/role_finder.h"

#include <map>

namespace hazemap::input {

bool isDeterminedBy(const Sheet& sheet, Index column, Index key) {
    std::map<std::string_view, std::string_view> valueOfKey;
    const auto agrees = [&](const Record& record) {
        return valueOfKey.try_emplace(record[key], record[column]).first->second == record[column];
    };
    const std::vector<Record>& records = sheet.sample.records;
    const auto agreeing = static_cast<std::size_t>(std::ranges::count_if(records, agrees));
    const std::size_t repeats = records.size() - valueOfKey.size();
    return (records.size() - agreeing) * 20 <= repeats &&
           (repeats > 0 || suggests(sheet.names[column], Meaning::Label) > 0);
}

void completeRoles(const Reading& reading, Plan& plan) {
    if (plan.layout != Layout::Long) {
        findRowRoles(reading, plan);
    } else if (plan.kind == DataKind::Ratings) {
        findRatingRoles(reading, plan);
    } else {
        findEventRoles(reading, plan);
    }
}

} // namespace hazemap::input
