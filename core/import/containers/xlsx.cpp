#include "core/import/containers/workbook.h"
#include "core/import/containers/xml_stream.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace hazemap::input {
namespace {

enum class NumberStyle { Plain, Date, Clock };

NumberStyle styleOfCode(QString code) {
    static const QRegularExpression literals(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm)"));
    code = code.toLower();
    const bool isDuration = code.contains(u"[h") || code.contains(u"[m]") || code.contains(u"[s");
    code.remove(literals);
    const bool hasClock = code.contains(u'h') || code.contains(u's');
    const bool hasDate = code.contains(u'd') || code.contains(u'y') || (code.contains(u'm') && !hasClock);
    return isDuration ? NumberStyle::Plain
           : hasDate  ? NumberStyle::Date
           : hasClock ? NumberStyle::Clock
                      : NumberStyle::Plain;
}

/// The formats that ECMA-376 numbers itself.
NumberStyle builtInStyle(int id) {
    if ((id >= 18 && id <= 21) || id == 45 || id == 47) {
        return NumberStyle::Clock;
    }
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? NumberStyle::Date
                                                                                      : NumberStyle::Plain;
}

/// The text of a string, which may come in runs, without its phonetic guide.
std::string richText(XmlStream& stream) {
    QString text;
    for (int depth = 1; depth > 0;) {
        if (!stream.nextChild()) {
            --depth;
        } else if (stream.is(u"t")) {
            text += stream.elementText();
            stream.checkSize(static_cast<std::size_t>(text.size()));
        } else if (stream.is(u"r")) {
            ++depth;
        } else {
            stream.skipElement();
        }
    }
    return text.remove(QStringLiteral("_x000D_")).toStdString();
}

/// What the sheets of a workbook share.
struct XlsxBook {
    StringList strings;
    std::vector<NumberStyle> styles;
    bool countsFrom1904 = false;

    void readStyles(XmlStream& stream) {
        std::map<int, NumberStyle> own;
        for (bool inCells = false; stream.advance();) {
            inCells = stream.is(u"cellXfs") ? stream.xml.isStartElement() : inCells;
            const int id = stream.xml.isStartElement() ? stream.attribute(u"numFmtId").toInt() : -1;
            if (id >= 0 && stream.is(u"numFmt")) {
                own.try_emplace(id, styleOfCode(stream.attribute(u"formatCode")));
            } else if (id >= 0 && inCells && stream.is(u"xf")) {
                styles.push_back(own.contains(id) ? own[id] : builtInStyle(id));
            }
        }
    }

    std::string spell(double value, std::size_t style) const {
        constexpr double daysToYear9999 = 2'950'000;
        if (style >= styles.size() || styles[style] == NumberStyle::Plain || std::isnan(value) || value < 0 ||
            value >= daysToYear9999) {
            return spreadsheetNumber(value);
        }
        constexpr qint64 day = 86'400'000;
        const qint64 milliseconds = std::llround(value * day);
        const QString clock = QTime::fromMSecsSinceStartOfDay(static_cast<int>(milliseconds % day))
                                  .toString(milliseconds % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
        const QString date = (countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30))
                                 .addDays(milliseconds / day)
                                 .toString(Qt::ISODate);
        return (styles[style] == NumberStyle::Clock && value < 1 ? clock
                : value == std::floor(value)                     ? date
                                                                 : date + u' ' + clock)
            .toStdString();
    }
};

class XlsxReader final : public CellReader {
public:
    XlsxReader(std::unique_ptr<XmlStream> stream, std::shared_ptr<const XlsxBook> book)
        : stream_(std::move(stream)), book_(std::move(book)) {}

