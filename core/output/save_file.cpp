#include "core/output/save_file.h"

#include "core/import/errors.h"
#include "core/output/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace hazemap {
namespace {

void require(bool succeeded, const QFileDevice& file) {
    if (!succeeded) {
        throw UserError(
            CoreText::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    }
}

void writeAll(QFileDevice& file, const std::function<void(const ByteSink&)>& write, const std::stop_token& stop) {
    // With a buffer, Qt 6.4 loses the cause of a failed write, and commit() may even report success on a full disk.
    require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered), file);
    write([&](std::string_view bytes) {
        throwIfStopped(stop);
        // A write that fills the disk is only short. The next one tells why.
        while (!bytes.empty()) {
            const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
            require(written > 0, file);
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    });
    require(file.flush(), file);
}

/// A pipe or a terminal can be written to, but must not be replaced.
bool isStream(const QString& path) {
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

} // namespace

void saveFile(const QString& path, const std::function<void(const ByteSink&)>& write, const std::stop_token& stop) {
    if (isStream(path)) {
        QFile stream(path);
        writeAll(stream, write, stop);
        return;
    }
    QSaveFile file(path);
    writeAll(file, write, stop);
    require(file.commit(), file);
}

void saveFile(const QString& path, const QByteArray& bytes) {
    saveFile(path, [&bytes](const ByteSink& sink) { sink({bytes.data(), static_cast<std::size_t>(bytes.size())}); });
}

void checkWritable(const QString& path) {
    QSaveFile file(path);
    require(isStream(path) || file.open(QIODevice::WriteOnly), file);
}

} // namespace hazemap
