#include "core/import/text/source.h"

#include "core/import/input_limits.h"
#include "core/import/messages.h"

#include <QDir>
#include <QDirIterator>

#include <map>

namespace hazemap::input {
namespace {

const QStringList compressionSuffixes{".gz", ".bz2", ".xz", ".zst"};

bool isHiddenOrSystem(const QString& name) {
    return std::ranges::any_of(name.split(u'/'), [](const QString& part) {
        return (part.startsWith(u'.') && part != u"..") || part == u"__MACOSX" || part == u"Thumbs.db" ||
               part == u"desktop.ini";
    });
}

QString folderOf(const QString& name) {
    return name.left(name.lastIndexOf(u'/') + 1);
}

} // namespace

QString SourceFile::plainName() const {
    QString plain = name.mid(name.lastIndexOf(u'/') + 1).toLower();
    for (const QString& suffix : compressionSuffixes) {
        if (plain.endsWith(suffix)) {
            return plain.chopped(suffix.size());
        }
    }
    return plain;
}

bool SourceFile::describesOthers() const {
    static const QStringList starts{"readme", "license", "licence", "description.", "copying", "citation"};
    return std::ranges::any_of(starts, [plain = plainName()](const QString& start) { return plain.startsWith(start); });
}

FileSet::FileSet(const QString& path, const std::stop_token& stop) : path_(path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw UserError(inFile(path, Import::tr("there is no such file or folder.")));
    }
    name_ = QFileInfo(QDir::cleanPath(info.absoluteFilePath())).fileName();
    if (info.isDir()) {
        listFolder(stop);
        // A download often comes as an archive beside its description.
        const auto data = std::ranges::find_if_not(files_, &SourceFile::describesOthers);
        if (data != files_.end() && std::all_of(data + 1, files_.end(), std::mem_fn(&SourceFile::describesOthers))) {
            if (FileSet inner(data->path, stop); !inner.singleFile_ || inner.officeDocument_) {
                *this = std::move(inner);
            }
        }
    } else if (info.isFile()) {
        listArchive(stop);
    } else {
        throw UserError(inFile(path, Import::tr("a pipe or a device cannot be read. Pass - to read standard input.")));
    }
    pathsRead_.prepend(QDir::cleanPath(info.absoluteFilePath()));
    if (files_.empty()) {
        throw UserError(inFile(name_, Import::tr("it holds no files.")));
    }
}

const SourceFile& FileSet::mainFile() const {
    const auto data = std::ranges::find_if_not(files_, &SourceFile::describesOthers);
    return data != files_.end() ? *data : files_[0];
}

