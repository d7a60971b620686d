#include "ui/dialogs/export_dialog.h"

#include "ui/dialogs/messages.h"
#include "ui/figures/figure_file.h"
#include "ui/panels/style.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>

namespace hazemap {
namespace {

constexpr QSize previewSize(720, 405);

} // namespace

ExportDialog::ExportDialog(FigurePointer figure, const QString& suggestedPath, QWidget* parent)
    : QDialog(parent), figure_(std::move(figure)) {
    setWindowTitle(tr("Export figure"));
    preview_->setFixedSize(previewSize);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAccessibleName(tr("Preview"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole)->setObjectName("export");

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(12);
    layout->addWidget(preview_);
    layout->addLayout(makeForm());
    layout->addWidget(buttons);

    path_->setText(QDir::toNativeSeparators(suggestedPath + QStringLiteral(".png")));
    connect(format_, &QComboBox::activated, this, [this] { path_->setText(QDir::toNativeSeparators(path())); });
    connect(format_, &QComboBox::currentIndexChanged, this, [this] {
        for (QSpinBox* side : {width_, height_}) {
            side->setEnabled(format_->currentData() != "csv");
        }
    });
    connect(path_, &QLineEdit::textEdited, this, &ExportDialog::followPath);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    showPreview();
}

QLayout* ExportDialog::makeForm() {
    format_->setObjectName("format");
    format_->addItem(tr("PNG image"), "png");
    format_->addItem(tr("SVG vector image"), "svg");
    format_->addItem(tr("PDF vector page"), "pdf");
    format_->addItem(tr("CSV of the numbers"), "csv");
    auto* size = new QHBoxLayout;
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(smallestImageSide, largestImageSide);
        side->setValue(side == width_ ? defaultImageSize.width() : defaultImageSize.height());
        side->setAccessibleName(side == width_ ? tr("Width") : tr("Height"));
        side->setButtonSymbols(QSpinBox::NoButtons);
        side->setKeyboardTracking(false);
        size->addWidget(side);
        size->addWidget(new QLabel(side == width_ ? QStringLiteral("×") : tr("pixels")));
        connect(side, &QSpinBox::valueChanged, this, &ExportDialog::showPreview);
    }
    size->addStretch();

    path_->setObjectName("path");
    path_->setAccessibleName(tr("File"));
    QPushButton* browseButton = makeButton(tr("Browse…"));
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* file = new QHBoxLayout;
    file->addWidget(path_);
    file->addWidget(browseButton);

    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("Size"), size);
    form->addRow(tr("File"), file);
    return form;
}

QString ExportDialog::path() const {
    QString typed = QDir::fromNativeSeparators(path_->text().trimmed());
    if (typed.startsWith(u"~/")) {
        typed.replace(0, 1, QDir::homePath());
    }
    if (const QString suffix = QFileInfo(typed).suffix(); format_->findData(suffix.toLower()) >= 0) {
        typed.chop(suffix.size() + 1);
    }
    return typed + u'.' + format_->currentData().toString();
}

void ExportDialog::followPath() {
    if (const int format = format_->findData(QFileInfo(path_->text().trimmed()).suffix().toLower()); format >= 0) {
        format_->setCurrentIndex(format);
    }
}

void ExportDialog::browse() {
    const QString chosen =
        QFileDialog::getSaveFileName(this, windowTitle(), path(), {}, nullptr, QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) {
        path_->setText(QDir::toNativeSeparators(chosen));
        followPath();
    }
}

void ExportDialog::showPreview() {
    const QSize pixels = imageSize().scaled(previewSize * devicePixelRatioF(), Qt::KeepAspectRatio);
    QImage image = renderPreview(*figure_, imageSize(), pixels.expandedTo({1, 1}));
    image.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(image));
}

void ExportDialog::accept() {
    if (mayReplace(this, path())) {
        QDialog::accept();
    }
}

} // namespace hazemap
