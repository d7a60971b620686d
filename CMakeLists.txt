cmake_minimum_required(VERSION 3.25)
project(hazemap VERSION 0.1.0 DESCRIPTION "Maps of users from ratings and clickstreams" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(CTest)
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Svg)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(simdjson REQUIRED)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
endif()
# Qt's `emit` macro breaks TBB's headers.
add_compile_definitions(QT_NO_KEYWORDS)

# The standard library's checks, for the tests and for the layers where they cost no measurable time.
set(bounds_checks _GLIBCXX_ASSERTIONS)

# hazemap_sources(TARGET FOLDER...) adds every source of these folders. A folder compiles as one unit, which spares
# parsing Qt's headers for each file; names that are local to a file must therefore be distinct within its folder.
function(hazemap_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP OPTIMIZE_DEPENDENCIES ON)
    # GCC takes every source of such a unit for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# A static library of whole FOLDERS, or of SOURCES that compile one by one. Headers are included by their path from the
# project's root.
function(hazemap_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;SOURCES;PUBLIC;PRIVATE")
    add_library(hazemap_${name} STATIC ${arg_SOURCES})
    hazemap_sources(hazemap_${name} ${arg_FOLDERS})
    add_library(hazemap::${name} ALIAS hazemap_${name})
    target_include_directories(hazemap_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(hazemap_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
