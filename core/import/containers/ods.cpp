#include "core/import/containers/workbook.h"
#include "core/import/containers/xml_stream.h"
#include "core/import/text/ascii.h"

namespace hazemap::input {
namespace {

const QString odsContent = QStringLiteral("content.xml");

class OdsReader final : public CellReader {
public:
    OdsReader(const QString& path, std::size_t sheet, const std::stop_token& stop)
        : stream_(XmlStream::inZip(path, odsContent, stop)) {
        for (std::size_t passed = 0; stream_ && stream_->find(u"table") && passed < sheet; ++passed) {
            stream_->skipElement();
        }
    }

    void fill(Cells& cells) override {
        while (!cells.isFull() && !cells.isLast) {
            if (repeats_ == 0) {
                cells.isLast = !readRow();
                continue;
            }
            std::ranges::for_each(row_, [&cells](const std::string& cell) { cells.add(cell); });
            cells.endRow(++line_);
            --repeats_;
        }
        cells.fractionDone = stream_ ? stream_->fractionDone() : 1;
    }

private:
    /// No sheet is longer.
    std::size_t repeatsOf(QStringView attribute) const {
        return std::clamp(stream_->attribute(attribute).toUInt(), 1U, 1U << 24);
    }

    bool readRow() {
        do {
            if (!stream_ || !stream_->advance() || (stream_->xml.isEndElement() && stream_->is(u"table"))) {
                return false;
            }
        } while (!stream_->xml.isStartElement() || !stream_->is(u"table-row"));
        repeats_ = repeatsOf(u"number-rows-repeated");
        row_.clear();
        // A sheet ends with a million empty rows of a thousand empty cells.
        for (std::size_t column = 0, bytes = 0; stream_->nextChild();) {
            const std::size_t count = repeatsOf(u"number-columns-repeated");
            if (const std::string cell = readCell(); !trimmed(cell).empty()) {
                stream_->checkSize(bytes += count * cell.size(), column + count);
                row_.resize(column);
                row_.resize(column + count, cell);
            }
            column += count;
        }
        line_ += row_.empty() ? std::exchange(repeats_, 0) : 0;
        return true;
    }

    std::string readCell() {
        const QString number = stream_->attribute(u"value");
        const QString date = stream_->attribute(u"date-value");
        QString clock = stream_->attribute(u"time-value").mid(2); // PT09H05M00S
        const QString shown = readText();
        if (!number.isEmpty() && !shown.startsWith(u'#')) {
            return spreadsheetNumber(number.toDouble());
        }
        clock.replace(u'H', u':').replace(u'M', u':').remove(u'S');
        return (!date.isEmpty() ? date : !clock.isEmpty() ? clock : shown).toStdString();
    }

    QString readText() {
        QString text;
        for (int depth = 1; depth > 0 && stream_->advance();) {
            const QXmlStreamReader& xml = stream_->xml;
            if (xml.isStartElement() && depth == 1 && !stream_->is(u"p")) {
                stream_->skipElement(); // A comment or a drawing.
            } else if (xml.isStartElement()) {
                const bool isSpace = stream_->is(u"s") || stream_->is(u"tab") || stream_->is(u"line-break");
                ++depth;
                text += QLatin1String(depth == 2 && !text.isEmpty() ? "\n" : isSpace ? " " : "");
            } else if (xml.isEndElement()) {
                --depth;
            } else if (xml.isCharacters() && depth > 1) {
                text += xml.text();
            }
            stream_->checkSize(static_cast<std::size_t>(text.size()));
        }
        return text;
    }

    std::unique_ptr<XmlStream> stream_;
    std::vector<std::string> row_;
    std::size_t repeats_ = 0;
    Offset line_ = 0;
};

} // namespace

std::vector<Worksheet> sheetsOfOds(const Reading& reading, const QString& path) {
    std::vector<Worksheet> sheets;
    const auto content = XmlStream::inZip(path, odsContent, reading.control.stop);
    if (!content || !content->find(u"spreadsheet")) {
        return sheets;
    }
    while (content->find(u"table")) {
        sheets.push_back({content->attribute(u"name"), [path, sheet = sheets.size(), stop = reading.control.stop] {
                              return std::make_unique<OdsReader>(path, sheet, stop);
                          }});
        content->skipElement();
    }
    return sheets;
}

} // namespace hazemap::input