void FileSet::listFolder(const std::stop_token& stop) {
    const QDir folder(path_);
    for (QDirIterator walk(folder.absolutePath(), QDir::Files | QDir::System,
                           QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         walk.hasNext();) {
        throwIfStopped(stop);
        const QFileInfo file = walk.nextFileInfo();
        if (!file.isFile()) {
            leftOut_ += folder.relativeFilePath(file.filePath());
            continue;
        }
        add({folder.relativeFilePath(file.filePath()), file.filePath(), 0, static_cast<Offset>(file.size())});
    }
    std::ranges::sort(files_, {}, &SourceFile::name);
}

void FileSet::listArchive(const std::stop_token& stop) {
    ByteStream stream(name_, path_, ByteStream::Unpack::Archives);
    ByteStream::Entry entry;
    singleFile_ = !stream.nextEntry(entry) || !stream.isArchive();
    std::vector<std::pair<QString, QString>> links;
    for (std::size_t position = 0; !singleFile_; ++position) {
        throwIfStopped(stop);
        singleFile_ = officeDocument_ = entry.name == u"[Content_Types].xml" || entry.name == u"META-INF/manifest.xml";
        if (entry.isFile) {
            const QString name = QDir::cleanPath(entry.name.replace(u'\\', u'/'));
            add({name.isEmpty() ? QString::number(position + 1) : name, {}, position, entry.size});
        } else if (!entry.link.isEmpty() && links.size() < mostFiles) {
            links.emplace_back(QDir::cleanPath(entry.name), QDir::cleanPath(entry.link));
        }
        if (!singleFile_ && !stream.nextEntry(entry)) {
            settleMembers(links);
            return;
        }
    }
    files_ = {{name_, path_, 0, static_cast<Offset>(QFileInfo(path_).size())}};
}

/// As unpacking would: the last file of a name counts, and a link gives the file or the folder that it points to.
void FileSet::settleMembers(const std::vector<std::pair<QString, QString>>& links) {
    std::map<QString, SourceFile> latest;
    for (const SourceFile& file : files_) {
        if (!latest.insert_or_assign(file.name, file).second) {
            leftOut_ += file.name;
        }
    }
    std::erase_if(files_, [&latest](const SourceFile& file) { return latest[file.name].entry != file.entry; });
    const std::ptrdiff_t stored = std::ssize(files_);
    for (const auto& [name, target] : links) {
        const std::size_t before = files_.size();
        if (const auto file = latest.find(target); file != latest.end()) {
            add({name, {}, file->second.entry, file->second.size});
        }
        const QString folder = target + u'/';
        for (auto file = latest.lower_bound(folder); file != latest.end() && file->first.startsWith(folder); ++file) {
            add({name + file->first.mid(target.size()), {}, file->second.entry, file->second.size});
        }
        if (files_.size() == before && !isHiddenOrSystem(name)) {
            leftOut_ += name;
        }
    }
    std::ranges::stable_sort(files_.begin() + stored, files_.end(), {}, &SourceFile::entry);
}

void FileSet::add(SourceFile file) {
    if (files_.size() == mostFiles) {
        throw UserError(inFile(name_, Import::tr("it holds more than %L1 files, which is the limit.").arg(mostFiles)));
    }
    if (!isHiddenOrSystem(file.name)) {
        files_.push_back(std::move(file));
    }
}

std::optional<SourceFile> FileSet::beside(const SourceFile& file, const QString& plainName) const {
    return find(folderOf(file.name), plainName, singleFile_ ? QFileInfo(path_).absolutePath() : QString());
}

std::optional<SourceFile> FileSet::above(const SourceFile& file, const QString& plainName) const {
    const QString folder = folderOf(file.name);
    const bool outside = folder.isEmpty() && !file.path.isEmpty();
    return find(folderOf(folder.left(folder.size() - 1)), plainName,
                outside ? QFileInfo(file.path).absolutePath() + QStringLiteral("/..") : QString());
}

std::optional<SourceFile> FileSet::find(const QString& folder, const QString& plainName, const QString& onDisk) const {
    if (!onDisk.isEmpty()) {
        for (const QString& suffix : QStringList{QString()} + compressionSuffixes) {
            if (const QFileInfo other(QDir(onDisk), plainName + suffix); other.isFile()) {
                return SourceFile{other.fileName(), other.filePath(), 0, static_cast<Offset>(other.size())};
            }
        }
    }
    const auto found = std::ranges::find_if(files_, [&](const SourceFile& other) {
        return other.plainName() == plainName && folderOf(other.name) == folder;
    });
    return found == files_.end() ? std::nullopt : std::optional(*found);
}

std::unique_ptr<ByteStream> FileSet::open(const SourceFile& file) {
    if (!file.path.isEmpty()) {
        pathsRead_ += QDir::cleanPath(QFileInfo(file.path).absoluteFilePath());
        return std::make_unique<ByteStream>(file.name, file.path, ByteStream::Unpack::Compression);
    }
    if (!archive_ || file.entry < nextEntry_) {
        archive_ = std::make_unique<ByteStream>(name_, path_, ByteStream::Unpack::Archives);
        nextEntry_ = 0;
    }
    for (ByteStream::Entry entry; nextEntry_ <= file.entry; ++nextEntry_) {
        if (!archive_->nextEntry(entry)) {
            throw UserError(inFile(name_, Import::tr("it changed while it was being read.")));
        }
    }
    return std::make_unique<ByteStream>(
        file.name, [this](std::span<char> buffer) { return archive_->read(buffer); }, ByteStream::Unpack::Compression);
}

} // namespace hazemap::input
