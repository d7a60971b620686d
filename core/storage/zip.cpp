#include "core/storage/zip.h"

#include "core/import/errors.h"

#include <archive.h>
#include <archive_entry.h>

namespace hazemap {
namespace {

constexpr std::size_t blockBytes = 1 << 18;

} // namespace

ZipWriter::ZipWriter(ByteSink sink) : sink_(std::move(sink)), archive_(archive_write_new(), archive_write_free) {
    const auto pass = [](archive*, void* context, const void* bytes, std::size_t size) -> la_ssize_t {
        auto& self = *static_cast<ZipWriter*>(context);
        try {
            self.sink_({static_cast<const char*>(bytes), size});
            return static_cast<la_ssize_t>(size);
        } catch (...) {
            self.failure_ = std::current_exception();
            return -1;
        }
    };
    require(archive_write_set_format_zip(archive_.get()) == ARCHIVE_OK &&
            archive_write_zip_set_compression_store(archive_.get()) == ARCHIVE_OK &&
            archive_write_set_bytes_per_block(archive_.get(), 0) == ARCHIVE_OK &&
            archive_write_open(archive_.get(), this, nullptr, pass, nullptr) == ARCHIVE_OK);
}

void ZipWriter::begin(const std::string& name, std::uint64_t size) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(size));
    require(archive_write_header(archive_.get(), entry.get()) == ARCHIVE_OK);
}

void ZipWriter::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const la_ssize_t written = archive_write_data(archive_.get(), bytes.data(), std::min(bytes.size(), blockBytes));
        require(written > 0);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void ZipWriter::finish() {
    require(archive_write_close(archive_.get()) == ARCHIVE_OK);
}

void ZipWriter::require(bool succeeded) const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (!succeeded) {
        throw UserError(QString::fromUtf8(archive_error_string(archive_.get())));
    }
}

ZipReader::ZipReader(QFile& file) : archive_(archive_read_new(), archive_read_free) {
    // The seekable reader starts from the directory at the end, so it notices a file that was cut short.
    require(file.seek(0) && archive_read_support_format_zip_seekable(archive_.get()) == ARCHIVE_OK &&
            archive_read_open_fd(archive_.get(), file.handle(), blockBytes) == ARCHIVE_OK);
}

std::optional<ZipReader::Entry> ZipReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    require(status == ARCHIVE_OK && archive_entry_pathname(entry) != nullptr);
    name_ = archive_entry_pathname(entry);
    return Entry{name_, static_cast<std::uint64_t>(archive_entry_size(entry))};
}

void ZipReader::read(std::span<char> bytes) {
    while (!bytes.empty()) {
        const la_ssize_t count = archive_read_data(archive_.get(), bytes.data(), bytes.size());
        require(count > 0);
        bytes = bytes.subspan(static_cast<std::size_t>(count));
    }
}

std::string ZipReader::read(std::size_t count) {
    std::string bytes(count, '\0');
    read(bytes);
    return bytes;
}

void ZipReader::finishEntry() {
    char extra = 0;
    require(archive_read_data(archive_.get(), &extra, 1) == 0);
}

void ZipReader::require(bool succeeded) const {
    if (!succeeded) {
        throw Damaged(name_);
    }
}

} // namespace hazemap
