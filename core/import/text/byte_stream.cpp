#include "core/import/text/byte_stream.h"

#include "core/import/input_limits.h"
#include "core/import/messages.h"

#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace hazemap::input {
namespace {

constexpr std::size_t bufferSize = std::size_t{64} * 1024;

/// A zip that does not declare UTF-8 has its names in the code page of DOS.
QString memberName(QByteArrayView bytes) {
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QStringDecoder decoder("IBM437");
    return decoder.isValid() ? QString(decoder.decode(bytes)) : QString::fromLatin1(bytes);
}

#ifdef LC_CTYPE_MASK
/// libarchive passes the names of members through the thread's locale, and loses those that it cannot spell.
class Utf8Locale {
public:
    Utf8Locale() {
        static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        previous_ = uselocale(utf8);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(previous_); }

private:
    locale_t previous_;
};
#else
struct Utf8Locale {};
#endif

} // namespace

ByteStream::ByteStream(QString name, Supplier supplier, Unpack unpack)
    : name_(std::move(name)), supplier_(std::move(supplier)), archive_(archive_read_new(), archive_read_free) {
    start(unpack);
}

ByteStream::ByteStream(QString name, const QString& path, Unpack unpack)
    : name_(std::move(name)), file_(path), archive_(archive_read_new(), archive_read_free) {
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw UserError(inFile(name_, file_.errorString()));
    }
    supplier_ = [this](std::span<char> buffer) {
        const qint64 count = file_.read(buffer.data(), static_cast<qint64>(buffer.size()));
        if (count < 0) {
            throw UserError(inFile(name_, file_.errorString()));
        }
        return static_cast<std::size_t>(count);
    };
    // A zip's list of members is at its end.
    if (!Gunzip::recognises(file_.peek(2).toStdString())) {
        archive_read_set_seek_callback(archive_.get(), [](archive*, void* self, la_int64_t offset, int whence) {
            QFile& file = static_cast<ByteStream*>(self)->file_;
            const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file.pos() : file.size();
            const bool moved = offset >= -origin && offset <= file.size() && file.seek(origin + offset);
            return static_cast<la_int64_t>(moved ? file.pos() : ARCHIVE_FATAL);
        });
    }
    start(unpack);
}

ByteStream::~ByteStream() = default;

void ByteStream::start(Unpack unpack) {
    archive* reader = archive_.get();
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_zstd(reader);
    // Only these: with every format on, libarchive takes some logs for archives.
    archive_read_support_format_empty(reader);
    archive_read_support_format_raw(reader);
    if (unpack == Unpack::Archives) {
        archive_read_support_format_zip(reader);
        archive_read_support_format_tar(reader);
    }
    buffer_.resize(bufferSize);
    archive_read_set_callback_data(reader, this);
    archive_read_set_read_callback(reader, [](archive*, void* data, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<ByteStream*>(data);
        try {
            *bytes = self.buffer_.data();
            return static_cast<la_ssize_t>(self.gunzip_.read(self.supplier_, self.buffer_));
        } catch (...) { // An exception must not cross C code.
            self.supplierError_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    });
    if (archive_read_open1(reader) != ARCHIVE_OK) {
        fail();
    }
    if (unpack == Unpack::Compression) {
        Entry only;
        nextEntry(only);
    }
}

bool ByteStream::nextEntry(Entry& entry) {
    [[maybe_unused]] const Utf8Locale locale;
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(archive_.get(), &header);
    inEntry_ = status != ARCHIVE_EOF;
    if (!inEntry_) {
        // A tar ends before the gzip around it does, whose checksum comes last.
        while (gunzip_.isUnpacking() && gunzip_.read(supplier_, buffer_) > 0) {
            produced_ += buffer_.size();
            checkExpansion();
        }
        return false;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        fail();
    }
    const char* path = archive_entry_pathname_utf8(header);
    entry.name = memberName(path != nullptr ? path : archive_entry_pathname(header));
    const char* symbolic = archive_entry_symlink(header);
    entry.link = symbolic != nullptr ? entry.name.left(entry.name.lastIndexOf(u'/') + 1) + memberName(symbolic)
                                     : memberName(archive_entry_hardlink(header));
    entry.size = static_cast<Offset>(std::max<la_int64_t>(archive_entry_size(header), 0));
    entry.isFile = archive_entry_filetype(header) == AE_IFREG && entry.link.isEmpty();
    checkExpansion();
    return true;
}

bool ByteStream::isArchive() const {
    const int format = archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK;
    return format == ARCHIVE_FORMAT_ZIP || format == ARCHIVE_FORMAT_TAR;
}

std::size_t ByteStream::read(std::span<char> buffer) {
    std::size_t filled = 0;
    while (inEntry_ && filled < buffer.size()) {
        const la_ssize_t count = archive_read_data(archive_.get(), buffer.data() + filled, buffer.size() - filled);
        if (count < 0) {
            fail();
        }
        inEntry_ = count > 0;
        filled += static_cast<std::size_t>(count);
    }
    produced_ += filled;
    checkExpansion();
    return filled;
}

Offset ByteStream::consumed() const {
    return gunzip_.isUnpacking() ? gunzip_.consumed() : static_cast<Offset>(archive_filter_bytes(archive_.get(), -1));
}

void ByteStream::checkExpansion() const {
    const Offset unpacked = std::max(produced_, static_cast<Offset>(archive_filter_bytes(archive_.get(), 0)));
    if (unpacked > freeExpansion && unpacked / mostExpansion > consumed()) {
        throw UserError(inFile(name_, Import::tr("it unpacks to over %1 times its size, which is the limit. If it is "
                                                 "real data, unpack it first.")
                                          .arg(mostExpansion)));
    }
}

void ByteStream::fail() const {
    if (supplierError_) {
        std::rethrow_exception(supplierError_);
    }
    throw UserError(inFile(name_, Import::tr("it is damaged, cut short or encrypted (%1).")
                                      .arg(QString::fromUtf8(archive_error_string(archive_.get())).trimmed())));
}

} // namespace hazemap::input
