#include "ui/figures/figure_file.h"

#include "core/import/errors.h"
#include "core/output/csv_writer.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace hazemap {
namespace {

constexpr int layoutDpi = 96;

void paintOn(QPaintDevice& device, const Figure& figure, QSize size, double shrink = 1) {
    // The area at which figures look their best with unscaled text.
    constexpr double layoutArea = 1180.0 * 664;
    const double scale = std::max(1.0, std::sqrt(size.width() * (size.height() / layoutArea)));
    QPainter painter(&device);
    painter.fillRect(0, 0, device.width(), device.height(), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale * shrink, scale * shrink);
    figure.paint(painter, {QPointF(), QSizeF(size) / scale}, Theme::light());
}

QByteArray renderPng(const Figure& figure, QSize size) {
    QBuffer buffer;
    // Quality sets the compression of a PNG; this level is several times quicker and hardly larger.
    constexpr int quality = 80;
    renderImage(figure, size).save(&buffer, "PNG", quality);
    return buffer.data();
}

QByteArray renderPdf(const Figure& figure, QSize size) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(figure.title);
    writer.setCreator(QStringLiteral("hazemap"));
    writer.setResolution(layoutDpi);
    writer.setPageSize(QPageSize(QSizeF(size) / layoutDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintOn(writer, figure, size);
    return buffer.data();
}

QByteArray csvOf(const Numbers& numbers) {
    QByteArray text;
    CsvWriter csv([&text](std::string_view bytes) { text.append(QByteArrayView(bytes.data(), bytes.size())); });
    for (const QString& column : numbers.columns) {
        csv.cell(column);
    }
    csv.endRow();
    for (const QVariantList& row : numbers.rows) {
        for (const QVariant& value : row) {
            if (value.typeId() == QMetaType::Float) {
                csv.cell(value.toFloat());
            } else if (value.typeId() == QMetaType::Double) {
                csv.cell(value.toDouble());
            } else {
                csv.cell(value.toString());
            }
        }
        csv.endRow();
    }
    csv.finish();
    return text;
}

} // namespace

QImage renderImage(const Figure& figure, QSize size) {
    return renderPreview(figure, size, size);
}

QImage renderPreview(const Figure& figure, QSize size, QSize pixels) {
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    paintOn(image, figure, size, static_cast<double>(pixels.width()) / size.width());
    return image;
}

QByteArray renderSvg(const Figure& figure, QSize size) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(layoutDpi);
    generator.setSize(size);
    generator.setViewBox(QRect(QPoint(), size));
    // Qt 6.4 writes these two without escaping them, so they never hold a user's text.
    generator.setTitle(QStringLiteral("hazemap"));
    generator.setDescription({});
    paintOn(generator, figure, size);
    return buffer.data();
}

QByteArray figureBytes(const Figure& figure, const QString& path, QSize size) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"png") {
        return renderPng(figure, size);
    }
    if (extension == u"svg") {
        return renderSvg(figure, size);
    }
    if (extension == u"pdf") {
        return renderPdf(figure, size);
    }
    if (extension == u"csv") {
        return csvOf(figure.numbers());
    }
    throw UsageError(
        QCoreApplication::translate("Figures", "%1: the name of a figure must end in .png, .svg, .pdf or .csv.")
            .arg(path));
}

void saveFigure(const Figure& figure, const QString& path, QSize size) {
    saveFile(path, figureBytes(figure, path, size));
}

} // namespace hazemap
