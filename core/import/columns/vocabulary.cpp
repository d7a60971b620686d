#include "core/import/columns/vocabulary.h"

#include "core/import/text/ascii.h"

#include <vector>

namespace hazemap::input {
namespace {

/// The surest first.
std::string_view wordsFor(Meaning meaning) {
    switch (meaning) {
    case Meaning::User:
        return "user reviewer customer visitor uid userpseudo fullvisitor client member rater respondent person "
               "subscriber shopper buyer listener viewer reader student player participant anonymous distinct cust "
               "account profile household patient learner guest login cookie clientip ip ipaddress remoteaddr remoteip "
               "remotehost cip benutzer nutzer kunde kunden besucher usuario cliente utilisateur utente host";
    case Meaning::Browser:
        return "userpseudoid anonymousid distinctid domainuserid fullvisitorid visitorid deviceid cookieid clientid";
    case Meaning::Session:
        return "session visit sid invoice basket transaction orderid ordernumber orderno case caseconcept trace "
               "sequenceid journeyid domainsession cart receipt bill beleg bon auftrags rechnung rechnungs bestellung "
               "bestell factura "
               "pedido commande sitzung sesion";
    case Meaning::Item:
        return "item movie product asin parentasin isbn book film iid stockcode sku business anime song track artist "
               "game joke recipe beer hotel restaurant course article video place venue page url pagepath path "
               "pageurlpath pagelocation pageurl uri csuristem requesturi requesturl requestpath urlpath request "
               "screen activity eventtype eventname event action "
               "conceptname app state category title artikel produkt seite producto pelicula pagina produit";
    case Meaning::Rating:
        return "rating overall stars score vote grade rate star bewertung sterne valoracion puntuacion";
    case Meaning::Time:
        return "timestamp unixreviewtime unixtime datetime time ts createdat occurredat ratedat epoch date created "
               "timeframe seconds zeitstempel zeit datum fecha";
    case Meaning::Rank:
        return "order step position seq sequence hitnumber eventorder pos";
    case Meaning::Text:
        return "text body content document review abstract message comment description tweet post";
    case Meaning::Steps:
        return "steps sequence path journey events pages items clicks actions states basket products";
    case Meaning::Label:
        return "title name label titel titulo description";
    case Meaning::Amount:
        return "count plays playcount quantity qty amount price weight clicks views duration hours revenue total";
    case Meaning::Quantity:
        return "plays playcount quantity qty menge cantidad quantite units count weight listens hours playtime "
               "watchtime playtimeforever minutes views clicks purchases anzahl played watched amount";
    case Meaning::Pieces:
        return "quantity qty menge cantidad quantite units";
    case Meaning::Type:
        return "eventtype eventname event action behaviortype behavior interaction activity type";
    case Meaning::Code:
        return "id code key zip zipcode postcode postalcode plz isbn ean upc gtin sku phone telephone fips country "
               "category type class colour color group cluster region status label";
    case Meaning::Outcome:
        return "label target class cluster";
    case Meaning::Status:
        return "scstatus statuscode httpstatus responsecode responsestatus status response";
    case Meaning::Agent:
        return "useragent csuseragent httpuseragent agent ua";
    case Meaning::Forwarded:
        return "cfconnectingip trueclientip xforwardedfor httpxforwardedfor forwardedfor xff xrealip httpxrealip";
    case Meaning::Id:
        break;
    }
    return "id key index rownames row eventid";
}

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    char previous = ' ';
    for (const char byte : name) {
        const bool hump = byte != lowered(byte) && previous >= 'a' && previous <= 'z';
        if (isLetter(byte) || isDigit(byte)) {
            if (hump || (isDigit(byte) ? !isDigit(previous) : !isLetter(previous))) {
                words.emplace_back();
            }
            words.back() += lowered(byte);
        }
        previous = byte;
    }
    return words;
}

int scoreIn(std::string_view list, std::string_view word) {
    int place = 100;
    int score = 0;
    forEachPart(list, " ", [&](std::string_view entry) {
        score = entry == word ? place : score;
        --place;
    });
    return score;
}

bool holdsAnyOf(std::string_view name, std::string_view parts) {
    bool found = false;
    forEachPart(parts, " ",
                [&, text = lowered(name)](std::string_view part) { found = found || contains(text, part); });
    return found;
}

} // namespace

