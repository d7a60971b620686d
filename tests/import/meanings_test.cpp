#include "core/import/text/dates.h"
#include "tests/import/files.h"

#include <QStringEncoder>
#include <QTest>

#include <random>

using namespace hazemap;
using test::outcome;
using test::spell;

namespace {

/// 300 rows. In `pattern`, %u is one of 30 users, %i an item that the user has once, %p one of 6 pages, %r a rating,
/// %c a long-tailed count, %f a fraction, %n the row's number, %t its time, and %k something constant for the user.
QByteArray generated(const QByteArray& header, const QByteArray& pattern) {
    std::mt19937 random(7);
    QByteArray text = header + '\n';
    for (unsigned row = 0; row < 300; ++row) {
        const unsigned user = row / 10;
        const auto number = [](auto value) { return QByteArray::number(static_cast<qulonglong>(value)); };
        text += QByteArray(pattern)
                    .replace("%u", number(user + 100))
                    .replace("%i", number((user * 7 + row % 10 * 3) % 41 + 200))
                    .replace("%p", number(random() % 6))
                    .replace("%r", number(1 + random() % 5))
                    .replace("%c", number(1 + 3000 / (1 + random() % 300)))
                    .replace("%f", QByteArray::number(static_cast<double>(random() % 9999) / 100))
                    .replace("%n", number(row))
                    .replace("%t", number(1'709'283'600 + row * 20))
                    .replace("%k", number(user % 4)) +
                '\n';
    }
    return text;
}

QByteArray logLine(const QByteArray& client, const char* page, int status = 200, const char* tail = "") {
    return client + " - - [01/Mar/2024:09:00:00 +0000] \"GET " + page + " HTTP/1.1\" " + QByteArray::number(status) +
           R"( 5 "-" "Mozilla/5.0")" + tail + '\n';
}

} // namespace

class MeaningsTest : public QObject {
    Q_OBJECT

    test::Files files_;

    QString notesOn(const QString& path, const ReadOptions& options = {}) const {
        const std::vector<QString> notes = importData(path, options).summary.notes;
        return QStringList(notes.begin(), notes.end()).join(u' ');
    }

private Q_SLOTS:
    void rolesFollowTheEvidence_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* header, const char* pattern, const QString& expected) {
            QTest::addRow("%s %s", header, pattern) << generated(header, pattern) << expected;
        };
        row("s,d,y", "%u,%i,%r", "ratings (user: s, item: d, rating: y)");
        row("", "u%u,i%i,%r,%n", "ratings (user: 1, item: 2, rating: 3)");
        row("", "%u,%i,%c", "plays or purchases (user: 1, item: 2, amount: 3)");
        row("", "%u,%i,%f", "ask kind");
        row("host,time,url,response,bytes", "h%u,%t,/p%p,200,%c", "an event log (user: host, item: url, time: time)");
        row("wer,wann,was,wo,gross", "h%u,%t,p%p,x%k,%c", "ask kind");
        row("user,state,page,time", "%u,s%k,p%p,%t", "an event log (user: user, item: page, time: time)");
        row("user,a,b,time", "%u,s%p,p%r,%t", "ask item-column");
        row("transaction_id,customer,product,time", "t%n,%u,p%p,%t",
            "an event log (user: customer, item: product, time: time)");
        row("user,page,received_time,event_time", "%u,p%p,%t,%t",
            "an event log (user: user, item: page, time: event_time)");
        row("customer_id,category,age,spend", "c%n,k%k,%c,%f", "a table of numbers (id: customer_id)");
        row("name,age,score", "n%n,%i,%r", "a table of numbers (id: name)");
        row("title,genre,rating,votes", "n%n,g%p,%r,%c", "a table of numbers (id: title)");
        row("product,region,units,price", "p%i,r%p,%c,%f", "ask kind");
        row("visitor,page,duration", "%u,p%p,%c", "an event log (user: visitor, item: page)");
        row("customer,product,quantity,date", "%u,%i,%r,2024-03-1%p",
            "an event log (user: customer, item: product, amount: quantity, time: date)");
        row("visitor,page,time,version", "%u,p%p,%t,2", "an event log (user: visitor, item: page, time: time)");
        row("visid,visit_num,page,time", "v%u,%r,p%p,%t", "ask user-column");
        row("x,y,z", "%p,%k,%r", "ask kind");
        row("", "u%u,a%i,band %i,%c", "plays or purchases (user: 1, item: 2, amount: 4)");
        row("no,placed,buyer mail,goods,cost,total", "#%u,2024-03-1%k,m%k,g%i,%i.5,%f", "ask kind");
        row("User full name,Event name,IP address,Time", "u%u,p%p,192.0.2.%r,%t",
            "an event log (user: User full name, item: Event name, time: Time)");
        row("event,visitor,current_url,time", "e%r,%u,/p%p,%t",
            "an event log (user: visitor, item: current_url, type: event, time: time)");
    }

