#include "core/data/indices.h"
#include "core/import/containers/containers.h"
#include "core/import/input_limits.h"
#include "core/import/labels.h"
#include "core/import/sources/text_source.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

// NumPy's format for one array, in which embeddings are usually saved.

namespace hazemap::input {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";

struct NpyType {
    std::string_view code;
    std::size_t size;
    double (*decode)(const char*);
};

template <typename T>
constexpr NpyType npyType(std::string_view code) {
    return {code, sizeof(T), [](const char* bytes) { return static_cast<double>(qFromLittleEndian<T>(bytes)); }};
}

constexpr std::array npyTypes{npyType<qfloat16>("f2"), npyType<float>("f4"),   npyType<double>("f8"),
                              npyType<qint8>("i1"),    npyType<qint16>("i2"),  npyType<qint32>("i4"),
                              npyType<qint64>("i8"),   npyType<quint8>("u1"),  npyType<quint16>("u2"),
                              npyType<quint32>("u4"),  npyType<quint64>("u8"), npyType<quint8>("b1")};

class NpyFile {
public:
    explicit NpyFile(Reading& reading)
        : reading_(reading), stream_(reading.fileSet().open(reading.fileSet().mainFile())) {
        const bool isFirstVersion = take(npyMagic.size() + 2)[npyMagic.size()] == 1;
        const std::size_t length =
            isFirstVersion ? qFromLittleEndian<quint16>(take(2).data()) : qFromLittleEndian<quint32>(take(4).data());
        const QString header = QString::fromLatin1(take(std::min(length, megabyte)));
        const auto type = QRegularExpression(QStringLiteral(R"('descr':\s*'[<|](\w\d)')")).match(header);
        const auto shape = QRegularExpression(QStringLiteral(R"('shape':\s*\((\d{1,9}),\s*(\d{0,9})\))")).match(header);
        type_ = std::ranges::find(npyTypes, type.captured(1).toStdString(), &NpyType::code);
        rows = shape.captured(1).toUInt();
        columns = shape.captured(2).isEmpty() ? 1 : shape.captured(2).toUInt();
        isByColumns = header.contains(u"True");
        if (type_ == npyTypes.end() || rows * columns == 0) {
            throw reading.error(
                Import::tr("a NumPy array must be a matrix of little-endian numbers, with a row for each thing."));
        }
        checkWidth(reading, columns, mostColumns);
    }

    /// The next row; or the next column, if `isByColumns`.
    std::vector<double> nextLine() {
        const QByteArray bytes = take((isByColumns ? rows : columns) * type_->size);
        std::vector<double> values(static_cast<std::size_t>(bytes.size()) / type_->size);
        for (std::size_t at = 0; at < values.size(); ++at) {
            const double value = type_->decode(bytes.data() + at * type_->size);
            values[at] = std::isfinite(value) ? value : std::nan("");
        }
        return values;
    }

    std::size_t rows = 0;
    std::size_t columns = 0;
    bool isByColumns = false;

private:
    QByteArray take(std::size_t count) {
        QByteArray bytes(static_cast<qsizetype>(count), Qt::Uninitialized);
        if (stream_->read({bytes.data(), count}) < count) {
            throw reading_.error(
                Import::tr("it is damaged, cut short or encrypted (%1).").arg(QStringLiteral("NumPy")));
        }
        return bytes;
    }

    Reading& reading_;
    std::unique_ptr<ByteStream> stream_;
    const NpyType* type_;
};

Table readNpy(Reading& reading, const Plan& plan) {
    NpyFile file(reading);
    reading.needMemory(2 * sizeof(double) * static_cast<double>(file.rows * file.columns));
    // The header is believed only once the numbers have come.
    std::vector<double> values;
    const std::size_t lines = file.isByColumns ? file.columns : file.rows;
    for (std::size_t line = 0; line < lines; ++line) {
        const std::vector<double> more = file.nextLine();
        values.insert(values.end(), more.begin(), more.end());
        if (line % 1024 == 0) {
            reading.checkStop();
            reading.control.report(static_cast<double>(line) / static_cast<double>(lines));
        }
    }
    Table table{.rows = readLabelsInOrder(reading, file.rows), .values = Matrix<double>(file.rows, file.columns)};
    for (std::size_t row = 0; row < file.rows; ++row) {
        for (std::size_t column = 0; column < file.columns; ++column) {
            table.values(row, column) =
                values[file.isByColumns ? column * file.rows + row : row * file.columns + column];
        }
    }
    for (Index column = 0; column < file.columns; ++column) {
        table.columns.add(plan.sheet.title(column).toStdString());
    }
    if (const auto* earlier = std::get_if<Table>(reading.earlier);
        earlier != nullptr && earlier->columns.size() == file.columns) {
        table.columns = earlier->columns;
    }
    reading.tally.countRows(file.rows);
    return table;
}

} // namespace

bool openNpy(Reading& reading, Plan& plan) {
    if (startOfOnlyFile(reading, npyMagic.size()) != npyMagic) {
        return false;
    }
    constexpr std::size_t rowsPreviewed = 20;
    NpyFile file(reading);
    plan.kind = DataKind::Table;
    plan.reader = {.title = Import::tr("a table of numbers (%1)").arg(QStringLiteral("NumPy")),
                   .readOther = readNpy,
                   .isFixed = true,
                   .labelsRows = true};
    plan.sheet.names.resize(file.columns);
    plan.roles.values = firstIndices(file.columns);
    for (std::size_t row = 0; row < std::min(file.rows, rowsPreviewed) && !file.isByColumns; ++row) {
        const auto texts = std::make_shared<std::vector<std::string>>();
        std::ranges::transform(file.nextLine(), std::back_inserter(*texts),
                               [](double value) { return QByteArray::number(value).toStdString(); });
        plan.sheet.sample.storage.push_back(texts);
        plan.sheet.sample.records.push_back({{texts->begin(), texts->end()}, row + 1});
    }
    return true;
}

} // namespace hazemap::input
