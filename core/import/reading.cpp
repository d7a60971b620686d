#include "core/import/reading.h"

#include "core/data/memory.h"
#include "core/import/input_limits.h"
#include "core/import/size_text.h"

#include <QTemporaryDir>

#include <mutex>

namespace hazemap::input {

namespace {

/// Standard input can be read only once, and a reading takes several passes. The copy goes when the program ends.
QString copyOfStandardInput(const std::stop_token& stop) {
    static std::mutex mutex;
    static const QTemporaryDir folder;
    const std::scoped_lock lock(mutex);
    QFile input;
    QFile copy(folder.filePath(QStringLiteral("stdin")));
    bool sound = folder.isValid() && input.open(stdin, QIODevice::ReadOnly) && copy.open(QIODevice::Append);
    for (QByteArray bytes; sound && !(bytes = input.read(megabyte)).isEmpty(); throwIfStopped(stop)) {
        sound = copy.write(bytes) == bytes.size();
    }
    if (!sound || input.error() != QFile::NoError || !copy.flush()) {
        throw UserError(inFile(QStringLiteral("stdin"),
                               input.error() != QFile::NoError ? input.errorString() : copy.errorString()));
    }
    return copy.fileName();
}

} // namespace

FileSet& Reading::fileSet() {
    if (!fileSet_) {
        name = fileSet_.emplace(path == u"-" ? copyOfStandardInput(control.stop) : path, control.stop).name();
        if (const QStringList& lost = fileSet_->leftOut(); !lost.isEmpty()) {
            note(Import::tr("Broken links and older copies of files were left out: %L1, such as %2.")
                     .arg(lost.size())
                     .arg(lost[0]));
        }
    }
    return *fileSet_;
}

void Reading::needMemory(double bytes) const {
    if (const auto available = static_cast<double>(availableMemory()); bytes > available) {
        throw error(Import::tr("reading it needs about %1 of memory, and %2 is available.")
                        .arg(sizeText(bytes), sizeText(available)));
    }
}

DateRange Reading::dateFilter() const {
    const auto seconds = [](const QDateTime& time, double otherwise) {
        return time.isValid() ? static_cast<double>(time.toMSecsSinceEpoch()) / 1000 : otherwise;
    };
    return {seconds(options.from, -HUGE_VAL), seconds(options.until, HUGE_VAL)};
}

} // namespace hazemap::input
