#pragma once

#include "core/output/save_file.h"

#include <QFile>

#include <memory>
#include <optional>
#include <span>

struct archive;

namespace hazemap {

/// A file does not hold what its format promises. `what` names the part, untranslated.
class Damaged : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Writes a zip whose bytes depend on its entries alone. Entries are stored as they are, so that a gigabyte takes
/// about as long as the disk does.
class ZipWriter {
public:
    explicit ZipWriter(ByteSink sink);

    void begin(const std::string& name, std::uint64_t size);
    void write(std::string_view bytes);
    void finish();

private:
    void require(bool succeeded) const;

    ByteSink sink_;
    std::exception_ptr failure_; ///< From the sink, since an exception must not pass through libarchive.
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

/// Reads a zip's entries in order. Throws Damaged.
class ZipReader {
public:
    struct Entry {
        std::string name;
        std::uint64_t size = 0;
    };

    /// `file` is open, and outlives the reader.
    explicit ZipReader(QFile& file);

    std::optional<Entry> next();
    /// Fills `bytes` from the current entry.
    void read(std::span<char> bytes);
    std::string read(std::size_t count);
    /// Checks that the entry is used up, and that its checksum holds.
    void finishEntry();

private:
    void require(bool succeeded) const;

    std::unique_ptr<archive, int (*)(archive*)> archive_;
    std::string name_ = "zip";
};

} // namespace hazemap
