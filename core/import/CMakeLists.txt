find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)

hazemap_library(import
    SOURCES
        attributes.cpp
        columns/column_option.cpp
        columns/header.cpp
        columns/kind.cpp
        columns/long_roles.cpp
        columns/profile.cpp
        columns/roles.cpp
        columns/row_roles.cpp
        columns/sheet.cpp
        columns/spelling.cpp
        columns/vocabulary.cpp
        dictionary.cpp
        formula_guard.cpp
        import.cpp
        labels.cpp
        layouts/event_log.cpp
        layouts/layouts.cpp
        layouts/long_ratings.cpp
        layouts/numeric_table.cpp
        layouts/sequence_rows.cpp
        layouts/text_rows.cpp
        layouts/wide_ratings.cpp
        movielens.cpp
        plan.cpp
        preview.cpp
        rating_rows.cpp
        read_data.cpp
        reading.cpp
        recipe.cpp
        row_source.cpp
        scan.cpp
        sessions.cpp
        sources/access_log.cpp
        sources/delimited.cpp
        sources/document_files.cpp
        sources/json.cpp
        sources/lines.cpp
        sources/matrix_market.cpp
        sources/netflix.cpp
        sources/sources.cpp
        sources/text_source.cpp
        stray_ratings.cpp
        symbols.cpp
        tally.cpp
        text/byte_stream.cpp
        text/dates.cpp
        text/gunzip.cpp
        text/json_list.cpp
        text/numbers.cpp
        text/record_scanner.cpp
        text/source.cpp
        text/text_reader.cpp
        text/web_requests.cpp
        value_checks.cpp
        words.cpp
    PUBLIC hazemap::data Qt6::Core
    PRIVATE hazemap::kernels LibArchive::LibArchive TBB::tbb ZLIB::ZLIB hwy::hwy simdjson::simdjson ${STEMMER_LIBRARY})
target_include_directories(hazemap_import SYSTEM PRIVATE ${STEMMER_INCLUDE_DIR})
