#pragma once

#include "core/data/index.h"

#include <QString>

#include <functional>
#include <memory>
#include <vector>

struct z_stream_s;

namespace hazemap::input {

/// Unpacks gzip, and passes anything else through. libarchive would do it too, but without testing the checksum.
class Gunzip {
public:
    using Supplier = std::function<std::size_t(std::span<char>)>;

    static bool recognises(std::string_view start) { return start.starts_with("\x1f\x8b"); }

    explicit Gunzip(QString name);
    ~Gunzip();

    /// 0 at the end. Throws UserError if the bytes are damaged or cut short.
    std::size_t read(const Supplier& packed, std::span<char> buffer);

    bool isUnpacking() const { return stream_ != nullptr; }
    /// The packed bytes taken so far, while unpacking.
    Offset consumed() const { return consumed_; }

private:
    bool refill(const Supplier& packed);
    std::size_t unpack(const Supplier& packed, std::span<char> buffer);

    QString name_;
    std::unique_ptr<z_stream_s> stream_;
    std::vector<char> input_;
    Offset consumed_ = 0;
    bool started_ = false;
    bool inMember_ = true;
};

} // namespace hazemap::input
