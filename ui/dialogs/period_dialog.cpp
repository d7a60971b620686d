#include "ui/dialogs/period_dialog.h"

#include "ui/panels/style.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QTimeZone>

#include <cmath>

namespace hazemap {
namespace {

QDate dayOf(double seconds) {
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(seconds), QTimeZone::utc()).date();
}

double startOf(QDate day) {
    return static_cast<double>(day.startOfDay(QTimeZone::utc()).toSecsSinceEpoch());
}

} // namespace

PeriodDialog::PeriodDialog(Period whole, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Compare a period"));
    for (QDateEdit* edit : {first_, last_}) {
        edit->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
        edit->setCalendarPopup(true);
        edit->setDateRange(dayOf(whole.from), dayOf(whole.until - 1));
    }
    first_->setDate(dayOf(std::lerp(whole.from, whole.until - 1, 0.75)));
    last_->setDate(last_->maximumDate());
    last_->setMinimumDate(first_->date());
    connect(first_, &QDateEdit::dateChanged, last_, &QDateEdit::setMinimumDate);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(makeLabel(tr("The map will show where these days differ from the whole data."), "muted"));
    form->addRow(tr("&First day"), first_);
    form->addRow(tr("&Last day"), last_);
    form->addRow(buttons);
}

Period PeriodDialog::period() const {
    return {startOf(first_->date()), startOf(last_->date().addDays(1))};
}

QString PeriodDialog::periodText() const {
    return tr("%1 to %2").arg(first_->text(), last_->text());
}

} // namespace hazemap
