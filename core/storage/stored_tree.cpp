#include "core/storage/stored_tree.h"

#include "core/training/memory_limit.h"

namespace hazemap::stored {
namespace {

constexpr std::size_t pieceBytes = 16 << 20;

} // namespace

QJsonValue Writer::write(const Settings& settings, const std::string& /*path*/) {
    QJsonObject object;
    for (const auto& [key, value] : settings.given().asKeyValueRange()) {
        // The number of threads belongs to a machine, and must not change a file's bytes.
        if (key != u"threads") {
            object.insert(key, value);
        }
    }
    return object;
}

QJsonValue Writer::write(const ReadOptions& options, const std::string& path) {
    return write(toSettings(options), path);
}

QJsonValue Writer::write(const Dataset& data, const std::string& path) {
    QJsonObject object = std::visit([&](const auto& kind) { return write(kind, path); }, data).toObject();
    object.insert(u"kind", kindFor(data).key());
    return object;
}

void Writer::writeArrays(ZipWriter& zip) const {
    for (const Array& array : arrays_) {
        const std::string header = array.header.bytes();
        zip.begin(array.path + ".npy", header.size() + array.bytes.size());
        zip.write(header);
        zip.write(array.bytes);
    }
}

void Reader::read(const QJsonValue& json, Settings& settings, const std::string& path) {
    require(json.isObject(), path);
    const QJsonObject object = json.toObject();
    try {
        for (const QString& key : object.keys()) {
            settings.set(key, text(object[key], path));
        }
    } catch (const UsageError&) {
        throw Damaged(path);
    }
}

void Reader::read(const QJsonValue& json, ReadOptions& options, const std::string& path) {
    Settings settings;
    read(json, settings, path);
    options = toReadOptions(settings);
}

void Reader::read(const QJsonValue& json, Dataset& data, const std::string& path) {
    const Choice* kind = findSetting(u"kind")->find(text(json[u"kind"], path));
    require(kind != nullptr && kind->type == typeid(DataKind), path);
    data = kindFor(static_cast<DataKind>(kind->code)).emptyData();
    std::visit([&](auto& ofKind) { read(json, ofKind, path); }, data);
}

void Reader::readArrays(ZipReader& zip, const std::function<void(std::size_t)>& onBytes) {
    while (const auto entry = zip.next()) {
        const auto array = arrays_.extract(entry->name);
        if (array.empty()) {
            continue;
        }
        for (std::span<char> rest = open(zip, *entry, array.mapped()); !rest.empty();) {
            const std::size_t count = std::min(rest.size(), pieceBytes);
            zip.read(rest.first(count));
            rest = rest.subspan(count);
            onBytes(count);
        }
        zip.finishEntry();
    }
    if (!arrays_.empty()) {
        throw Damaged(arrays_.begin()->first);
    }
    for (const auto& check : checks_) {
        check();
    }
}

std::span<char> Reader::open(ZipReader& zip, const ZipReader::Entry& entry, const Array& array) {
    const auto length = NpyHeader::textLength(zip.read(NpyHeader::preambleBytes));
    const auto header = length ? NpyHeader::parse(zip.read(*length)) : std::nullopt;
    require(header && header->type == array.type && header->shape.size() == array.axes, entry.name);
    // In floating point, so that a forged shape cannot wrap around.
    auto bytes = static_cast<double>(array.itemBytes);
    for (const std::uint64_t extent : header->shape) {
        bytes *= static_cast<double>(extent);
    }
    require(bytes + static_cast<double>(NpyHeader::preambleBytes + *length) == static_cast<double>(entry.size),
            entry.name);
    requireMemory(bytes, {});
    return array.allocate(header->shape);
}

void Reader::require(bool holds, const std::string& path) {
    if (!holds) {
        throw Damaged(path);
    }
}

double Reader::real(const QJsonValue& json, const std::string& path) {
    bool ok = json.isDouble();
    const double number = ok ? json.toDouble() : json.toString().toDouble(&ok);
    require(ok, path);
    return number;
}

QString Reader::text(const QJsonValue& json, const std::string& path) {
    require(json.isString(), path);
    return json.toString();
}

} // namespace hazemap::stored