int suggests(std::string_view name, Meaning meaning) {
    constexpr std::size_t longestName = 80;
    std::vector<std::string> words = wordsOf(name.substr(0, longestName));
    // "page 2 (clothing model)" is one of several pages.
    if (words.size() > 1 && allDigits(words[1]) && meaning == Meaning::Item) {
        words.resize(1);
    }
    // RecBole's files give each column a type: "user_id:token".
    if (name.ends_with(":token") || name.ends_with(":float")) {
        words.resize(words.empty() ? 0 : words.size() - 1);
    }
    // pandas tells apart two columns of one name in a join: "rating_x" and "rating_y".
    if (meaning == Meaning::Rating && !words.empty() && (name.ends_with("_x") || name.ends_with("_y"))) {
        words.pop_back();
    }
    // "User full name", "customer_unique_id".
    std::erase_if(words, [many = words.size() > 2](const std::string& word) {
        return many && scoreIn("full unique hashed display", word) > 0;
    });
    if (words.empty()) {
        return 0;
    }
    std::string whole;
    for (const std::string& word : words) {
        whole += word;
    }
    const std::string_view list = wordsFor(meaning);
    if (const int score = scoreIn(list, whole); score > 0) {
        return wholeName + 3 * score + 1;
    }
    const bool identifies = meaning == Meaning::User || meaning == Meaning::Session || meaning == Meaning::Item;
    const auto scoreOfCompound = [&](const std::string& word) {
        for (const std::string_view suffix :
             {"id", "no", "nr", "number", "nummer", "num", "code", "key", "name", "title", "description"}) {
            if (const int score = identifies && word.ends_with(suffix)
                                      ? scoreIn(list, word.substr(0, word.size() - suffix.size()))
                                      : 0;
                score > 0) {
                return 3 * score + (suffix == "id" ? 2 : 0);
            }
        }
        return 0;
    };
    if (const int score = scoreOfCompound(whole); score > 0) {
        return wholeName + score;
    }
    if (const int score = scoreOfCompound(words.back()); score > 0) {
        return score / 3;
    }
    // The last word says what a thing is: "Book-Rating", "event_time", "ga_session_id", "timestamp (ms)".
    const bool qualified = identifies
                               ? words.back() == "id"
                               : meaning == Meaning::Time && scoreIn("s ms us utc gmt local micros", words.back()) > 0;
    return scoreIn(list, words[words.size() - (qualified && words.size() > 1 ? 2 : 1)]);
}

bool isWordFor(std::string_view name, Meaning meaning) {
    return suggests(name, meaning) > wholeName;
}

bool namesCode(std::string_view name) {
    const std::string text = lowered(name);
    const bool numbersThings = text.ends_with("id") || text.ends_with("no") || text.ends_with("nr") ||
                               text.ends_with("number") || text.ends_with("nummer") || text.ends_with("num");
    return suggests(name, Meaning::Code) > 0 || isWordFor(name, Meaning::Id) || isWordFor(name, Meaning::User) ||
           text.starts_with("isbn") ||
           (numbersThings &&
            (suggests(name, Meaning::User) + suggests(name, Meaning::Session) + suggests(name, Meaning::Item) > 0));
}

bool namesOtherTime(std::string_view name) {
    return std::ranges::any_of(wordsOf(name), [](const std::string& word) {
        return scoreIn("received receive server etl collector processed processing upload uploaded ingested ingestion "
                       "load loaded "
                       "inserted sent updated modified exported end ended signup registered registration birth joined "
                       "release released first last ship shipped shipping delivery delivered response",
                       word) > 0;
    });
}

double weightOfType(std::string_view type) {
    return holdsAnyOf(type, "remov delet refund return cancel dislike unlike") ? 0
           : holdsAnyOf(type, "cart basket checkout wish fav like save")       ? 3
           : holdsAnyOf(type, "purchase buy bought order transaction paid")    ? 6
                                                                               : 1;
}

bool namesSteps(std::string_view name) {
    return holdsAnyOf(name, "page url uri path request event action activity screen state step concept");
}

bool isRoleName(std::string_view cell) {
    const auto meanings = {Meaning::User, Meaning::Session, Meaning::Item,  Meaning::Rating, Meaning::Time,
                           Meaning::Text, Meaning::Steps,   Meaning::Label, Meaning::Id};
    return !cell.starts_with('/') && std::ranges::none_of(cell, isDigit) &&
           std::ranges::any_of(meanings, [cell](Meaning meaning) { return isWordFor(cell, meaning); });
}

} // namespace hazemap::input
