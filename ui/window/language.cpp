#include "ui/window/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTranslator>

namespace hazemap {
namespace {

struct LanguageText {
    Q_DECLARE_TR_FUNCTIONS(LanguageText)
};

struct Language {
    QString code;
    QString name; ///< In the language itself, so that a user who cannot read the window finds it.
};

std::vector<Language> languages() {
    return {{"en", "English"}, {"de", "Deutsch (maschinell übersetzt)"}, {"es", "Español (traducción automática)"}};
}

/// Empty to follow the system.
QString storedLanguage() {
    return QSettings().value("language").toString();
}

void installCatalogue(const QString& path) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(path)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QString bestLanguage(const QStringList& preferred) {
    for (const QString& tag : preferred) {
        for (const Language& language : languages()) {
            if (tag.section(u'-', 0, 0) == language.code) {
                return language.code;
            }
        }
    }
    return QStringLiteral("en");
}

QString systemLanguage() {
    return bestLanguage(QLocale::system().uiLanguages());
}

QString windowLanguage() {
    return bestLanguage({storedLanguage(), systemLanguage()});
}

void installLanguage(const QString& code) {
    if (code != u"en") {
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
        installCatalogue(":/translations/hazemap_" + code);
    }
}

void addLanguages(QMenu* menu) {
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, LanguageText::tr("As the &system")});
    auto* group = new QActionGroup(menu);
    for (const Language& language : choices) {
        QAction* action = menu->addAction(language.name, menu, [code = language.code] {
            QSettings().setValue("language", code);
            QMessageBox::information(QApplication::activeWindow(), QStringLiteral("hazemap"),
                                     LanguageText::tr("The language changes the next time that hazemap starts."));
        });
        action->setCheckable(true);
        action->setChecked(language.code == storedLanguage());
        group->addAction(action);
    }
}

} // namespace hazemap
