#include "ui/dialogs/exporter.h"

#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/messages.h"
#include "ui/figures/figure_file.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace hazemap {

void Exporter::exportFigure(const FigurePointer& figure, const QString& name) {
    auto* dialog = new ExportDialog(figure, QDir(lastFolder()).filePath(name), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, figure] {
        const QString path = dialog->path();
        const QSize size = dialog->imageSize();
        rememberFolderOf(path);
        if (!figure->needsGuiThread()) {
            writeFile(path, [figure, path, size] { saveFigure(*figure, path, size); });
            return;
        }
        try {
            writeFile(path, [path, bytes = figureBytes(*figure, path, size)] { saveFile(path, bytes); });
        } catch (const std::exception&) {
            showProblem(window_, currentErrorText());
        }
    });
    dialog->open();
}

void Exporter::exportTable(const QString& name, const std::function<void(CsvWriter&)>& write) {
    if (const QString path = askSavePath(window_, tr("Export table"), name, QStringLiteral("csv")); !path.isEmpty()) {
        writeFile(path, [path, write] { saveCsv(path, write); });
    }
}

void Exporter::writeFile(const QString& path, std::function<void()> write) {
    tasks_.write(
        tr("Writing %1").arg(QFileInfo(path).fileName()), [write = std::move(write)](const ReadControl&) { write(); },
        [this, path] { Q_EMIT reported(tr("Exported %1").arg(QDir::toNativeSeparators(path))); });
}

void copyToClipboard(const Figure& figure) {
    QGuiApplication::clipboard()->setImage(renderImage(figure, defaultImageSize));
}

} // namespace hazemap
