#include "core/storage/project_file.h"

#include "core/output/text.h"
#include "core/storage/migration.h"
#include "core/storage/stored_tree.h"

#include <QDir>
#include <QJsonDocument>

namespace hazemap {
namespace {

constexpr const char* manifestName = "manifest.json";
constexpr const char* formatName = "hazemap";
constexpr std::uint64_t manifestLimit = 256 << 20;

QJsonObject readManifest(QFile& file) {
    ZipReader zip(file);
    while (const auto entry = zip.next()) {
        if (entry->name == manifestName && entry->size <= manifestLimit) {
            const std::string bytes = zip.read(entry->size);
            zip.finishEntry();
            const QJsonObject manifest = QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).object();
            if (manifest[u"format"] == formatName && manifest[u"version"].toInteger() >= 1) {
                return manifest;
            }
        }
    }
    throw Damaged(manifestName);
}

bool holdsProject(const QString& path) {
    QFile file(path);
    // The name of a zip's first entry is within its first bytes, which spares listing a large archive of data.
    constexpr qint64 firstBytes = 64;
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ||
        !file.read(firstBytes).contains(manifestName)) {
        return false;
    }
    try {
        return !readManifest(file).empty();
    } catch (const Damaged&) {
        return false;
    }
}

bool isEmpty(const Dataset& data) {
    const auto* ratings = pairsOf(data);
    return rowsOf(data).size() == 0 || (ratings != nullptr && ratings->byUser.entryCount() == 0);
}

bool notesFit(const Project& project) {
    const auto fitsMap = [&project](MapId map) {
        const MapNotes notes = project.work.of(map);
        const Index cells = project.map(map).lattice().size();
        return allBelow(notes.selectedCells, cells) &&
               (notes.regionOfCell.empty() || notes.regionOfCell.size() == cells);
    };
    const auto fitsRows = [&project](const Chip& chip) {
        return chip.rows && allBelow(*chip.rows, rowsOf(project.data(), chip.side).size());
    };
    return std::ranges::all_of(project.maps(), fitsMap) && std::ranges::all_of(project.work.filter, fitsRows);
}

void check(const Project& project) {
    if (!project.input || isEmpty(project.data())) {
        throw Damaged("input");
    }
    if (project.trained && (!project.trained->exact || !fits(*project.trained, project.data()))) {
        throw Damaged("trained");
    }
    if (!notesFit(project)) {
        throw Damaged("work");
    }
    for (const SubMap& sub : project.subMaps) {
        check(sub.project ? *sub.project : Project());
    }
}

UserError damaged(const QString& path, const Damaged& damage) {
    return UserError(CoreText::tr("%1 is damaged or incomplete, and cannot be opened (in: %2).")
                         .arg(QDir::toNativeSeparators(path), QString::fromUtf8(damage.what())));
}

Project readProject(QFile& file, const QJsonObject& manifest, const ReadControl& control) {
    Project project;
    stored::Reader reader;
    const bool isFormat1 = manifest[u"version"] == 1;
    reader.read(isFormat1 ? fromFormat1(manifest) : manifest, project, {});
    ZipReader zip(file);
    const auto total = static_cast<double>(file.size());
    double done = 0;
    reader.readArrays(zip, [&](std::size_t bytes) {
        throwIfStopped(control.stop);
        done += static_cast<double>(bytes);
        control.report(std::min(1.0, done / total));
    });
    for (MapNotes& notes : project.work.maps) { // in format 1, a selection could outlive its map
        if (const TrainedMap* map = isFormat1 && project.trained ? project.trained->find(notes.map) : nullptr;
            map != nullptr && !allBelow(notes.selectedCells, map->lattice().size())) {
            notes.selectedCells.clear();
        }
    }
    check(project);
    if (isFormat1) {
        completeFormat1(project, manifest);
    }
    return project;
}

void saveTree(const auto& tree, const QString& path, const std::stop_token& stop) {
    stored::Writer writer;
    QJsonObject manifest = writer.write(tree, {}).toObject();
    manifest.insert(u"format", formatName);
    manifest.insert(u"version", projectFormatVersion);
    const std::string text = QJsonDocument(manifest).toJson().toStdString();
    const auto writeZip = [&](const ByteSink& sink) {
        ZipWriter zip(sink);
        zip.begin(manifestName, text.size());
        zip.write(text);
        writer.writeArrays(zip);
        zip.finish();
    };
    saveFile(path, writeZip, stop);
}

} // namespace

void saveProject(const Project& project, const QString& path, const std::stop_token& stop) {
    saveTree(project, path, stop);
}

void saveNotes(const Annotations& work, const QString& path) {
    saveTree(work, path, {});
}

void openNotes(Project& project, const QString& path) {
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            throw Damaged("work");
        }
        stored::Reader reader;
        reader.read(readManifest(file), project.work, {});
        ZipReader zip(file);
        reader.readArrays(zip, [](std::size_t) {});
        check(project);
    } catch (const Damaged& damage) {
        throw damaged(path, damage);
    }
}

Project openProject(const QString& path, const ReadControl& control) {
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw UserError(CoreText::tr("Cannot open %1: %2.").arg(name, file.errorString()));
    }
    if (file.read(2) != "PK") {
        throw UserError(CoreText::tr("%1 is not a hazemap project, or is damaged.").arg(name));
    }
    try {
        const QJsonObject manifest = readManifest(file);
        if (const qint64 version = manifest[u"version"].toInteger(); version > projectFormatVersion) {
            throw UserError(CoreText::tr("%1 was saved by a newer version of hazemap, in format %2; this version "
                                         "reads format %3. Update hazemap to open it.")
                                .arg(name, QString::number(version), QString::number(projectFormatVersion)));
        }
        return readProject(file, manifest, control);
    } catch (const Damaged& damage) {
        throw damaged(path, damage);
    }
}

bool isProjectFile(const QString& path) {
    return path.endsWith(u".hazemap", Qt::CaseInsensitive) || holdsProject(path);
}

} // namespace hazemap
