#include "core/explore/search.h"

#include <QTest>

using namespace hazemap;

namespace {

std::string foldWithQt(std::string_view text) {
    return QString::fromUtf8(text)
        .normalized(QString::NormalizationForm_KD)
        .removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; })
        .toCaseFolded()
        .toStdString();
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void ranksWholeThenStartThenWordThenAnywhere() {
        const SearchIndex index({"Mustard", "Lone Star", "Star Trek: Generations", "Fargo", "STAR", "Star Wars", "",
                                 "Upstart Stars", "Star Trek"});
        QCOMPARE(index.find("sTar"), (std::vector<Index>{4, 5, 8, 2, 1, 7, 0}));
        QCOMPARE(index.find("star", 2), (std::vector<Index>{4, 5}));
        QVERIFY(index.find("").empty());
        QVERIFY(index.find("dlone").empty());
        QVERIFY(SearchIndex().find("star").empty());
    }

    void findsWordsInAnyOrder() {
        const SearchIndex index({"Patient, The (1996)", "The Patient Heart", "Other Patients", "The End"});
        QCOMPARE(index.find("the  patient"), (std::vector<Index>{1, 0}));
        QCOMPARE(index.find("the pat"), (std::vector<Index>{1, 0}));
    }

    void foldsBothTheTextsAndTheQuery() {
        const SearchIndex index({"Les Misérables", "ΟΔΟΣ", "Солярис", "Amelie"}, foldWithQt);
        QCOMPARE(index.find("MISERABLES"), std::vector<Index>{0});
        QCOMPARE(index.find("οδός"), std::vector<Index>{1});
        QCOMPARE(index.find("СОЛЯ"), std::vector<Index>{2});
        QCOMPARE(index.find("Amélie"), std::vector<Index>{3});
    }

    void keepsPositionsInLongLists() {
        const SearchIndex index(StringList::numbered(30000));
        QCOMPARE(index.find("9999"), (std::vector<Index>{9998, 19998, 29998}));
    }
};

QTEST_APPLESS_MAIN(SearchTest)
#include "search_test.moc"