    void fill(Cells& cells) override {
        while (!cells.isFull() && !cells.isLast) {
            cells.isLast = !stream_ || !stream_->find(u"row");
            if (!cells.isLast) {
                readRow(cells);
                cells.fractionDone = stream_->fractionDone();
            }
        }
    }

private:
    void readRow(Cells& cells) {
        line_ = std::max<Offset>(line_ + 1, stream_->attribute(u"r").toUInt());
        const std::size_t start = cells.texts.bytes.size();
        for (std::size_t column = 0; stream_->nextChild(); ++column) {
            const QXmlStreamAttributes attributes = stream_->xml.attributes();
            std::size_t place = 0;
            for (const QChar letter : attributes.value(QLatin1String("r")).left(3)) {
                place = letter >= u'A' && letter <= u'Z' ? place * 26 + letter.unicode() - u'A' + 1 : place;
            }
            for (; column + 1 < place; ++column) {
                cells.add({});
            }
            cells.add(readCell(attributes.value(QLatin1String("t")), attributes.value(QLatin1String("s")).toUInt()));
            stream_->checkSize(cells.texts.bytes.size() - start, column);
        }
        cells.endRow(line_);
    }

    std::string readCell(QStringView type, std::size_t style) {
        std::string text;
        while (stream_->nextChild()) {
            if (stream_->is(u"v")) {
                text = valueText(stream_->elementText(), type, style);
            } else if (stream_->is(u"is")) {
                text = richText(*stream_);
            } else {
                stream_->skipElement();
            }
        }
        return text;
    }

    std::string valueText(const QString& value, QStringView type, std::size_t style) const {
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (type == u"s" && !value.isEmpty()) {
            if (value.toUInt() >= book_->strings.size()) {
                stream_->xml.raiseError(QStringLiteral("sharedStrings"));
                return {};
            }
            return std::string(book_->strings[value.toUInt()]);
        }
        if (type == u"b") {
            return number == 0 ? "FALSE" : "TRUE";
        }
        return isNumber && (type.isEmpty() || type == u"n") ? book_->spell(number, style) : value.toStdString();
    }

    std::unique_ptr<XmlStream> stream_;
    std::shared_ptr<const XlsxBook> book_;
    Offset line_ = 0;
};

} // namespace

std::vector<Worksheet> sheetsOfXlsx(const Reading& reading, const QString& path) {
    const auto open = [path, stop = reading.control.stop](const QString& member) {
        return XmlStream::inZip(
            path, member.startsWith(u'/') ? member.mid(1) : QDir::cleanPath(QStringLiteral("xl/") + member), stop);
    };
    const auto links = open(QStringLiteral("_rels/workbook.xml.rels"));
    const auto workbook = open(QStringLiteral("workbook.xml"));
    if (!links || !workbook) {
        return {};
    }
    std::map<QString, QString> targets; // By id, and by the last word of the type.
    while (links->find(u"Relationship")) {
        targets[links->attribute(u"Id")] = targets[links->attribute(u"Type").section(u'/', -1)] =
            links->attribute(u"Target");
    }
    const auto book = std::make_shared<XlsxBook>();
    for (const auto strings = open(targets[QStringLiteral("sharedStrings")]); strings && strings->find(u"si");) {
        book->strings.add(richText(*strings));
        if (book->strings.size() % 4096 == 0) {
            reading.needMemory(2 * static_cast<double>(book->strings.bytes.size()));
        }
    }
    if (const auto styles = open(targets[QStringLiteral("styles")])) {
        book->readStyles(*styles);
    }
    std::vector<Worksheet> sheets;
    while (workbook->advance()) {
        if (workbook->xml.isStartElement() && workbook->is(u"workbookPr")) {
            book->countsFrom1904 |= QStringList{"1", "true"}.contains(workbook->attribute(u"date1904"));
        } else if (workbook->xml.isStartElement() && workbook->is(u"sheet")) {
            sheets.push_back({workbook->attribute(u"name"),
                              [open, book, member = targets[workbook->attribute(u"id")]] {
                                  return std::make_unique<XlsxReader>(open(member), book);
                              },
                              workbook->attribute(u"state").endsWith(u"idden")});
        }
    }
    return sheets;
}

} // namespace hazemap::input
