#pragma once

#include "core/import/utf8.h"
#include "core/storage/npy.h"
#include "core/storage/schema_data.h"
#include "core/storage/schema_models.h"
#include "core/storage/schema_parts.h"
#include "core/storage/schema_project.h"
#include "core/storage/zip.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <map>

// The walk over `fields`, both ways. A struct becomes a JSON object, and an array of numbers an entry of the zip that
// is named by its path and stands in the JSON as {"array": path}.

namespace hazemap::stored {

template <typename T, template <typename...> typename Template>
inline constexpr bool isA = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <typename T>
concept NumberVector = isA<T, std::vector> && std::is_arithmetic_v<typename T::value_type>;

inline std::string childPath(const std::string& path, const std::string& name) {
    return path.empty() ? name : path + '/' + name;
}

class Writer {
public:
    struct Array {
        std::string path;
        NpyHeader header;
        std::string_view bytes; ///< Those of the value itself.
    };

    template <typename T>
    QJsonValue write(const T& value, const std::string& path) {
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString>) {
            return value;
        } else if constexpr (std::is_floating_point_v<T>) {
            return std::isfinite(value) ? QJsonValue(double{value}) : QJsonValue(QString::number(value));
        } else if constexpr (std::is_integral_v<T>) {
            return static_cast<qint64>(value);
        } else if constexpr (std::is_enum_v<T>) {
            constexpr auto words = wordsOf(T());
            return fromUtf8(words.at(std::ranges::find(words, value, &Word<T>::value) - words.begin()).text);
        } else if constexpr (std::is_same_v<T, QVariantList> || std::is_same_v<T, QStringList>) {
            return QJsonValue::fromVariant(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            return QString::fromStdString(value);
        } else if constexpr (NumberVector<T>) {
            return array(std::span(value), {value.size()}, path);
        } else if constexpr (isA<T, Matrix>) {
            return array(value.values(), {value.rows(), value.cols()}, path);
        } else if constexpr (isA<T, std::vector>) {
            QJsonArray list;
            for (const auto& element : value) {
                list.append(write(element, childPath(path, std::to_string(list.size()))));
            }
            return list;
        } else if constexpr (isA<T, std::shared_ptr>) {
            return value ? write(*value, path) : QJsonValue();
        } else {
            QJsonObject object;
            fields(value, [&](const char* name, const auto& member) {
                object.insert(QLatin1String(name), write(member, childPath(path, name)));
            });
            return object;
        }
    }

    QJsonValue write(const Settings& settings, const std::string& path);
    QJsonValue write(const ReadOptions& options, const std::string& path);
    QJsonValue write(const Dataset& data, const std::string& path);

    /// Writes the arrays that were met, which must still exist.
    void writeArrays(ZipWriter& zip) const;

private:
    template <typename T>
    QJsonValue array(std::span<const T> values, std::vector<std::uint64_t> shape, const std::string& path) {
        arrays_.push_back({path,
                           {NpyHeader::typeOf<T>(), std::move(shape)},
                           {reinterpret_cast<const char*>(values.data()), values.size_bytes()}});
        return QJsonObject{{"array", QString::fromStdString(path)}};
    }

    std::vector<Array> arrays_;
};

/// Throws Damaged. A member that the JSON lacks keeps its default, so that a later version can add members.
class Reader {
public:
    /// `value` stays where it is until `readArrays` has completed it.
    template <typename T>
    void read(const QJsonValue& json, T& value, const std::string& path) {
        if constexpr (std::is_same_v<T, bool>) {
            require(json.isBool(), path);
            value = json.toBool();
        } else if constexpr (std::is_floating_point_v<T>) {
            value = static_cast<T>(real(json, path));
        } else if constexpr (std::is_enum_v<T>) {
            constexpr auto words = wordsOf(T());
            const auto word = std::ranges::find(words, text(json, path).toStdString(), &Word<T>::text);
            require(word != words.end(), path);
            value = word->value;
        } else if constexpr (std::is_same_v<T, QVariantList> || std::is_same_v<T, QStringList>) {
            require(json.isArray(), path);
            value = json.toVariant().value<T>();
        } else if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(json.toInteger());
            require(json.isDouble() && json == QJsonValue(static_cast<qint64>(value)), path);
        } else if constexpr (std::is_same_v<T, QString>) {
            value = text(json, path);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = text(json, path).toStdString();
        } else if constexpr (NumberVector<T>) {
            expect<typename T::value_type>(json, path, 1, [&value](const auto& shape) {
                value.resize(shape[0]);
                return std::span(value);
            });
        } else if constexpr (isA<T, Matrix>) {
            expect<typename decltype(value.values())::value_type>(json, path, 2, [&value](const auto& shape) {
                value = T(shape[0], shape[1]);
                return value.values();
            });
        } else if constexpr (isA<T, std::vector>) {
            require(json.isArray(), path);
            const QJsonArray list = json.toArray();
            value.resize(list.size());
            for (qsizetype index = 0; index < list.size(); ++index) {
                read(list[index], value[index], childPath(path, std::to_string(index)));
            }
        } else if constexpr (isA<T, std::shared_ptr>) {
            const auto target =
                json.isNull() ? nullptr : std::make_shared<std::remove_const_t<typename T::element_type>>();
            if (target) {
                read(json, *target, path);
            }
            value = target;
        } else {
            readStruct(json, value, path);
        }
    }

    void read(const QJsonValue& json, Settings& settings, const std::string& path);
    void read(const QJsonValue& json, ReadOptions& options, const std::string& path);
    void read(const QJsonValue& json, Dataset& data, const std::string& path);

    /// Fills the arrays that were met, then checks every struct, from the inside out. `onBytes` hears of progress.
    void readArrays(ZipReader& zip, const std::function<void(std::size_t)>& onBytes);

private:
    struct Array {
        std::string type;
        std::size_t itemBytes = 0;
        std::size_t axes = 0;
        std::function<std::span<char>(const std::vector<std::uint64_t>& shape)> allocate;
    };

    static void require(bool holds, const std::string& path);
    static double real(const QJsonValue& json, const std::string& path);
    static QString text(const QJsonValue& json, const std::string& path);
    static std::span<char> open(ZipReader& zip, const ZipReader::Entry& entry, const Array& array);

    template <typename T>
    void readStruct(const QJsonValue& json, T& value, const std::string& path) {
        require(json.isObject(), path);
        fields(value, [&](const char* name, auto& member) {
            if (const QJsonValue stored = json[QLatin1String(name)]; !stored.isUndefined()) {
                read(stored, member, childPath(path, name));
            }
        });
        if constexpr (requires { value.consistent(); }) {
            checks_.emplace_back([&value, path] { require(value.consistent(), path); });
        }
    }

    template <typename T>
    void expect(const QJsonValue& json, const std::string& path, std::size_t axes, auto allocate) {
        const auto asBytes = [allocate](const std::vector<std::uint64_t>& shape) {
            const std::span<T> values = allocate(shape);
            return std::span(reinterpret_cast<char*>(values.data()), values.size_bytes());
        };
        const std::string name = text(json[u"array"], path).toStdString() + ".npy";
        require(arrays_.emplace(name, Array{NpyHeader::typeOf<T>(), sizeof(T), axes, asBytes}).second, path);
    }

    std::map<std::string, Array> arrays_; ///< Those still to fill, by entry.
    std::vector<std::function<void()>> checks_;
};

} // namespace hazemap::stored
