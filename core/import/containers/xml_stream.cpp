#include "core/import/containers/xml_stream.h"

#include "core/import/input_limits.h"
#include "core/import/messages.h"

#include <QFileInfo>

namespace hazemap::input {

XmlStream::XmlStream(std::unique_ptr<ByteStream> bytes, Offset size, std::stop_token stop)
    : bytes_(std::move(bytes)), size_(size), stop_(std::move(stop)) {
    QIODevice::open(ReadOnly | Unbuffered);
    xml.setDevice(this);
}

std::unique_ptr<XmlStream> XmlStream::inZip(const QString& path, const QString& member, const std::stop_token& stop) {
    auto zip = std::make_unique<ByteStream>(QFileInfo(path).fileName(), path, ByteStream::Unpack::Archives);
    for (ByteStream::Entry entry; zip->nextEntry(entry); throwIfStopped(stop)) {
        if (entry.name.compare(member, Qt::CaseInsensitive) == 0) {
            return std::make_unique<XmlStream>(std::move(zip), entry.size, stop);
        }
    }
    return nullptr;
}

qint64 XmlStream::readData(char* data, qint64 most) {
    try {
        throwIfStopped(stop_);
        checkSize(read_ - readAtToken_);
        const std::size_t count = bytes_->read({data, static_cast<std::size_t>(most)});
        read_ += count;
        return static_cast<qint64>(count);
    } catch (...) { // An exception must not cross Qt's parser.
        failure_ = std::current_exception();
        return -1;
    }
}

bool XmlStream::checked(bool result) {
    readAtToken_ = read_;
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (xml.hasError()) {
        throw UserError(
            inFile(bytes_->name(), Import::tr("it is damaged, cut short or encrypted (%1).").arg(xml.errorString())));
    }
    return result;
}

bool XmlStream::advance() {
    // Entities that a document defines can multiply without end, and no format that is read has any.
    if (xml.isDTD() && !xml.entityDeclarations().isEmpty()) {
        xml.raiseError(QStringLiteral("ENTITY"));
    }
    return checked(!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndDocument);
}

bool XmlStream::nextChild() {
    while (advance() && !xml.isEndElement()) {
        if (xml.isStartElement()) {
            return true;
        }
    }
    return false;
}

bool XmlStream::find(QStringView element) {
    while (advance()) {
        if (xml.isStartElement() && is(element)) {
            return true;
        }
    }
    return false;
}

void XmlStream::skipElement() {
    for (int depth = 1; depth > 0 && advance();) {
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
    }
}

QString XmlStream::elementText() {
    QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
    checked(true);
    return text;
}

QString XmlStream::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

double XmlStream::fractionDone() const {
    const Offset done = bytes_->isArchive() ? read_ : bytes_->consumed();
    return done > 0 && done < size_ ? static_cast<double>(done) / static_cast<double>(size_) : 1;
}

void XmlStream::checkSize(std::size_t bytes, std::size_t columns) const {
    if (bytes > longestLine || columns > mostColumns) {
        throw UserError(inFile(bytes_->name(), Import::tr("a row is over the limit of %1 MB or %L2 columns.")
                                                   .arg(longestLine / megabyte)
                                                   .arg(mostColumns)));
    }
}

} // namespace hazemap::input
