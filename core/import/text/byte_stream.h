#pragma once

#include "core/import/text/gunzip.h"

#include <QFile>

#include <functional>
#include <memory>
#include <vector>

struct archive;

namespace hazemap::input {

/// Bytes through libarchive, which undoes gzip, bzip2, xz and zstd. Every failure is a UserError.
class ByteStream {
public:
    enum class Unpack { Compression, Archives };
    /// Fills the start of the buffer and returns how much; 0 at the end.
    using Supplier = std::function<std::size_t(std::span<char>)>;

    struct Entry {
        QString name;
        Offset size = 0;
        bool isFile = false;
        QString link; ///< The path within the archive of what a link points to.
    };

    ByteStream(QString name, Supplier supplier, Unpack unpack);
    ByteStream(QString name, const QString& path, Unpack unpack);
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    ~ByteStream();

    /// Moves to the next member of an archive. Anything else has one entry, or none when it is empty.
    bool nextEntry(Entry& entry);
    bool isArchive() const;

    /// Reads from the current entry; less than the whole buffer only at its end.
    std::size_t read(std::span<char> buffer);
    /// How much has been taken from the supplier.
    Offset consumed() const;
    const QString& name() const { return name_; }

private:
    void start(Unpack unpack);
    void checkExpansion() const;
    [[noreturn]] void fail() const;

    QString name_;
    Gunzip gunzip_{name_};
    QFile file_;
    Supplier supplier_;
    std::vector<char> buffer_;
    std::exception_ptr supplierError_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    Offset produced_ = 0;
    bool inEntry_ = false;
};

} // namespace hazemap::input
