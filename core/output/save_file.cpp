#include "core/output/save_file.h"

#include "core/import/errors.h"
#include "core/output/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <filesystem>

namespace hazemap {
namespace {

void require(bool succeeded, const QFileDevice& file) {
    if (!succeeded) {
        throw UserError(
            CoreText::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    }
}

void writeAll(QFileDevice& file, QIODevice::OpenMode mode, const std::function<void(const ByteSink&)>& write,
              const std::stop_token& stop) {
    // With a buffer, Qt 6.4 loses the cause of a failed write, and commit() may even report success on a full disk.
    require(file.open(mode | QIODevice::Unbuffered), file);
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

/// Whether a path leads through one of the process's descriptors, as /dev/stdout does.
bool namesDescriptor(std::filesystem::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int link = 0; link < mostLinks && std::filesystem::is_symlink(path, error); ++link) {
        const std::filesystem::path folder =
            std::filesystem::canonical(std::filesystem::absolute(path, error).parent_path(), error);
        if (folder.filename() == "fd" && (folder == "/dev/fd" || folder.native().starts_with("/proc/"))) {
            return true;
        }
        path = folder / std::filesystem::read_symlink(path, error);
    }
    return false;
}

/// A pipe, a terminal or a file that the shell has opened can be written to, but must not be replaced.
bool isStream(const QString& path) {
    const QFileInfo info(path);
    return info.exists() && !info.isDir() && (!info.isFile() || namesDescriptor(info.filesystemFilePath()));
}

} // namespace

void saveFile(const QString& path, const std::function<void(const ByteSink&)>& write, const std::stop_token& stop) {
    if (isStream(path)) {
        QFile stream(path);
        writeAll(stream, QIODevice::Append, write, stop);
        return;
    }
    QSaveFile file(path);
    writeAll(file, QIODevice::WriteOnly, write, stop);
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
