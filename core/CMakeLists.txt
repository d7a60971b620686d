# In order of dependency: a folder may use only those above it.
hazemap_library(data FOLDERS data PUBLIC TBB::tbb)
hazemap_library(lattice FOLDERS lattice PUBLIC hazemap::data)
add_subdirectory(kernels)
hazemap_library(linear FOLDERS linear PUBLIC hazemap::data PRIVATE hazemap::kernels Eigen3::Eigen)
hazemap_library(factors FOLDERS factors PUBLIC hazemap::data PRIVATE hazemap::kernels Eigen3::Eigen)
hazemap_library(ranking FOLDERS ranking PUBLIC hazemap::data PRIVATE hazemap::linear hazemap::kernels Eigen3::Eigen)
hazemap_library(som FOLDERS som PUBLIC hazemap::lattice PRIVATE hazemap::kernels Eigen3::Eigen)
hazemap_library(gtm FOLDERS gtm PUBLIC hazemap::lattice PRIVATE hazemap::kernels)
hazemap_library(segments FOLDERS segments PUBLIC hazemap::factors hazemap::som PRIVATE hazemap::kernels hazemap::linear)
hazemap_library(explore FOLDERS explore PUBLIC hazemap::gtm hazemap::ranking hazemap::segments PRIVATE hazemap::kernels)

find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(SQLite3 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Sql)
hazemap_library(import
    FOLDERS import import/columns import/containers import/layouts import/sources import/text
    PUBLIC hazemap::data Qt6::Core
    PRIVATE hazemap::kernels LibArchive::LibArchive ZLIB::ZLIB hwy::hwy simdjson::simdjson ICU::uc
            Qt6::Sql SQLite::SQLite3 ${STEMMER_LIBRARY})
target_include_directories(hazemap_import SYSTEM PRIVATE ${STEMMER_INCLUDE_DIR})

hazemap_library(project
    FOLDERS output examples settings model training kinds project scene storage tables experiments
    PUBLIC hazemap::explore hazemap::import Qt6::Core
    PRIVATE LibArchive::LibArchive)

target_compile_definitions(hazemap_project PRIVATE ${bounds_checks})

find_package(Qt6 REQUIRED COMPONENTS Network)
hazemap_library(download FOLDERS download PUBLIC hazemap::project PRIVATE Qt6::Network)

# A stored model is reused only by a program that was built from the same sources for training.
set(patterns data kernels linear lattice factors som segments gtm ranking settings model training kinds)
list(TRANSFORM patterns APPEND "/*")
file(GLOB training_sources CONFIGURE_DEPENDS ${patterns})
add_custom_command(OUTPUT model_definition.cpp
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${training_sources}" -P ${CMAKE_CURRENT_SOURCE_DIR}/model_definition.cmake
    DEPENDS ${training_sources} COMMENT "Digesting the sources for training" VERBATIM)
target_sources(hazemap_project PRIVATE model_definition.cpp)
