#include "core/download/example_cache.h"

#include "core/import/text/source.h"
#include "core/output/save_file.h"
#include "core/output/text.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QMap>
#include <QStandardPaths>

namespace hazemap {
namespace {

using input::ByteStream;

constexpr qsizetype mostUnpackedBytes = 32'000'000;

[[noreturn]] void refuse(const PublicExample& source) {
    throw UserError(
        CoreText::tr("The download from %1 is not the expected data, and was discarded.").arg(source.address));
}

/// The current member of the archive, which may itself be compressed.
QByteArray readMember(const PublicExample& source, ByteStream& archive) {
    ByteStream member(
        archive.name(), [&archive](std::span<char> buffer) { return archive.read(buffer); },
        ByteStream::Unpack::Compression);
    QByteArray bytes;
    std::vector<char> block(std::size_t{1} << 16);
    while (const std::size_t count = member.read(block)) {
        bytes.append(block.data(), static_cast<qsizetype>(count));
        if (bytes.size() > mostUnpackedBytes) {
            refuse(source);
        }
    }
    return bytes;
}

/// The wanted files, under our names for them: the archive's own paths are never written to.
QMap<QString, QByteArray> unpack(const PublicExample& source, const QByteArray& bytes, const std::stop_token& stop) {
    QBuffer packed;
    packed.setData(bytes);
    packed.open(QIODevice::ReadOnly);
    const auto supply = [&packed](std::span<char> buffer) {
        return static_cast<std::size_t>(packed.read(buffer.data(), std::ssize(buffer)));
    };
    ByteStream archive(source.address, supply, ByteStream::Unpack::Archives);

    QMap<QString, QByteArray> files;
    for (ByteStream::Entry entry; archive.nextEntry(entry);) {
        throwIfStopped(stop);
        for (const QString& name : source.otherFiles + QStringList(source.mainFile)) {
            if (entry.isFile && input::SourceFile{entry.name}.plainName() == name.toLower()) {
                files[name] = readMember(source, archive);
            }
        }
    }
    return files;
}

} // namespace

QString cacheFolder(const PublicExample& source) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/hazemap/" + source.example.name;
}

QString cachedMainFile(const PublicExample& source) {
    return cacheFolder(source) + u'/' + source.mainFile;
}

bool isCached(const PublicExample& source) {
    QFile file(cachedMainFile(source));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) && hash.result().toHex() == source.sha256;
}

void addToCache(const PublicExample& source, const QByteArray& archive, const std::stop_token& stop) {
    QMap<QString, QByteArray> files = unpack(source, archive, stop);
    const QByteArray main = files.take(source.mainFile);
    if (QCryptographicHash::hash(main, QCryptographicHash::Sha256).toHex() != source.sha256) {
        refuse(source);
    }
    const QDir folder(cacheFolder(source));
    folder.mkpath("."); // A failure shows when the first file is saved.
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        saveFile(folder.filePath(name), bytes);
    }
    saveFile(cachedMainFile(source), main); // Last, since it marks the example as complete.
}

} // namespace hazemap
