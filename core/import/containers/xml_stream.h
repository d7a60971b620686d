#pragma once

#include "core/import/text/byte_stream.h"

#include <QXmlStreamReader>

#include <stop_token>

namespace hazemap::input {

/// XML from a file or from a member of a zip, within the limits. Every failure is a UserError, or Cancelled.
class XmlStream : QIODevice {
public:
    /// `size` is that of the unpacked XML in a zip; otherwise of the file.
    XmlStream(std::unique_ptr<ByteStream> bytes, Offset size, std::stop_token stop);

    /// Null if the zip has no such member.
    static std::unique_ptr<XmlStream> inZip(const QString& path, const QString& member, const std::stop_token& stop);

    /// Moves to the next element within the current one; false at its end.
    bool nextChild();
    /// Moves to the next element of this name at any depth; false at the end of the document.
    bool find(QStringView element);
    /// Moves on by one token; false at the end of the document.
    bool advance();
    /// Each of these moves to the end of the current element.
    void skipElement();
    QString elementText();

    bool is(QStringView element) const { return xml.name() == element; }
    /// By its name without a prefix.
    QString attribute(QStringView name) const;
    double fractionDone() const;
    /// Throws if a cell or a row has outgrown its limit.
    void checkSize(std::size_t bytes, std::size_t columns = 0) const;

    QXmlStreamReader xml;

private:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* /*data*/, qint64 /*count*/) override { return -1; }
    bool isSequential() const override { return true; }
    bool checked(bool result);

    std::unique_ptr<ByteStream> bytes_;
    Offset size_;
    std::stop_token stop_;
    Offset read_ = 0;
    Offset readAtToken_ = 0;
    std::exception_ptr failure_;
};

} // namespace hazemap::input
