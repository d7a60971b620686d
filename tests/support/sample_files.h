#pragma once

#include "core/data/dataset.h"
#include "core/data/random_bits.h"

#include <QFile>
#include <QMap>
#include <QTemporaryDir>

#include <array>

namespace hazemap::test {

inline constexpr std::array sampleKinds{DataKind::Ratings, DataKind::Sequences, DataKind::Documents, DataKind::Table,
                                        DataKind::Choices};

/// A small made-up CSV file of each kind. The number of a row, modulo 3, is its planted group.
inline QByteArray sampleText(DataKind kind, int rows = 60, std::uint64_t seed = 1) {
    std::uint64_t draws = 0;
    const auto below = [&](int count) { return static_cast<int>(randomBits(seed, draws++) % count); };
    const QStringList words{"river", "boat",  "harbour", "sail",   "oven",  "bread",
                            "flour", "yeast", "planet",  "rocket", "orbit", "comet"};
    QString text = QStringList{"user,item,rating\n", "user,time,page\n", "id,text\n", "id,height,width,depth\n",
                               "user,item,plays\n"}[static_cast<int>(kind)];
    for (int row = 0; row < rows; ++row) {
        const int group = row % 3;
        const auto word = [&] { return words[below(8) == 0 ? below(12) : 4 * group + below(4)]; };
        if (kind == DataKind::Ratings) {
            for (int item = below(2); item < 30; item += 1 + below(2)) {
                text += QString("u%1,m%2,%3\n").arg(row).arg(item).arg((item % 3 == group ? 4 : 1) + below(2));
            }
        } else if (kind == DataKind::Choices) {
            for (int item = 0; item < 30; ++item) {
                if (below(20) < (item % 3 == group ? 14 : 1) || item == group) {
                    text += QString("u%1,m%2,%3\n").arg(row).arg(item).arg(1 + below(40));
                }
            }
        } else if (kind == DataKind::Sequences) {
            for (int step = 0, length = 8 + below(8); step < length; ++step) {
                text += QString("u%1,%2,%3\n")
                            .arg(row)
                            .arg(1'700'000'000 + 3600 * row + step)
                            .arg(step % 2 == 0 ? "home" : word());
            }
        } else if (kind == DataKind::Documents) {
            text += QString("u%1,").arg(row);
            for (int count = 0; count < 12; ++count) {
                text += word() + (count < 11 ? ' ' : '\n');
            }
        } else {
            text += QString("u%1").arg(row);
            for (int column = 0; column < 3; ++column) {
                text += ',' + QString::number((column == group ? 10 : 0) + 0.01 * below(100));
            }
            text += '\n';
        }
    }
    return text.toUtf8();
}

/// A folder that is removed afterwards.
class Scratch : public QTemporaryDir {
public:
    /// Returns the path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        }
        return file.fileName();
    }

    QByteArray read(const QString& name) const {
        QFile file(filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

/// The lines of CSV text without quotes, each by the names of the header.
inline QList<QMap<QString, QString>> csvRows(const QByteArray& text) {
    const QStringList lines = QString::fromUtf8(text).split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.value(0).split(',');
    QList<QMap<QString, QString>> rows;
    for (const QString& line : lines.mid(1)) {
        QMap<QString, QString>& row = rows.emplace_back();
        for (qsizetype column = 0; column < header.size(); ++column) {
            row[header[column]] = line.section(',', column, column);
        }
    }
    return rows;
}

} // namespace hazemap::test