    void rolesFollowTheEvidence() {
        QFETCH(QByteArray, content);
        const QString path = files_.write(content);
        QString got = outcome(path);
        if (!got.startsWith("ask")) {
            const Imported read = importData(path);
            QCOMPARE(outcome(path, read.recipe), got);
            got = QString(read.summary.format).remove(QRegularExpression("comma-separated(, no header)?(; )?|Column "));
        }
        QTEST(got, "expected");
    }

    void codesAreNeverMeasurements() {
        const QString path =
            files_.write(generated("line,zip,customerid,isbn,shop,x,y", "%n,1%c,%u,9780%n00000,%k,%f,%f"));
        QCOMPARE(spell(std::get<Table>(importData(path, {.kind = DataKind::Table}).data).columns), "shop x y");
        const auto table = std::get<Table>(importData(path, {.kind = DataKind::Table, .categoryColumns = "shop"}).data);
        QCOMPARE(spell(table.columns), "x y");
        QVERIFY(std::ranges::none_of(table.rows.attributes, &Attribute::isNumeric));
    }

    void exportsAndLogs_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, QByteArray content, const QString& expected) {
            QTest::newRow(name) << content.replace('\'', '"') << expected;
        };
        row("GA4 flat",
            "user_pseudo_id,event_name,event_timestamp,batch_event_index\nk,b,1709283600000000,2\nk,a,1709283600000000,"
            "1\n",
            "k#1: a b");
        row("GA4 nested",
            "{'event_timestamp':'1709283600000000','event_name':'page_view','event_params':[{'key':'page_location','"
            "value':{'string_value':'/a?x=1','int_value':null}},"
            "{'key':'ga_session_id','value':{'int_value':'5'}}],'user_pseudo_id':'k'}\n"
            "{'event_timestamp':'1709283601000000','event_name':'login','event_params':[{'key':'ga_session_id','value':"
            "{'int_value':'5'}}],'user_pseudo_id':'k'}\n",
            "5: /a login");
        row("Amplitude",
            "server_upload_time,amplitude_id,user_id,event_type,event_time\n2024-03-01 10:00,9,,b,2024-03-01 "
            "09:01\n2024-03-01 10:01,9,,a,2024-03-01 09:00\n",
            "9#1: a b");
        row("Mixpanel",
            "{'event':'b','properties':{'time':1709283601,'distinct_id':'k','$insert_id':'1'}}\n{'event':'a','"
            "properties':{'time':1709283600,'distinct_id':'k','$insert_id':'2'}}\n",
            "k#1: a b");
        row("Segment",
            "{'anonymousId':'k','type':'page','properties':{'path':'/"
            "a'},'messageId':'1','timestamp':'2024-03-01T09:00:00Z'}\n"
            "{'anonymousId':'k','type':'track','event':'Paid','messageId':'2','timestamp':'2024-03-01T09:01:00Z'}\n"
            "{'userId':'ann','type':'track','event':'Mailed','messageId':'3','timestamp':'2024-03-01T09:02:00Z'}\n",
            "k#1: /a Paid; ann#1: Mailed");
        row("Snowplow",
            "collector_tstamp,domain_userid,domain_sessionid,page_url,page_urlpath,derived_tstamp\n2024-03-01 "
            "10:00,k,s,http://x/b,/b,2024-03-01 09:01\n2024-03-01 10:01,k,s,http://x/a,/a,2024-03-01 09:00\n",
            "s: /a /b");
        row("Matomo",
            "idlink_va,idsite,idvisitor,idvisit,server_time,idaction_url,idaction_url_ref\n2,1,k,4,2024-03-01 "
            "09:00,8,7\n1,1,k,4,2024-03-01 09:00,7,0\n",
            "4: 7 8");
        row("proxies",
            logLine("192.0.2.1 10.0.0.1", "/a") + logLine("10.0.0.1", "/b", 200, " '192.0.2.1, 10.0.0.2'") +
                logLine("shop.example:443 192.0.2.1", "/c", 200, " '-'"),
            "192.0.2.1#1: /a /b /c");
        row("redirects",
            logLine("k", "/a", 301) + logLine("k", "/a/") + logLine("k", "/b.pdf", 206) + logLine("k", "/c", 304),
            "k#1: /a/ /c");
        row("a log in JSON",
            "{'remote_addr':'10.0.0.1','time':'2024-03-01 09:00','request':'GET /a?b "
            "HTTP/1.1','status':200,'http_x_forwarded_for':'192.0.2.1'}\n"
            "{'remote_addr':'10.0.0.1','time':'2024-03-01 09:01','request':'GET /a.css "
            "HTTP/1.1','status':200,'http_x_forwarded_for':'192.0.2.1'}\n"
            "{'remote_addr':'10.0.0.1','time':'2024-03-01 09:02','request':'GET /b "
            "HTTP/1.1','status':500,'http_x_forwarded_for':'-'}\n",
            "192.0.2.1#1: /a");
        row("a date in parts", "year,month,day,session,order,page\n2024,3,2,s,2,c\n2024,3,2,s,1,b\n2024,3,1,s,9,a\n",
            "s: a b c");
        row("returns", "invoice,product,quantity\n1,tea,2\n1,jam,1\n2,tea,-2\n", "1: tea jam");
        row("flags", "id,tea,jam,rye\np,True,False,True\nq,False,True,False\n", "p: tea rye; q: jam");
        row("a shared last step", "a b bye\nb a bye\na a bye\n", "1: a b bye; 2: b a bye; 3: a a bye");
        row("stray quotes", "user\titem\trating\tnote\na\tx\t1\t'no\nb\tx\t2\tok\nc\tx\t3\t12'\n",
            "a: x=1; b: x=2; c: x=3");
        row("utilities", "1[5] 2[3] -1 3[1] -1 -2 SUtility:9\n2[1] -1 -2 SUtility:1\n", "1: 1 2 3; 2: 2");
        row("utilities after items", "3 5:9:4 5\n1:2:2\n", "1: 3 5; 2: 1");
        row("Parquet", "PAR1\x15\x04", "data.csv: it is in the format Parquet, which is not read. Save it as CSV.");
    }

    void exportsAndLogs() {
        QFETCH(QByteArray, content);
        QTEST(outcome(files_.write(content)), "expected");
    }

    void fieldsChangeWithinALongLog() {
        const QByteArray content = "#Fields: date time c-ip cs-uri-stem\n2024-03-01 09:00:00 k /a\n#Fields: "
                                   "cs-uri-stem sc-bytes c-ip date time\n" +
                                   QByteArray("/b 5 k 2024-03-01 09:01:00\n").repeated(30'000);
        const Imported read = importData(files_.write(content), {.collapseRepeats = true});
        QCOMPARE(spell(read.data), "k#1: /a /b");
        QCOMPARE(read.summary.rowsKept(), 30'001U);
    }

    void orderIsJudgedFromTheData() {
        const auto isOrdered = [this](const QByteArray& content, const ReadOptions& options = {}) {
            return std::get<Sequences>(importData(files_.write(content), options).data).ordered;
        };
        const QByteArray invoices = generated("invoice,product,time", "%u,p%i,2024-03-01 09:0%k");
        QVERIFY(!isOrdered(invoices + "100,tea,2024-03-01 09:30\n"));
        QVERIFY(isOrdered(invoices, {.ordered = true}));
        QVERIFY(!isOrdered(QByteArray("tea,jam\nrye\njam,rye,tea\noats,rye\n").repeated(30)));
        QVERIFY(isOrdered(QByteArray("home,cart\nhome\nhome,cart,pay\n").repeated(30)));
        QVERIFY(isOrdered(QByteArray("tea,jam\nrye\njam,rye,jam\nrye,oats\n").repeated(30)));
    }

    void foldersLoseNothing() {
        files_.write("", "rotated/access.log");
        files_.write(logLine("k", "/a"), "rotated/access.log.1");
        files_.write("notes", "rotated/notes.txt");
        QCOMPARE(outcome(files_.path("rotated")), "k#1: /a");
        QVERIFY(notesOn(files_.path("rotated")).contains("notes.txt"));
        files_.write("#Fields: c-ip cs-uri-stem\nk\t/a\n", "cdn/E2X.09.qwer");
        files_.write("#Fields: c-ip cs-uri-stem\nk\t/b\n", "cdn/E2X.10.zxcv");
        QCOMPARE(outcome(files_.path("cdn")), "k: /a /b");

        files_.write("user,item,time\nk,tea,1709283609\n", "shop/purchases.csv");
        files_.write("user,item,time\nk,tea,1709283600\n", "shop/views.csv");
        const auto shop = std::get<Sequences>(importData(files_.path("shop")).data);
        QCOMPARE(shop.types[shop.typeOfEvent.at(1)], "purchases");

        files_.write("tea", "texts/a.txt");
        files_.write("jam", "elsewhere/b.txt");
        QVERIFY(QFile::link(files_.path("elsewhere"), files_.path("texts/linked")) &&
                QFile::link(files_.path("absent"), files_.path("texts/lost")));
        QCOMPARE(outcome(files_.path("texts")), "a.txt: tea=1; linked/b.txt: jam=1");
        QVERIFY(notesOn(files_.path("texts")).contains("lost"));
    }

    void archivesLoseNothing() {
        const QString twice = files_.pack("twice.tar", ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_NONE,
                                          {{"a.txt", "old"}, {"B\x84r.txt", "jam"}, {"a.txt", "tea"}});
        QCOMPARE(outcome(twice), "Bär.txt: jam=1; a.txt: tea=1");
        QVERIFY(notesOn(twice).contains("a.txt"));
        const auto packed = [this](const QByteArray& rows) {
            QFile file(files_.pack("packed.gz", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP, {{"x", rows}}));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        QCOMPARE(outcome(files_.write(packed("a,x,1\n") + QByteArray(9, 0) + packed("b,x,2\n"))), "a: x=1; b: x=2");
    }

    void textInAnyScript() {
        QCOMPARE(outcome(files_.write(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                     QString("a\tcafé\t1\r\nb\tx\t2")))),
                 "a: café=1; b: x=2");
        QCOMPARE(spell(stemsOf("हिंदी भाषा 今天的足球比赛", "none")), "हिंदी भाषा 今天 的 足球 比赛");
        for (const char* date : {"mar, 2 ene 2024", "mar. 2 janv. 2024", "2 gennaio 2024", "2 января 2024"}) {
            QVERIFY2(input::parseDate(date, DateOrder::DayFirst) == 1'704'153'600, date);
        }
    }

    void remarks() {
        const QString path = files_.write("user,item,rating,region\na,x,1,NA\na,y,1,NA\nb,x,2,EU\n");
        QCOMPARE(spell(rowsOf(importData(path).data), 0), "a [region=NA]");
        QCOMPARE(importData(path).summary.examples, "2 users such as a · 2 items such as x");
        QVERIFY(notesOn(files_.write("user,item,rating\na,x,0\na,y,3\nb,x,4\nb,y,5\n", "zeros.csv"))
                    .contains("--missing 0"));
        QCOMPARE(notesOn(path, {.sheet = "S1"}), "--sheet has no effect on this file.");
        QVERIFY(outcome(files_.write("user,item,rating\na,x,1\nb\nb,x,good\nc,x,bad\n"))
                    .contains("line 4: text where a number was expected (“good”) in column rating"));
    }
};

QTEST_GUILESS_MAIN(MeaningsTest)
#include "meanings_test.moc"
