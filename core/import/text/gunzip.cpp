#include "core/import/text/gunzip.h"

#include "core/import/errors.h"
#include "core/import/messages.h"

#include <zlib.h>

#include <utility>

namespace hazemap::input {

Gunzip::Gunzip(QString name) : name_(std::move(name)) {}

Gunzip::~Gunzip() {
    if (stream_) {
        inflateEnd(stream_.get());
    }
}

std::size_t Gunzip::read(const Supplier& packed, std::span<char> buffer) {
    if (isUnpacking()) {
        return unpack(packed, buffer);
    }
    const std::size_t count = packed(buffer);
    if (std::exchange(started_, true) || !recognises({buffer.data(), count})) {
        return count;
    }
    constexpr int gzipWindow = 16 + MAX_WBITS;
    input_.assign(buffer.begin(), buffer.end());
    consumed_ = count;
    stream_ = std::make_unique<z_stream>(
        z_stream{.next_in = reinterpret_cast<Bytef*>(input_.data()), .avail_in = static_cast<uInt>(count)});
    if (inflateInit2(stream_.get(), gzipWindow) != Z_OK) {
        throw std::bad_alloc();
    }
    return unpack(packed, buffer);
}

bool Gunzip::refill(const Supplier& packed) {
    stream_->next_in = reinterpret_cast<Bytef*>(input_.data());
    stream_->avail_in = static_cast<uInt>(packed(input_));
    consumed_ += stream_->avail_in;
    return stream_->avail_in > 0;
}

std::size_t Gunzip::unpack(const Supplier& packed, std::span<char> buffer) {
    z_stream& stream = *stream_;
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = static_cast<uInt>(buffer.size());
    while (stream.avail_out > 0) {
        const bool more = stream.avail_in > 0 || refill(packed);
        if (!inMember_ && !more) {
            break;
        }
        // Zeros may pad a member, and further members may follow.
        if (!inMember_ && *stream.next_in == 0) {
            ++stream.next_in;
            --stream.avail_in;
            continue;
        }
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw UserError(inFile(name_, Import::tr("it is damaged, cut short or encrypted (%1).")
                                              .arg(QLatin1String(stream.msg != nullptr ? stream.msg : "gzip"))));
        }
        inMember_ = status == Z_OK;
        if (!inMember_) {
            inflateReset(&stream);
        }
    }
    return buffer.size() - stream.avail_out;
}

} // namespace hazemap::input
