#pragma once

#include "core/import/import.h"

#include <archive.h>
#include <archive_entry.h>

#include <QDir>
#include <QTemporaryDir>

namespace hazemap::test {

using Members = std::vector<std::pair<QByteArray, QByteArray>>;

/// Files in a temporary folder.
class Files {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }

    QString write(const QByteArray& content, const QString& name = QStringLiteral("data.csv")) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
            qFatal("cannot write a test file");
        }
        return path(name);
    }

    QString pack(const QString& name, int format, int filter, const Members& members) const {
        const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
        archive_write_set_format(writer.get(), format);
        archive_write_add_filter(writer.get(), filter);
        archive_write_set_bytes_in_last_block(writer.get(), 1);
        archive_write_open_filename(writer.get(), QFile::encodeName(path(name)).constData());
        for (const auto& [member, content] : members) {
            const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                                 archive_entry_free);
            archive_entry_set_pathname(entry.get(), member.constData());
            archive_entry_set_filetype(entry.get(), AE_IFREG);
            archive_entry_set_size(entry.get(), content.size());
            archive_write_header(writer.get(), entry.get());
            archive_write_data(writer.get(), content.constData(), content.size());
        }
        return path(name);
    }

private:
    QTemporaryDir folder_;
};

inline QString text(std::string_view view) {
    return QString::fromUtf8(view.data(), static_cast<qsizetype>(view.size()));
}

inline QString spell(const StringList& texts) {
    QStringList parts;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        parts += text(texts[index]);
    }
    return parts.join(u' ');
}

/// A whole data set on one line: "ann: x=1 y=2; bob: x=3".
inline QString spell(const Dataset& data) {
    QStringList rows;
    for (std::size_t row = 0; row < rowsOf(data).size(); ++row) {
        QString line = text(rowsOf(data).ids[row]) + u':';
        const auto addEntries = [&](const SparseRows& matrix, const StringList& names) {
            for (Offset at = matrix.offsets[row]; at < matrix.offsets[row + 1]; ++at) {
                line += u' ' + text(names[matrix.columns[at]]) + u'=' + QString::number(matrix.values[at]);
            }
        };
        if (const auto* ratings = pairsOf(data)) {
            addEntries(ratings->byUser, ratings->items.ids);
        } else if (const auto* documents = std::get_if<Documents>(&data)) {
            addEntries(documents->counts, documents->words);
        } else if (const auto* sequences = std::get_if<Sequences>(&data)) {
            for (const Index symbol : sequences->events[row]) {
                line += u' ' + text(sequences->symbols[symbol]);
            }
        } else {
            for (const double value : std::get<Table>(data).values.row(row)) {
                line += u' ' + QString::number(value);
            }
        }
        rows += line;
    }
    return rows.join(QStringLiteral("; "));
}

/// A row's label and attributes: "Heat [Genre=Crime+Drama] [Year=1995]".
inline QString spell(const Entities& rows, std::size_t row) {
    QString line = text(rows.label(row));
    for (const Attribute& attribute : rows.attributes) {
        QStringList values;
        if (attribute.isNumeric()) {
            values += QString::number(attribute.numbers[row]);
        } else {
            for (const Index level : attribute.levelsOfRow[row]) {
                values += text(attribute.levels[level]);
            }
        }
        line += QStringLiteral(" [%1=%2]").arg(text(attribute.name), values.join(u'+'));
    }
    return line;
}

/// The data, "ask OPTION", or the message of the error.
inline QString outcome(const QString& path, const ReadOptions& options = {}) {
    try {
        return spell(importData(path, options).data);
    } catch (const AmbiguousInput& question) {
        return QStringLiteral("ask ") + question.option;
    } catch (const UserError& error) {
        return error.message();
    }
}

} // namespace hazemap::test
