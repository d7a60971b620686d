#include "ui/window/language.h"
#include "ui/window/main_window.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace hazemap;

namespace {

struct Message {
    QString context;
    QString source;
    QStringList forms; ///< One, or the singular and the plural.
};

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Without those that are still to be translated.
std::vector<Message> messagesOf(const QString& language) {
    std::vector<Message> messages;
    QString context;
    QXmlStreamReader xml(contentOf(HAZEMAP_SOURCES "/translations/hazemap_" + language + ".ts"));
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"source") {
            messages.push_back({context, xml.readElementText()});
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            if (xml.attributes().hasAttribute("type")) {
                messages.pop_back();
            } else if (!messages.back().source.contains(QRegularExpression("%L?n"))) {
                messages.back().forms << xml.readElementText();
            } else {
                while (xml.readNextStartElement()) {
                    messages.back().forms << xml.readElementText();
                }
            }
        }
    }
    return messages;
}

QStringList matches(const QRegularExpression& pattern, const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    return found;
}

QStringList keysOf(const QJsonValue& value) {
    const QJsonObject object = value.toObject();
    QStringList keys = object.keys();
    for (const auto& member : object) {
        keys << keysOf(member);
    }
    for (const auto& element : value.toArray()) {
        keys << keysOf(element);
    }
    return keys;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    QByteArray run(const QString& language, const QString& words) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANGUAGE", language);
        environment.insert("LC_ALL", language);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(HAZEMAP_PROGRAM, QProcess::splitCommand(words));
        process.waitForFinished(120'000);
        return process.readAllStandardOutput();
    }

    static void addLanguageRows() {
        QTest::addColumn<QString>("language");
        QTest::newRow("German") << "de";
        QTest::newRow("Spanish") << "es";
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", folder_.path().toUtf8()); }
    void cleanup() { qDeleteAll(qApp->findChildren<QTranslator*>()); }

    void takesTheFirstLanguageThatItSpeaks() {
        QCOMPARE(bestLanguage({"fr-FR", "de-AT", "en"}), "de");
        QCOMPARE(bestLanguage({"en-GB", "de"}), "en");
        QCOMPARE(bestLanguage({"", "es-419"}), "es");
        QCOMPARE(bestLanguage({"C"}), "en");
    }

    void keepsPlaceholdersAndMnemonics_data() { addLanguageRows(); }
    void keepsPlaceholdersAndMnemonics() {
        QFETCH(QString, language);
        const QRegularExpression fixed(R"(%L?(\d|n)|&(?=\w)|--[a-z][a-z-]*|</?\w+>|^Ctrl\+.*|^ | $|…$)");
        installLanguage(language);
        const std::vector<Message> messages = messagesOf(language);
        QVERIFY(messages.size() > 900);
        for (const auto& [context, source, forms] : messages) {
            for (const QString& form : forms) {
                QVERIFY2(!form.isEmpty() && matches(fixed, form) == matches(fixed, source), qPrintable(source));
            }
            if (forms.size() == 1) {
                QCOMPARE(QCoreApplication::translate(qUtf8Printable(context), qUtf8Printable(source)), forms[0]);
            }
        }
    }

    /// Where lupdate cannot resolve X::tr, it files the text under "X", and the program may look elsewhere.
    void hasOnlyContextsThatTheProgramUses() {
        QString code;
        for (const char* folder : {"/app", "/core", "/ui"}) {
            for (QDirIterator file(QString(HAZEMAP_SOURCES) + folder, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                code += QString::fromUtf8(contentOf(file.next()));
            }
        }
        QSet<QString> known;
        for (const auto& [context, source, forms] : messagesOf("de")) {
            QVERIFY2(known.contains(context) || code.contains("Q_DECLARE_TR_FUNCTIONS(" + context + ')') ||
                         code.contains("translate(\"" + context + '"') ||
                         (context.startsWith("hazemap::") && code.contains("class " + context.section("::", 1) + " :")),
                     qPrintable(context + ": " + source));
            known << context;
        }
    }

    void givesEachMenuEntryItsOwnMnemonic_data() { addLanguageRows(); }
    void givesEachMenuEntryItsOwnMnemonic() {
        QFETCH(QString, language);
        installLanguage(language);
        const MainWindow window;
        QVERIFY(window.menuBar()->actions().front()->text() != u"&File");
        QWidgetList menus{window.menuBar()};
        std::ranges::copy(window.findChildren<QMenu*>(), std::back_inserter(menus));
        QStringList clashes;
        for (const QWidget* menu : menus) {
            QSet<QKeySequence> taken;
            for (const QAction* action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                if (!key.isEmpty() && taken.contains(key)) {
                    clashes << action->text();
                }
                taken << key;
            }
        }
        QCOMPARE(clashes.join(", "), QString());
    }

    void translatesMessagesButNotKeysOrHeaders() {
        QVERIFY(run("de_DE", "--help").contains("Befehle:"));
        QVERIFY(run("es_ES", "--help").contains("Órdenes:"));
        const auto machineReadable = [this](const QString& language) {
            const auto json = QJsonDocument::fromJson(
                run(language,
                    "train --example movies --components 2 --iterations 3 --size 4x4 --epochs 2 -o p.hazemap --json"));
            QStringList names = keysOf(json.object());
            for (const char* table : {"members", "neurons", "factors", "history", "regions"}) {
                names << run(language, QString("export p.hazemap --table ") + table).split('\n').front();
            }
            for (const char* plot : {"umatrix", "rmse"}) {
                run(language, QString("export p.hazemap -o plot.csv --plot ") + plot);
                names << contentOf(folder_.filePath("plot.csv")).split('\n').front();
                QFile::remove(folder_.filePath("plot.csv"));
            }
            return names;
        };
        const QStringList english = machineReadable("en_US");
        QVERIFY(english.contains("test_rmse") && !english.contains(QString()));
        QCOMPARE(machineReadable("de_DE"), english);
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
