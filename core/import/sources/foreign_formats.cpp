#include "core/import/sources/sources.h"

namespace hazemap::input {

bool refuseForeignFormat(Reading& reading, Plan& /*plan*/) {
    using namespace std::string_view_literals;
    static constexpr std::array<std::pair<std::string_view, const char*>, 21> formats{
        {{"PAR1\x15", "Parquet"},
         {"ARROW1\0"sv, "Arrow"},
         {"FEA1\0"sv, "Feather"},
         {"ORC\x11", "ORC"},
         {"Obj\x01", "Avro"},
         {"\x89HDF", "HDF5"},
         {"\xD0\xCF\x11\xE0", "Excel 97 / Office"},
         {"%PDF-", "PDF"},
         {"X\n\0\0"sv, "R"},
         {"RDX3\n", "R"},
         {"RDX2\n", "R"},
         {"\x80\x04\x95", "Python pickle"},
         {"\x80\x05\x95", "Python pickle"},
         {"$FL2@", "SPSS"},
         {"<stata_dta>", "Stata"},
         {"MATLAB 5.0 MAT", "MATLAB"},
         {"7z\xBC\xAF", "7-Zip"},
         {"Rar!\x1A", "RAR"},
         {"PGDMP\x01", "pg_dump"},
         {"\x89PNG", "PNG"},
         {"\xFF\xD8\xFF", "JPEG"}}};
    // Pictures may lie among documents, so a folder is judged only by the parts of a table that Spark and others write.
    FileSet& fileSet = reading.fileSet();
    const auto part = std::ranges::find_if(
        fileSet.files(), [](const SourceFile& file) { return file.plainName().endsWith(u".parquet"); });
    const bool hasText =
        std::ranges::any_of(fileSet.files(), [](const SourceFile& file) { return file.plainName().endsWith(u".csv"); });
    if (fileSet.files().size() > 1 && (part == fileSet.files().end() || hasText)) {
        return false;
    }
    const SourceFile& file = part != fileSet.files().end() ? *part : fileSet.mainFile();
    std::string start(16, ' ');
    fileSet.open(file)->read(start);
    const auto* format =
        std::ranges::find_if(formats, [&start](const auto& entry) { return start.starts_with(entry.first); });
    const char* name = format != formats.end() ? format->second : start.substr(8, 5) == "DUCK@" ? "DuckDB" : nullptr;
    if (name != nullptr) {
        throw UserError(
            inFile(file.name,
                   Import::tr("it is in the format %1, which is not read. Save it as CSV.").arg(QLatin1String(name))));
    }
    return false;
}

} // namespace hazemap::input
