#include "core/import/columns/roles.h"

#include "core/import/columns/role_finder.h"

#include <map>

namespace hazemap::input {

bool follows(const Sheet& sheet, Index column, Index key) {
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
    if (plan.format == Format::LongRatings) {
        findRatingRoles(reading, plan);
    } else if (plan.format == Format::EventLog) {
        findEventRoles(reading, plan);
    } else {
        findRowRoles(reading, plan);
    }
}

} // namespace hazemap::input
