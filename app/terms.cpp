#include "app/terms.h"

#include "app/console.h"
#include "app/text.h"

#include <QTextStream>

#include <unistd.h>

namespace hazemap {
namespace {

bool saysYes(const QString& question) {
    report(question);
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    //: Any start of this word counts as a yes.
    const QString yes = AppText::tr("yes");
    return !answer.isEmpty() && (yes.startsWith(answer) || QStringLiteral("yes").startsWith(answer));
}

} // namespace

Terms presentTerms(const Arguments& arguments) {
    const QString terms = termsToAccept(arguments.text("example"));
    if (terms.isEmpty()) {
        return Terms::NotAccepted;
    }
    report(terms);
    if (arguments.has("accept-terms")) {
        return Terms::Accepted;
    }
    if (isatty(STDIN_FILENO) == 0) {
        throw UserError(AppText::tr("To accept these terms, add --accept-terms."));
    }
    return saysYes(AppText::tr("Accept these terms and download? [yes/no]")) ? Terms::Accepted : Terms::NotAccepted;
}

} // namespace hazemap
