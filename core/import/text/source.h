#pragma once

#include "core/import/text/byte_stream.h"

#include <QStringList>

#include <optional>
#include <stop_token>

namespace hazemap::input {

struct SourceFile {
    QString name;          ///< The path inside the folder or archive, or a single file's own name.
    QString path;          ///< On disk; empty for a member of an archive.
    std::size_t entry = 0; ///< A member's position in its archive.
    Offset size = 0;

    /// In lower case, without folders or the suffix of a compression.
    QString plainName() const;
    /// A README, a licence or the like.
    bool describesOthers() const;
};

/// The files of a folder or an archive, without hidden and system files; or a single file.
class FileSet {
public:
    FileSet(const QString& path, const std::stop_token& stop);

    const QString& name() const { return name_; }
    const std::vector<SourceFile>& files() const { return files_; }
    /// The first that does not merely describe others.
    const SourceFile& mainFile() const;
    bool isSingleFile() const { return singleFile_; }
    /// A spreadsheet or the like, which is a zip but counts as a single file.
    bool isOfficeDocument() const { return officeDocument_; }
    /// The absolute paths of the folder or archive and of the files opened so far, with repeats.
    const QStringList& pathsRead() const { return pathsRead_; }

    /// What could not be listed: links that lead nowhere, and files that a later one of the same name replaces.
    const QStringList& leftOut() const { return leftOut_; }

    /// The file with this plain name in the same folder as `file`.
    std::optional<SourceFile> beside(const SourceFile& file, const QString& plainName) const;
    /// The same in the folder above.
    std::optional<SourceFile> above(const SourceFile& file, const QString& plainName) const;

    /// One stream at a time. Members of an archive open fastest in their order.
    std::unique_ptr<ByteStream> open(const SourceFile& file);

private:
    void listFolder(const std::stop_token& stop);
    void listArchive(const std::stop_token& stop);
    void settleMembers(const std::vector<std::pair<QString, QString>>& links);
    void add(SourceFile file);
    std::optional<SourceFile> find(const QString& folder, const QString& plainName, const QString& onDisk) const;

    QString path_;
    QString name_;
    std::vector<SourceFile> files_;
    QStringList pathsRead_;
    QStringList leftOut_;
    bool singleFile_ = false;
    bool officeDocument_ = false;
    std::unique_ptr<ByteStream> archive_;
    std::size_t nextEntry_ = 0;
};

} // namespace hazemap::input
