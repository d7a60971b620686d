#include "core/import/columns/known_exports.h"

#include "core/import/input_limits.h"

#include <map>

namespace hazemap::input {
namespace {

/// Each entry lists names between spaces, in lower case and without punctuation. A file must have all of `signature`.
/// A later visitor or page stands in on the rows that lack an earlier one.
struct Schema {
    std::string_view vendor;
    std::string_view signature;
    std::string_view visitor;
    std::string_view session;
    std::string_view page;
    std::string_view type;
    std::string_view time;
    std::string_view rank;
};

constexpr std::array schemas{Schema{.vendor = "Google Analytics 4",
                                    .signature = "userpseudoid eventtimestamp",
                                    .visitor = "userpseudoid userid",
                                    .session = "gasessionid sessionid",
                                    .page = "pagepath pagelocation firebasescreen eventname",
                                    .type = "eventname",
                                    .time = "eventtimestamp",
                                    .rank = "batcheventindex"},
                             Schema{.vendor = "Amplitude",
                                    .signature = "amplitudeid eventtype",
                                    .visitor = "amplitudeid deviceid userid",
                                    .session = "sessionid",
                                    .page = "eventtype",
                                    .time = "eventtime clienteventtime",
                                    .rank = "eventid"},
                             Schema{.vendor = "Mixpanel",
                                    .signature = "distinctid insertid",
                                    .visitor = "distinctid deviceid userid",
                                    .page = "event eventname",
                                    .time = "time"},
                             Schema{.vendor = "Segment",
                                    .signature = "anonymousid receivedat",
                                    .visitor = "anonymousid userid",
                                    .page = "event name path",
                                    .time = "timestamp originaltimestamp"},
                             Schema{.vendor = "Segment",
                                    .signature = "anonymousid messageid",
                                    .visitor = "anonymousid userid",
                                    .page = "event name path",
                                    .time = "timestamp originaltimestamp"},
                             Schema{.vendor = "Snowplow",
                                    .signature = "collectortstamp",
                                    .visitor = "domainuserid userid networkuserid",
                                    .session = "domainsessionid",
                                    .page = "pageurlpath pageurl seaction eventname event",
                                    .type = "eventname event",
                                    .time = "derivedtstamp dvcecreatedtstamp collectortstamp"},
                             Schema{.vendor = "Matomo",
                                    .signature = "idvisit servertime",
                                    .visitor = "idvisitor",
                                    .session = "idvisit",
                                    .page = "url name idactionurl idactionname",
                                    .time = "servertime",
                                    .rank = "idlinkva"},
                             Schema{.vendor = "XES",
                                    .signature = "caseconceptname conceptname",
                                    .session = "caseconceptname",
                                    .page = "conceptname",
                                    .type = "lifecycletransition",
                                    .time = "timetimestamp"},
                             Schema{.vendor = "Disco",
                                    .signature = "caseid activity completetimestamp",
                                    .session = "caseid",
                                    .page = "activity",
                                    .type = "lifecycletransition",
                                    .time = "starttimestamp completetimestamp"}};

std::string lettersOf(std::string_view name) {
    std::string letters = lowered(name);
    std::erase_if(letters, [](char byte) { return !isLetter(byte) && !isDigit(byte); });
    return letters;
}

/// Under its whole name, and under the name that it has within a bag of properties.
std::multimap<std::string, Index, std::less<>> columnsByName(const Sheet& sheet) {
    std::multimap<std::string, Index, std::less<>> columns;
    for (Index column = 0; column < sheet.width() && sheet.width() <= mostKeys; ++column) {
        columns.emplace(lettersOf(sheet.names[column]), column);
    }
    for (Index column = 0; column < sheet.width() && sheet.width() <= mostKeys; ++column) {
        const std::string name = lettersOf(sheet.names[column]);
        for (const std::string_view bag : {"properties", "eventparams", "contextpage"}) {
            if (name.starts_with(bag) && name.substr(bag.size()) != "name") {
                columns.emplace(name.substr(bag.size()), column);
            }
        }
    }
    return columns;
}

} // namespace

KnownExport findKnownExport(const Sheet& sheet, const std::function<bool(Index)>& isFilled) {
    const auto columns = columnsByName(sheet);
    const auto find = [&](std::string_view names) {
        std::vector<Index> found;
        forEachPart(names, " ", [&](std::string_view name) {
            for (auto [at, end] = columns.equal_range(name); at != end; ++at) {
                if (isFilled(at->second)) {
                    found.push_back(at->second);
                }
            }
        });
        return found;
    };
    for (const Schema& schema : schemas) {
        bool fits = true;
        forEachPart(schema.signature, " ", [&](std::string_view name) { fits = fits && columns.contains(name); });
        if (fits) {
            return {schema.vendor,     find(schema.visitor), find(schema.session), find(schema.page),
                    find(schema.type), find(schema.time),    find(schema.rank)};
        }
    }
    return {};
}

} // namespace hazemap::input
