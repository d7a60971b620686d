find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)

hazemap_library(import
    SOURCES
        attributes.cpp
        columns/column_option.cpp
        columns/header.cpp
        columns/kind.cpp
        columns/long_roles.cpp
        columns/named_roles.cpp
        columns/profile.cpp
        columns/roles.cpp
        columns/row_roles.cpp
        columns/sheet.cpp
        columns/sniff.cpp
        columns/spelling.cpp
        columns/vocabulary.cpp
        dictionary.cpp
        formula_guard.cpp
        import.cpp
        labels.cpp
        layouts/event_log.cpp
        layouts/long_ratings.cpp
        layouts/matrix_market.cpp
        layouts/netflix.cpp
        layouts/numeric_table.cpp
        layouts/sequence_lines.cpp
        layouts/text_files.cpp
        layouts/text_rows.cpp
        layouts/wide_ratings.cpp
        movielens.cpp
        plan.cpp
        preview.cpp
        rating_rows.cpp
        reading.cpp
        recipe.cpp
        scan.cpp
        sessions.cpp
        stray_ratings.cpp
        symbols.cpp
        tally.cpp
        text/access_log.cpp
        text/byte_stream.cpp
        text/dates.cpp
        text/gunzip.cpp
        text/json_line.cpp
        text/json_list.cpp
        text/numbers.cpp
        text/record_scanner.cpp
        text/source.cpp
        text/text_reader.cpp
        value_checks.cpp
        words.cpp
    PUBLIC hazemap::data Qt6::Core
    PRIVATE hazemap::kernels LibArchive::LibArchive TBB::tbb ZLIB::ZLIB hwy::hwy ${STEMMER_LIBRARY})
target_include_directories(hazemap_import SYSTEM PRIVATE ${STEMMER_INCLUDE_DIR})
