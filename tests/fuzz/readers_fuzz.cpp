#include "core/import/preview.h"
#include "tests/import/files.h"

#include <array>

using namespace hazemap;

namespace {

/// The input's last two bytes pick the options, so that a sample file is also a seed.
ReadOptions optionsFrom(unsigned bits) {
    const auto take = [&bits](unsigned count) { return std::exchange(bits, bits / count) % count; };
    ReadOptions options;
    if (const unsigned kind = take(6); kind > 0) {
        options.kind = static_cast<DataKind>(kind - 1);
    }
    if (const unsigned layout = take(4); layout > 0) {
        options.layout = static_cast<Layout>(layout - 1);
    }
    if (const unsigned header = take(3); header > 0) {
        options.header = header == 1;
    }
    options.missing = std::array{"", "none", "0"}[take(3)];
    options.encoding = std::array{"", "", "latin1", "utf-16"}[take(4)];
    options.itemColumn = std::array{"", "2", "none"}[take(3)];
    options.valueColumns = std::array{"", "", "2:"}[take(3)];
    options.groupBy = std::array{"", "", "3"}[take(3)];
    options.collapseRepeats = take(2) == 1;
    options.minimumLength = options.collapseRepeats ? 2 : 1;
    options.pathDepth = options.minimumLength - 1;
    return options;
}

/// A changed zip fails its checksum, so the XML of a spreadsheet is packed here. In an xlsx it serves as every part.
QString fileOf(const test::Files& files, const QByteArray& content) {
    test::Members members{{"[Content_Types].xml", ""}};
    if (content.contains("<spreadsheet")) {
        members.emplace_back("content.xml", content);
    } else if (content.contains("<sheetData")) {
        members.emplace_back("xl/workbook.xml", content);
        members.emplace_back("xl/_rels/workbook.xml.rels", content);
    } else {
        return files.write(content, QStringLiteral("data"));
    }
    return files.pack(QStringLiteral("data"), ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, members);
}

void check(const Imported& read) {
    const bool sound = std::visit([](const auto& data) { return data.consistent(); }, read.data) &&
                       rowsOf(read.data).consistent() && rowsOf(read.data, Side::Items).consistent() &&
                       read.summary.rowsSkipped() <= read.summary.rowsRead;
    if (!sound) {
        qFatal("the data's parts do not fit together");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const test::Files files;
    const bool hasOptions = size > 2 && bytes[size - 1] != '\n';
    const ReadOptions options = optionsFrom(hasOptions ? bytes[size - 1] * 256U + bytes[size - 2] : 0);
    const QString path = fileOf(
        files, QByteArray(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(hasOptions ? size - 2 : size)));
    previewData(path, options);
    try {
        const Imported read = importData(path, options);
        check(read);
        check(importLike(path, read, {.userLabels = path}));
        importPairs(path, read.recipe);
    } catch (const UserError&) {
        return 0; // A refusal is a sound answer.
    }
    return 0;
}
