#include "core/scene/summary.h"
#include "core/storage/project_file.h"

#include <archive.h>
#include <archive_entry.h>

#include <QFile>
#include <QTemporaryDir>

using namespace hazemap;

namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

/// Writes the members of a zip again, whatever their checksums say. Otherwise nearly every change to a seed would be
/// caught by a checksum, and the loader behind it would go untested.
bool writeWithFreshChecksums(std::span<const std::uint8_t> zip, const QString& path) {
    const Archive reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(reader.get());
    archive_read_set_format_option(reader.get(), "zip", "ignorecrc32", "1");
    // After an error, freeing alone would leak the writer's buffer.
    const Archive writer(archive_write_new(), [](archive* zipWriter) {
        archive_write_close(zipWriter);
        return archive_write_free(zipWriter);
    });
    archive_write_set_format_zip(writer.get());
    archive_write_zip_set_compression_store(writer.get());
    if (archive_read_open_memory(reader.get(), zip.data(), zip.size()) != ARCHIVE_OK ||
        archive_write_open_filename(writer.get(), QFile::encodeName(path).constData()) != ARCHIVE_OK) {
        return false;
    }
    static std::vector<char> content(std::size_t{1} << 20);
    for (archive_entry* entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
        const la_ssize_t size = archive_read_data(reader.get(), content.data(), content.size());
        if (size < 0 || archive_entry_pathname(entry) == nullptr) {
            return false;
        }
        archive_entry_set_size(entry, size);
        archive_write_header(writer.get(), entry);
        archive_write_data(writer.get(), content.data(), static_cast<std::size_t>(size));
    }
    return true;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("fuzz.hazemap"));
    if (QFile file(path); !writeWithFreshChecksums({bytes, size}, path) && file.open(QIODevice::WriteOnly)) {
        file.write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(size));
    }
    try {
        const Project project = openProject(path);
        inputJson(*project.input);
        if (project.trained) {
            trainingJson(project);
        }
    } catch (const UserError&) {
        return 0; // A refusal is a sound answer.
    }
    return 0;
}
